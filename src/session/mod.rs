//! One run of the arcade. It starts, saves and resumes matches for either front end, and decides
//! what is practice. Trouble with stored data never stops a game: it becomes a notice.

mod current;
pub mod form;
mod library;
mod link;
mod lists;
mod overview;
mod patience;
mod records;
mod renames;
mod saved;
mod series;
mod settings;
mod start;
mod storage;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use jiff::{Timestamp, ZonedDateTime, civil::Date};
use rand::SeedableRng;

use current::Current;
pub use library::{Library, ListError};
pub use lists::{Folder, FolderItem};
pub use overview::Records;
pub use settings::{KeyLayout, Setting, Settings, ThemeName};
use storage::Storage;

use crate::lists::Layout;
use crate::matches::{GameRng, Match, Series, Source};
pub use crate::store::{Card, Record, Rival, Standing, Tally, home};
pub use crate::store::{
    DailyRecord, GameId, HighScore, Recent, SavedGame, StoreError, TonightScore,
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

#[derive(Debug)]
pub struct Session {
    storage: Storage,
    library: Library,
    /// How the command line says that its list is laid out.
    list_flags: Layout,
    /// The layouts chosen in this run, which hold even where nothing can be stored.
    layouts: HashMap<String, Layout>,
    rng: GameRng,
    clock: fn() -> Timestamp,
    all_practice: bool,
    current: Current,
    /// The night or run that the current match is part of.
    series: Option<Series>,
    /// The current match, while the player is away from it.
    left: Option<Match>,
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
            list_flags: Layout::default(),
            layouts: HashMap::new(),
            current: Current::default(),
            series: None,
            left: None,
        }
    }

    /// Whether a solo word from `source` would be practice.
    fn makes_practice(&self, source: &Source) -> bool {
        self.all_practice || source.is_practice()
    }

    pub fn is_all_practice(&self) -> bool {
        self.all_practice
    }

    pub fn is_practice(&self) -> bool {
        self.current.claim.is_none()
    }

    /// Piped games neither read nor write stored data.
    pub fn is_piped(&self) -> bool {
        self.storage.is_closed_off()
    }

    pub fn is_saving(&self) -> bool {
        !self.storage.is_in_trouble()
    }

    /// What the player has not yet been told about their stored data or their word list.
    pub fn take_notices(&mut self) -> Vec<String> {
        self.storage.take_notices().into_iter().chain(self.library.take_notice()).collect()
    }

    /// When to call [`Self::retry`]. `None` while everything is saved.
    pub fn next_retry(&self) -> Option<Instant> {
        self.storage.next_retry()
    }

    /// Tries again to store what is unsaved, if it is time to.
    pub fn retry(&mut self, now: Instant) {
        if self.next_retry().is_some_and(|due| due <= now) {
            self.storage.flush();
        }
    }

    /// Lets the first frame come before the new game is stored. It has no move yet to lose.
    pub fn defer_writes(&mut self) {
        self.storage.defer_writes();
    }

    /// What was deferred, and housekeeping that waits for the disk: for when the screen is drawn.
    pub fn tidy(&mut self) {
        self.storage.tidy();
    }

    /// Tries once more to store what is unsaved, and closes the file. Returns what the player
    /// must still be told.
    #[must_use]
    pub fn close(&mut self) -> Option<String> {
        self.storage.close()
    }
}

/// However a front end unwinds, the last moves get their last chance.
impl Drop for Session {
    fn drop(&mut self) {
        if let Some(news) = self.close() {
            // The terminal may be gone, and then there is nobody to tell.
            let _ = writeln!(io::stderr(), "{news}");
        }
    }
}
