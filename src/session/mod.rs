//! One run of the arcade. It holds the game in play, stores each move, and has the menu, the forms
//! and the settings, once for both front ends.
//!
//! Trouble with stored data never stops a game: it becomes a [`Notice`].

mod dealing;
mod folder;
pub mod form;
mod library;
mod list_file;
mod menu;
mod notice;
mod people;
mod playing;
mod preferences;
mod saved;
mod scores;
mod settings;
mod starting;
mod storage;
#[cfg(test)]
mod tests;
mod value;

use std::path::PathBuf;

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};

pub use folder::{Folder, FolderItem};
pub use library::{Library, ListError, Listing, NotSaved};
pub use list_file::{ListFile, ListRequest, Portion};
pub use menu::{Exit, MenuEntry};
pub use notice::Notice;
pub use playing::MoveError;
pub use saved::Heading;
pub use scores::{PracticeTable, Records};
pub use settings::{Interface, KeyLayout, Setting, Settings, ThemeName};
pub use starting::StartError;
use {people::People, preferences::Preferences, scores::Scores, storage::Storage};

use crate::play::Opponent;
pub use crate::store::{
    Card, DailyRecord, DailyResult, DataKind, Game, HighScore, MissedWord, Recent, Record, Repair,
    Rival, SavedGame, Standing, StoreError, Tally, TonightScore, home,
};

#[derive(Debug)]
pub struct Session {
    pub library: Library,
    storage: Storage,
    /// The game in play, or the last that was.
    game: Option<Game>,
    opponent: Opponent,
    /// For dealing words.
    deck: ChaCha8Rng,
    /// For each new game's seed and id.
    dice: ChaCha8Rng,
    clock: fn() -> Timestamp,
    is_all_practice: bool,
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
        Self { is_all_practice: false, clock, ..Self::new(Some(home), Some(seed)) }
    }

    fn with(library: Library, storage: Storage, seed: Option<u64>) -> Self {
        let is_all_practice = seed.is_some() || storage.is_closed_off();
        let seed = seed.unwrap_or_else(|| rand::make_rng::<ChaCha8Rng>().next_u64());
        let [deck, dice] = [seed; 2].map(ChaCha8Rng::seed_from_u64);
        let (game, opponent, clock) = (None, Opponent::default(), Timestamp::now);
        Self { library, storage, game, opponent, deck, dice, clock, is_all_practice }
    }

    /// The game in play, which stays once it is over.
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    /// Whether input is piped, so that no stored data is read or written.
    pub fn is_piped(&self) -> bool {
        self.storage.is_closed_off()
    }

    pub fn is_all_practice(&self) -> bool {
        self.is_all_practice
    }

    /// The local date. Finding the time zone takes a millisecond, so ask only when it matters.
    pub fn today(&self) -> Date {
        (self.clock)().to_zoned_datetime(TimeZone::system()).date()
    }

    pub fn scores(&mut self) -> Scores<'_> {
        Scores { now: (self.clock)(), storage: &mut self.storage, game: self.game.as_ref() }
    }

    pub fn people(&mut self) -> People<'_> {
        // A game that is waiting to be stored knows its people by the names that they have now.
        self.save();
        People(&mut self.storage)
    }

    pub fn preferences(&mut self) -> Preferences<'_> {
        Preferences(&mut self.storage)
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.storage.take_notices()
    }
}
