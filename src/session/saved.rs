//! Unfinished games: leaving one, listing them, and taking one up again.

use std::collections::HashSet;

use super::Session;

use crate::matches::{Match, Series};
use crate::store::{Change, GameId, SavedGame, StoreError};

/// The list is of the latest ones, so that it costs the same however many there are.
const MOST_LISTED: usize = 100;

impl Session {
    /// Takes the current match back when the player leaves it. Until another one starts, it is
    /// the game that [`Self::resume`] gives, even if it is practice or has no move yet.
    pub fn leave(&mut self, game: Match) {
        let game = self.save(game.view()).unwrap_or(game);
        if self.series.as_ref().map_or(game.view().is_over(), Series::is_over) {
            return;
        }
        self.left = Some(game);
        if let Some(id) = self.current.id() {
            self.storage.push(Change::Raise(id));
            self.storage.flush();
        }
    }

    /// Takes up the game just left, or else the most recent unfinished one.
    pub fn resume(&mut self) -> Option<Match> {
        if let Some(practice) = self.left.take_if(|_| self.current.claim.is_none()) {
            return Some(practice);
        }
        // One unreadable save must not bar the way to the others.
        self.saved_games().into_iter().find_map(|saved| self.open_game(saved.id))
    }

    /// The game that [`Self::resume`] would take up, in a few words.
    pub fn unfinished(&mut self) -> Option<String> {
        match (self.left.as_ref().filter(|_| self.is_practice()), &self.series) {
            (Some(_), Some(series)) => Some(series.describe()),
            (Some(game), None) => Some(game.view().describe()),
            _ => self.latest_saved(1).pop().map(|saved| saved.description),
        }
    }

    /// The unfinished games, the latest first. Practice is not among them.
    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        self.latest_saved(MOST_LISTED)
    }

    /// `None` if it has since been finished or discarded, or cannot be read.
    pub fn resume_saved(&mut self, id: GameId) -> Option<Match> {
        self.saved_game(id).and_then(|_| self.open_game(id))
    }

    /// The game counts as nothing, and no window can store it again.
    pub fn discard_saved(&mut self, id: GameId) {
        self.storage.push(Change::Discard(id));
        self.storage.flush();
    }

    /// A save that cannot be read is discarded, so that it is apologised for only once.
    pub(super) fn open_game(&mut self, id: GameId) -> Option<Match> {
        if self.is_closing(id) {
            return None;
        }
        let error = match self.take_up(id) {
            Ok(game) => return game,
            Err(error) => error,
        };
        if matches!(error, StoreError::UnreadableSave) {
            self.discard_saved(id);
        }
        self.storage.notify(format!("Sorry, {error}."));
        None
    }

    /// The game just left, then those that are waiting to be stored, then the stored ones.
    fn latest_saved(&mut self, most: usize) -> Vec<SavedGame> {
        self.storage.flush();
        let left = self.left.as_ref().and(self.current.id());
        let (pending, mut seen) =
            (self.storage.pending_games().map(|game| game.id()), HashSet::new());
        let first: Vec<_> = left.into_iter().chain(pending).filter(|&id| seen.insert(id)).collect();

        let to_skip = first.len() + self.storage.pending().len();
        let mut stored = self.storage.read(|store| store.saved_games(most + to_skip));
        stored.retain(|saved| !first.contains(&saved.id) && !self.is_closing(saved.id));
        let first = first.into_iter().filter_map(|id| self.saved_game(id));
        first.chain(stored).take(most).collect()
    }

    fn saved_game(&mut self, id: GameId) -> Option<SavedGame> {
        let pending = self.storage.pending_games().find(|game| game.id() == id).map(SavedGame::of);
        let saved = pending.unwrap_or_else(|| self.storage.read(|store| store.saved_game(id)));
        saved.filter(|_| !self.is_closing(id))
    }

    /// Whether its discarding, or the end of its series, is waiting to be stored.
    fn is_closing(&self, id: GameId) -> bool {
        self.storage.pending().iter().any(|change| match change {
            Change::Discard(discarded) => *discarded == id,
            Change::SeriesEnd(end) => end.claim.id == id,
            _ => false,
        })
    }
}
