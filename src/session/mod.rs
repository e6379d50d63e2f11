//! One run of the arcade. It starts, saves and resumes matches for either front end, and decides
//! what is practice. Trouble with stored data never stops a game: it becomes a notice.

mod current;
mod dealer;
mod folder;
pub mod form;
mod library;
mod link;
mod list_file;
mod notice;
mod patience;
mod people;
mod preferences;
mod saved;
mod scores;
mod series;
mod settings;
mod start;
mod storage;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use jiff::{Timestamp, ZonedDateTime, civil::Date};
use rand::SeedableRng;

pub use folder::{Folder, FolderItem};
pub use library::{Library, ListError, Listing};
pub use list_file::{ListFile, ListRequest, Portion};
pub use notice::Notice;
pub use scores::Records;
pub use settings::{Interface, KeyLayout, Setting, Settings, ThemeName};
pub use start::StartError;
use {dealer::Dealer, people::People, preferences::Preferences};
use {saved::SavedGames, scores::ScoreReader, storage::Storage};

use crate::game::Name;
use crate::matches::{GameRng, Match, Series};
use crate::store::Claim;
pub use crate::store::{
    Card, DailyRecord, DataKind, GameId, HighScore, MissedWord, Recent, Record, Repair, Rival,
    SavedGame, Standing, StoreError, Tally, TonightScore, home,
};

/// How a front end was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Quit,
    /// For the other front end's menu.
    Switch,
}

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// The game in play. Whatever else is stored is reached through a type of its own.
#[derive(Debug)]
pub struct Session {
    pub storage: Storage,
    pub library: Library,
    /// For the current game's list, once it has been needed.
    dealer: Option<Dealer>,
    /// The last file that was read on request.
    loaded: Option<Arc<list_file::Loaded>>,
    rng: GameRng,
    clock: fn() -> Timestamp,
    all_practice: bool,
    current: Current,
    /// The night or run that the current match is part of.
    series: Option<Series>,
    /// The current match, while the player is away from it.
    left: Option<Match>,
}

/// What the session knows of the match that a front end holds.
#[derive(Debug, Default)]
struct Current {
    /// `None` for practice.
    claim: Option<Claim>,
    /// Whether its result has been counted, which must happen only once.
    is_over: bool,
    /// Its people, or those of its series, by the names that this window shows.
    people: Vec<Name>,
}

impl Current {
    fn id(&self) -> Option<GameId> {
        self.claim.map(|claim| claim.id)
    }
}

impl Session {
    /// `home` is the data folder. With a `seed`, every game is practice.
    pub fn new(home: Option<PathBuf>, seed: Option<u64>) -> Self {
        Self::with(Library::new(home.as_deref()), Storage::new(home), seed)
    }

    /// For piped input: every game is practice, and `home` only supplies the player's packs.
    pub fn piped(home: Option<PathBuf>, seed: Option<u64>) -> Self {
        Self::with(Library::new(home.as_deref()), Storage::closed_off(), seed)
    }

    /// Records its games as usual, but with these dice and this clock.
    #[cfg(test)]
    pub fn fixed(home: PathBuf, seed: u64, clock: fn() -> Timestamp) -> Self {
        let mut session = Self::new(Some(home), Some(seed));
        (session.all_practice, session.clock) = (false, clock);
        session
    }

    fn with(library: Library, storage: Storage, seed: Option<u64>) -> Self {
        Self {
            all_practice: seed.is_some() || storage.is_closed_off(),
            rng: seed.map_or_else(rand::make_rng, GameRng::seed_from_u64),
            clock: Timestamp::now,
            storage,
            library,
            dealer: None,
            loaded: None,
            current: Current::default(),
            series: None,
            left: None,
        }
    }

    pub fn is_all_practice(&self) -> bool {
        self.all_practice
    }

    pub fn is_practice(&self) -> bool {
        self.current.claim.is_none()
    }

    pub fn scores(&mut self) -> ScoreReader<'_> {
        let (now, current, series) = ((self.clock)(), self.current.id(), self.series.as_ref());
        ScoreReader { storage: &mut self.storage, now, current, series }
    }

    pub fn people(&mut self) -> People<'_> {
        People { storage: &mut self.storage, shown: &mut self.current.people }
    }

    pub fn preferences(&mut self) -> Preferences<'_> {
        Preferences(&mut self.storage)
    }

    pub fn saved_games(&mut self) -> SavedGames<'_> {
        SavedGames { left: self.left.as_ref().and(self.current.id()), storage: &mut self.storage }
    }
}
