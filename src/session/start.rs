//! Starts a match: settles its names, deals its word and stores it.

use rand::Rng;

use super::current::Current;
use super::form::Plan;
use super::{ListError, Session};
use crate::matches::{Match, NightError, Series, Setup, SoloMatch, SoloSetup, Source};
use crate::store::{Change, Claim, Dealt, GameId};
use crate::words::{Deal, WordList, daily, fingerprint};

/// Why a game could not begin.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    List(#[from] ListError),
    #[error(transparent)]
    Night(#[from] NightError),
}

impl Session {
    /// Returns the first match of what was planned.
    pub fn begin(&mut self, plan: &Plan) -> Result<Match, StartError> {
        Ok(match plan {
            Plan::Match(setup) => self.start(setup)?,
            Plan::Night(setup) => self.start_night(setup)?,
            Plan::Run(setup) => self.start_run(setup)?,
        })
    }

    /// Starts a match and stores it. Today's word, if already begun, comes back as it was left.
    /// A series in progress is put aside, among the saved games.
    pub(super) fn start(&mut self, setup: &Setup) -> Result<Match, ListError> {
        let renames = self.renames();
        let (game, practice) = match setup.clone() {
            Setup::Solo(mut setup) => {
                renames.follow(&mut setup.player);
                let practice = self.makes_practice(&setup.source);
                if !practice && let Some(begun) = self.begun_daily(&setup) {
                    return Ok(begun);
                }
                (Match::Solo(self.deal(setup, practice)?), practice)
            }
            mut setup => {
                setup.seats_mut().into_iter().for_each(|seats| renames.reseat(seats));
                let game = Match::for_two(&setup, self.rng.next_u64());
                (game.ok_or(ListError::Empty)?, self.all_practice)
            }
        };
        Ok(self.make_current(game, None, practice))
    }

    /// Makes a new game the current one.
    pub(super) fn make_current(
        &mut self,
        game: Match,
        series: Option<Series>,
        practice: bool,
    ) -> Match {
        let claim = (!practice).then(|| Claim::new(GameId::from_random(self.rng.next_u64())));
        (self.current, self.series) = (Current { claim, ..Current::default() }, series);
        self.keep(game.view()).unwrap_or(game)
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
        self.prepare_list(&setup);
        let (id, list) = self.library.load(&mut setup.source)?;
        let dealt = if practice { Vec::new() } else { self.storage.dealt(id) };
        let deal = list.deal(setup.difficulty, &dealt, &mut self.rng).ok_or(ListError::Empty)?;
        if !practice {
            self.storage.push(remember(id, list, &deal));
        }
        Ok(SoloMatch::new(setup, deal.entry, Some(list)))
    }
}

/// The change that keeps a word from being dealt again.
pub fn remember(list_id: i64, list: &WordList, deal: &Deal) -> Change {
    // The built-in packs share one id, and only the used-up pack starts over.
    let forgotten = deal.starts_over.then(|| list.words().map(fingerprint).collect());
    let word = fingerprint(deal.entry.word.text());
    Change::Dealt(Dealt { list: list_id, word, forgotten: forgotten.unwrap_or_default() })
}
