//! Keeps the current match stored, and in step with other windows.

use std::fmt::Display;

use super::Session;
use crate::game::Name;
use crate::matches::{Match, MatchView, Series};
use crate::store::{Change, Claim, Conflict, GameId, Snapshot, StoreError, StoredGame};

/// What the session knows of the match that a front end holds.
#[derive(Debug, Default)]
pub struct Current {
    /// `None` for practice.
    pub claim: Option<Claim>,
    /// How many of its moves have been seen.
    pub moves: usize,
    /// Its people, or those of its series, by the names that this window shows.
    pub people: Vec<Name>,
}

impl Current {
    pub fn id(&self) -> Option<GameId> {
        self.claim.map(|claim| claim.id)
    }
}

impl Session {
    /// Stores the current match if it has new moves, and with its last move its place in the
    /// series. If another window has moved first, these moves are void and the match comes back
    /// as it stands there.
    #[must_use]
    pub fn save(&mut self, game: MatchView) -> Option<Match> {
        // A retry may have found that out since the last move.
        if let Some(ahead) = self.catch_up() {
            return Some(ahead);
        }
        if game.moves() == self.current.moves || self.series.as_ref().is_some_and(Series::is_over) {
            return None;
        }
        if let Some(series) = self.series.as_mut().filter(|_| game.is_over()) {
            series.record(game);
        }
        self.keep(game)
    }

    /// Stores `game` as the current match. Returns the match that stands in its place, if any.
    pub(super) fn keep(&mut self, game: MatchView) -> Option<Match> {
        (self.current.moves, self.left) = (game.moves(), None);
        match Snapshot::take(self.current.claim?, game, self.series.as_ref(), (self.clock)()) {
            Ok(snapshot) => {
                self.current.claim = Some(snapshot.game.claim);
                self.current.people = snapshot.game.everyone();
                self.storage.push(Change::Game(Box::new(snapshot)));
                self.storage.flush();
            }
            Err(error) => self.stop_counting(error),
        }
        self.catch_up()
    }

    pub(super) fn catch_up(&mut self) -> Option<Match> {
        let ahead = match self.storage.take_conflict(self.current.id()?)? {
            Conflict::Overtaken(id) => self.take_up(id),
            Conflict::Dropped => Ok(None),
        };
        let is_series_over = self.series.as_ref().is_some_and(Series::is_over);
        match ahead {
            Ok(Some(ahead)) if is_series_over && !ahead.view().is_over() => {
                self.stop_counting("it was ended in another window");
            }
            Ok(Some(ahead)) => return Some(ahead),
            Ok(None) => self.stop_counting("it was discarded, or one of its players was removed"),
            Err(error) => self.stop_counting(error),
        }
        None
    }

    pub(super) fn stop_counting(&mut self, cause: impl Display) {
        self.current.claim = None;
        self.storage.notify(format!("This game no longer counts: {cause}."));
    }

    /// Makes a stored game the current match. `None` if it has been dropped.
    pub(super) fn take_up(&mut self, id: GameId) -> Result<Option<Match>, StoreError> {
        let Some(stored) = self.stored_game(id)? else { return Ok(None) };
        let series = stored.series()?;
        // A long match is slow to replay, and the one just left is still at hand.
        let game = match self.left.take_if(|left| stored.is(left.view())) {
            Some(left) => left,
            None => stored.replay()?,
        };
        self.storage.take_conflict(id);
        let (claim, moves) = (Some(stored.claim), game.view().moves());
        self.current = Current { claim, moves, people: stored.everyone() };
        (self.series, self.left) = (series, None);
        Ok(Some(game))
    }

    /// A game's latest state, whether or not it has reached the file.
    pub(super) fn stored_game(&mut self, id: GameId) -> Result<Option<StoredGame>, StoreError> {
        let pending = self.storage.pending_games().find(|pending| pending.id() == id);
        match pending.map(|pending| pending.game.clone()) {
            Some(game) => Ok(Some(game)),
            None => self.storage.try_read(|store| store.game(id)),
        }
    }
}
