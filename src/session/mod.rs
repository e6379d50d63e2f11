//! One run of the arcade. It starts, saves and resumes matches for either front end, and decides
//! what is practice. Trouble with stored data never stops a game: it becomes a notice.

mod data;
pub mod form;
mod library;
mod menu;

use jiff::{ZonedDateTime, civil::Date};
use rand::{Rng, SeedableRng};

pub use data::Data;
use form::Form;
pub use library::{Library, ListError};
pub use menu::{Entry, Exit};

use crate::game::Name;
use crate::play::{
    Dice, DuelMatch, DuelSetup, Kind, Match, MatchView, RpslkMatch, RpslkSetup, Setup, SoloMatch,
    SoloSetup, Source,
};
use crate::store::{LastPlayers, Ticket};
use crate::words::daily;

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// What becomes of the current match's moves.
#[derive(Clone, Copy, Debug)]
enum Recording {
    Practice,
    /// `moves` have been offered to the store. If that failed, the next move tries again.
    Kept {
        ticket: Option<Ticket>,
        moves: usize,
    },
}

#[derive(Debug)]
pub struct Session {
    pub data: Data,
    pub library: Library,
    dice: Dice,
    all_practice: bool,
    recording: Recording,
}

impl Session {
    /// With a `seed`, or with `data` closed off, every game is practice.
    pub fn new(data: Data, library: Library, seed: Option<u64>) -> Self {
        Self {
            all_practice: seed.is_some() || data.is_closed_off(),
            dice: seed.map_or_else(rand::make_rng, Dice::seed_from_u64),
            data,
            library,
            recording: Recording::Practice,
        }
    }

    pub fn last_players(&mut self) -> LastPlayers {
        self.data.ask(|store| store.last_players())
    }

    /// A game's form, filled in with the usual options and the last players.
    pub fn form(&mut self, kind: Kind, free_repeats: bool) -> Form {
        let last = self.last_players();
        self.library.forget();
        match kind {
            Kind::Duel => Form::duel(&DuelSetup { free_repeats, ..DuelSetup::default() }, &last),
            Kind::Solo => Form::solo(&last, &self.library.packs(), free_repeats),
            Kind::Rpslk => Form::rpslk(&RpslkSetup::default(), &last),
        }
    }

    /// Whether a solo word from `source` would be practice.
    pub fn makes_practice(&self, source: &Source) -> bool {
        self.all_practice || source.is_practice()
    }

    /// Starts a match and stores it. Today's word, if already begun, comes back as it was left.
    pub fn start(&mut self, setup: &Setup) -> Result<Match, ListError> {
        let practice = match setup {
            Setup::Solo(solo) => self.makes_practice(&solo.source),
            _ => self.all_practice,
        };
        let game = match setup {
            Setup::Duel(setup) => Match::Duel(DuelMatch::new(setup, self.dice.next_u64())),
            Setup::Solo(setup) => Match::Solo(self.deal(setup.clone(), practice)?),
            Setup::Rpslk(setup) => Match::Rpslk(RpslkMatch::new(setup, self.dice.next_u64())),
        };
        self.recording = Recording::Practice;
        Ok(if practice { game } else { self.store(None, game.view()).unwrap_or(game) })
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
        let mut deal = |dealt: &[i64]| list.deal(setup.difficulty, dealt, &mut self.dice);
        let stored = (!practice).then(|| self.data.ask(|store| store.deal(id, list, &mut deal)));
        let deal = stored.flatten().or_else(|| deal(&[])).ok_or(ListError::Empty)?;
        Ok(SoloMatch::new(setup, deal.entry, Some(list)))
    }

    /// Takes up the most recent unfinished game.
    pub fn resume(&mut self) -> Option<Match> {
        let (ticket, game) = self.data.ask(|store| store.latest_unfinished())?;
        self.recording = Recording::Kept { ticket: Some(ticket), moves: game.view().moves() };
        Some(game)
    }

    /// The game that [`Self::resume`] would take up, in a few words.
    pub fn unfinished(&mut self) -> Option<String> {
        self.data.ask(|store| store.latest_unfinished()).map(|(_, game)| game.view().describe())
    }

    /// Stores the current match if it has new moves. If another window has moved first, this
    /// move is void and the match comes back as it stands there.
    #[must_use]
    pub fn save(&mut self, game: MatchView) -> Option<Match> {
        match self.recording {
            Recording::Kept { ticket, moves } if moves != game.moves() => self.store(ticket, game),
            _ => None,
        }
    }

    fn store(&mut self, ticket: Option<Ticket>, game: MatchView) -> Option<Match> {
        let (ticket, ahead) = match self.data.keep(|store| store.save(ticket, game)) {
            Some(update) => (Some(update.ticket), update.overtaken_by),
            None => (ticket, None),
        };
        let moves = ahead.as_ref().map_or(game, Match::view).moves();
        self.recording = Recording::Kept { ticket, moves };
        ahead
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.recording, Recording::Practice)
    }

    /// The player's run of daily words, unless the current match is practice.
    pub fn daily_streak(&mut self, player: &Name, day: Date) -> Option<u32> {
        (!self.is_practice()).then(|| self.data.ask(|store| store.daily_streak(player, day)))
    }
}
