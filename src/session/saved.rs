//! The list of unfinished games. Practice is not among them.

use std::collections::HashSet;

use super::storage::Storage;
use crate::store::{Change, GameId, SavedGame};

/// The list is of the latest ones, so that it costs the same however many there are.
const MOST_LISTED: usize = 100;

pub struct SavedGames<'a> {
    pub(super) storage: &'a mut Storage,
    /// The game that the player has just left.
    pub(super) left: Option<GameId>,
}

impl SavedGames<'_> {
    /// The latest first.
    pub fn list(&mut self) -> Vec<SavedGame> {
        self.latest(MOST_LISTED)
    }

    /// The game counts as nothing, and no window can store it again.
    pub fn discard(&mut self, id: GameId) {
        self.storage.push(Change::Discard(id));
        self.storage.flush();
    }

    /// The game just left, then those that are waiting to be stored, then the stored ones.
    pub(super) fn latest(&mut self, most: usize) -> Vec<SavedGame> {
        self.storage.flush();
        let (pending, mut seen) =
            (self.storage.pending_games().map(|game| game.id()), HashSet::new());
        let first: Vec<_> =
            self.left.into_iter().chain(pending).filter(|&id| seen.insert(id)).collect();

        let to_skip = first.len() + self.storage.pending().len();
        let mut stored = self.storage.read(|store| store.saved_games(most + to_skip));
        stored.retain(|saved| !first.contains(&saved.id) && !self.is_closing(saved.id));
        let first = first.into_iter().filter_map(|id| self.find(id));
        first.chain(stored).take(most).collect()
    }

    pub(super) fn find(&mut self, id: GameId) -> Option<SavedGame> {
        let pending = self.storage.pending_games().find(|game| game.id() == id).map(SavedGame::of);
        let saved = pending.unwrap_or_else(|| self.storage.read(|store| store.saved_game(id)));
        saved.filter(|_| !self.is_closing(id))
    }

    /// Whether its discarding, or the end of its series, is waiting to be stored.
    pub(super) fn is_closing(&self, id: GameId) -> bool {
        self.storage.pending().iter().any(|change| match change {
            Change::Discard(discarded) => *discarded == id,
            Change::SeriesUpdate(update) => update.is_end && update.claim.id == id,
            _ => false,
        })
    }
}
