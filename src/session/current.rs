//! Keeps the current match stored and in step with other windows, and takes up a stored one.

use super::{Current, Notice, Session};
use crate::matches::{Heading, Match, MatchView, Series};
use crate::store::{Change, Conflict, GameId, Snapshot, StoreError, StoredGame};

impl Session {
    /// Stores the move that has just been made, and with a match's last move its place in the
    /// series. If another window has moved first, the move is void and the match comes back as it
    /// stands there.
    #[must_use]
    pub fn save(&mut self, game: MatchView) -> Option<Match> {
        if let Some(ahead) = self.catch_up() {
            return Some(ahead);
        }
        if self.current.is_over || self.series.as_ref().is_some_and(Series::is_over) {
            return None;
        }
        if let Some(series) = &mut self.series {
            series.record(game);
        }
        self.queue(game);
        self.storage.flush();
        self.catch_up()
    }

    /// The match as it stands, if a write has shown that another window moved first.
    #[must_use]
    pub fn catch_up(&mut self) -> Option<Match> {
        let ahead = match self.storage.take_conflict(self.current.id()?)? {
            Conflict::Overtaken(id) => self.take_up(id),
            Conflict::Dropped => Ok(None),
        };
        let is_series_over = self.series.as_ref().is_some_and(Series::is_over);
        match ahead {
            Ok(Some(ahead)) if is_series_over && !ahead.view().is_over() => {
                self.stop_counting(Notice::EndedElsewhere);
            }
            Ok(Some(ahead)) => return Some(ahead),
            Ok(None) => self.stop_counting(Notice::Discarded),
            Err(error) => self.stop_counting(Notice::Unstorable(error)),
        }
        None
    }

    /// Takes the current match back when the player leaves it. Until another one starts, it is
    /// the game that [`Self::resume`] gives, even if it is practice or has no move yet.
    pub fn leave(&mut self, game: Match) {
        let game = self.catch_up().unwrap_or(game);
        if self.series.as_ref().map_or(game.view().is_over(), Series::is_over) {
            return;
        }
        self.left = Some(game);
        if let Some(id) = self.current.id() {
            self.storage.push(Change::Raise(id));
            self.storage.flush();
        }
    }

    /// The game that [`Self::resume`] would take up.
    pub fn unfinished(&mut self) -> Option<Heading> {
        match (self.left.as_ref().filter(|_| self.is_practice()), &self.series) {
            (Some(_), Some(series)) => Some(series.heading()),
            (Some(game), None) => Some(game.view().heading()),
            _ => self.saved_games().latest(1).pop().map(|saved| saved.heading),
        }
    }

    /// Takes up the game just left, or else the most recent unfinished one.
    pub fn resume(&mut self) -> Option<Match> {
        if let Some(practice) = self.left.take_if(|_| self.current.claim.is_none()) {
            return Some(practice);
        }
        // One unreadable save must not bar the way to the others.
        self.saved_games().list().into_iter().find_map(|saved| self.open_game(saved.id))
    }

    /// `None` if it has since been finished or discarded, or cannot be read.
    pub fn resume_saved(&mut self, id: GameId) -> Option<Match> {
        self.saved_games().find(id).and_then(|_| self.open_game(id))
    }

    /// Makes `game` the current match, and queues it to be stored.
    pub(super) fn queue(&mut self, game: MatchView) {
        (self.current.is_over, self.left) = (game.is_over(), None);
        let Some(claim) = self.current.claim else { return };
        match Snapshot::take(claim, game, self.series.as_ref(), (self.clock)()) {
            Ok(snapshot) => {
                self.current.claim = Some(snapshot.game.claim);
                self.current.people.clone_from(&snapshot.game.heading().people);
                self.storage.push(Change::Game(Box::new(snapshot)));
            }
            Err(error) => self.stop_counting(Notice::Unstorable(error)),
        }
    }

    pub(super) fn stop_counting(&mut self, cause: Notice) {
        self.current.claim = None;
        self.storage.notify(cause);
    }

    /// A save that cannot be read is discarded, so that it is apologised for only once.
    pub(super) fn open_game(&mut self, id: GameId) -> Option<Match> {
        if self.saved_games().is_closing(id) {
            return None;
        }
        let error = match self.take_up(id) {
            Ok(game) => return game,
            Err(error) => error,
        };
        if matches!(error, StoreError::UnreadableSave) {
            self.saved_games().discard(id);
        }
        self.storage.notify(Notice::Unopened(error));
        None
    }

    /// Makes a stored game the current match. `None` if it has been dropped.
    fn take_up(&mut self, id: GameId) -> Result<Option<Match>, StoreError> {
        let Some(stored) = self.stored_game(id)? else { return Ok(None) };
        let series = stored.series()?;
        // A long match is slow to replay, and the one just left is still at hand.
        let game = match self.left.take_if(|left| stored.is(left.view())) {
            Some(left) => left,
            None => stored.replay()?,
        };
        self.storage.take_conflict(id);
        self.dealer = self.dealer.take().filter(|_| self.current.id() == Some(id));
        let (claim, people) = (Some(stored.claim), stored.heading().people.clone());
        self.current = Current { claim, is_over: game.view().is_over(), people };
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
