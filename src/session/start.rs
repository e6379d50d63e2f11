//! Starts a match: settles its names, deals its word and stores it.

use std::collections::HashSet;

use rand::Rng;

use super::current::Recording;
use super::{ListError, Session};
use crate::game::{Name, Seat};
use crate::matches::{DuelMatch, Match, RpslkMatch, Seats, Setup, SoloMatch, SoloSetup, Source};
use crate::store::{Change, Claim, Dealt, GameId};
use crate::words::{Deal, daily, fingerprint};

impl Session {
    /// Starts a match and stores it. Today's word, if already begun, comes back as it was left.
    pub fn start(&mut self, setup: &Setup) -> Result<Match, ListError> {
        let setup = self.follow_renames(setup.clone());
        let practice = match &setup {
            Setup::Solo(solo) => self.makes_practice(&solo.source),
            _ => self.all_practice,
        };
        if let (Setup::Solo(solo), false) = (&setup, practice)
            && let Some(begun) = self.begun_daily(solo)
        {
            return Ok(begun);
        }
        let game = match setup {
            Setup::Duel(setup) => Match::Duel(DuelMatch::new(&setup, self.rng.next_u64())),
            Setup::Solo(setup) => Match::Solo(self.deal(setup, practice)?),
            Setup::Rpslk(setup) => Match::Rpslk(RpslkMatch::new(&setup, self.rng.next_u64())),
        };
        (self.recording, self.left) = (Recording::Practice, None);
        if practice {
            return Ok(game);
        }
        let claim = Claim::new(GameId::from_random(self.rng.next_u64()));
        Ok(self.keep(claim, game.view()).unwrap_or(game))
    }

    /// A rematch must not bring back a name that another window has changed.
    fn follow_renames(&mut self, mut setup: Setup) -> Setup {
        let renamed = self.renamed_people();
        let current = |name: &Name| {
            let pair = renamed.iter().find(|(known, _)| known.key() == name.key());
            pair.map_or(name, |(_, current)| current).clone()
        };
        let reseat = |seats: &mut Seats| {
            let [first, second] = Seat::BOTH.map(|seat| current(&seats[seat]));
            if let Ok(reseated) = Seats::new(first, second, seats.computer()) {
                *seats = reseated;
            }
        };
        match &mut setup {
            Setup::Duel(duel) => reseat(&mut duel.seats),
            Setup::Solo(solo) => solo.player = current(&solo.player),
            Setup::Rpslk(rpslk) => reseat(&mut rpslk.seats),
        }
        setup
    }

    fn begun_daily(&mut self, setup: &SoloSetup) -> Option<Match> {
        let Source::Daily(day) = setup.source else { return None };
        let pending =
            self.storage.pending_games().find(|game| game.is_daily_of(&setup.player, day));
        let pending = pending.map(|game| game.id());
        let id =
            pending.or_else(|| self.storage.read(|store| store.daily_game(&setup.player, day)))?;
        self.open_game(id)
    }

    fn deal(&mut self, mut setup: SoloSetup, practice: bool) -> Result<SoloMatch, ListError> {
        let entry = match &setup.source {
            Source::Word(word) | Source::Challenge(word) => Some(word.clone().into()),
            Source::Daily(day) | Source::PastDaily(day) => daily::entry(*day),
            Source::AllPacks | Source::Pack(_) | Source::File(_) => None,
        };
        if let Some(entry) = entry {
            return Ok(SoloMatch::new(setup, entry, None));
        }
        let (id, list) = self.library.load(&mut setup.source)?;
        let dealt = if practice { Vec::new() } else { self.storage.dealt(id) };
        let Deal { entry, starts_over } =
            list.deal(setup.difficulty, &dealt, &mut self.rng).ok_or(ListError::Empty)?;
        if !practice {
            // The built-in packs share one id, and only the used-up pack starts over.
            let forgotten = starts_over.then(|| list.words().map(fingerprint).collect());
            let word = fingerprint(entry.word.text());
            let forgotten: HashSet<_> = forgotten.unwrap_or_default();
            self.storage.push(Change::Dealt(Dealt { list: id, word, forgotten }));
        }
        Ok(SoloMatch::new(setup, entry, Some(list)))
    }
}
