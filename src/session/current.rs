//! Keeps the current match stored, and in step with other windows.

use super::Session;
use crate::game::{Name, Seat};
use crate::matches::{Match, MatchView};
use crate::store::{Change, Claim, Conflict, GameId, Snapshot, StoreError, StoredGame};

/// What becomes of the current match's moves.
#[derive(Debug)]
pub enum Recording {
    Practice,
    Kept {
        claim: Claim,
        /// How many moves have been handed to the storage.
        moves: usize,
        /// Its people, by the names that this window shows.
        people: [Option<Name>; 2],
    },
}

impl Recording {
    fn kept(claim: Claim, game: MatchView) -> Self {
        let people = Seat::BOTH.map(|seat| game.human(seat).cloned());
        Self::Kept { claim, moves: game.moves(), people }
    }

    pub fn id(&self) -> Option<GameId> {
        match self {
            Self::Practice => None,
            Self::Kept { claim, .. } => Some(claim.id),
        }
    }
}

impl Session {
    /// Stores the current match if it has new moves. If another window has moved first, these
    /// moves are void and the match comes back as it stands there.
    #[must_use]
    pub fn save(&mut self, game: MatchView) -> Option<Match> {
        // A retry may have found that out since the last move.
        if let Some(ahead) = self.catch_up() {
            return Some(ahead);
        }
        match self.recording {
            Recording::Kept { claim, moves, .. } if moves != game.moves() => self.keep(claim, game),
            _ => None,
        }
    }

    /// Stores `game` as the current match. Returns the match that stands in its place, if any.
    pub(super) fn keep(&mut self, claim: Claim, game: MatchView) -> Option<Match> {
        match Snapshot::take(claim, game, (self.clock)()) {
            Ok(snapshot) => {
                self.recording = Recording::kept(snapshot.game.claim, game);
                self.storage.push(Change::Game(Box::new(snapshot)));
                self.storage.flush();
            }
            Err(error) => self.stop_recording(error),
        }
        self.catch_up()
    }

    fn catch_up(&mut self) -> Option<Match> {
        let ahead = match self.storage.take_conflict(self.recording.id()?)? {
            Conflict::Overtaken(id) => self.take_up(id),
            Conflict::Dropped => Ok(None),
        };
        match ahead {
            Ok(Some(ahead)) => return Some(ahead),
            Ok(None) => self.stop_recording("it was discarded, or one of its players was removed"),
            Err(error) => self.stop_recording(error),
        }
        None
    }

    fn stop_recording(&mut self, cause: impl std::fmt::Display) {
        self.recording = Recording::Practice;
        self.storage.notify(format!("This game no longer counts: {cause}."));
    }

    /// Makes a stored game the current match. `None` if it has been dropped.
    pub(super) fn take_up(&mut self, id: GameId) -> Result<Option<Match>, StoreError> {
        let Some(stored) = self.stored_game(id)? else { return Ok(None) };
        // A long match is slow to replay, and the one just left is still at hand.
        let game = match self.left.take_if(|left| stored.is(left.view())) {
            Some(left) => left,
            None => stored.replay()?,
        };
        self.storage.take_conflict(id);
        (self.recording, self.left) = (Recording::kept(stored.claim, game.view()), None);
        Ok(Some(game))
    }

    /// A game's latest state, whether or not it has reached the file.
    fn stored_game(&mut self, id: GameId) -> Result<Option<StoredGame>, StoreError> {
        let pending = self.storage.pending_games().find(|pending| pending.id() == id);
        match pending.map(|pending| pending.game.clone()) {
            Some(game) => Ok(Some(game)),
            None => self.storage.try_read(|store| store.game(id)),
        }
    }

    /// Those of the current match's people whom another window has renamed: each as this window
    /// knows them, and as they are called now.
    pub(super) fn renamed_people(&mut self) -> Vec<(Name, Name)> {
        let Recording::Kept { claim, people, .. } = &self.recording else { return Vec::new() };
        let stored = self.storage.read(|store| store.game(claim.id));
        let pairs = people.iter().cloned().zip(stored.into_iter().flat_map(|game| game.people));
        let pairs = pairs.filter_map(|(known, current)| known.zip(current));
        pairs.filter(|(known, current)| known.key() != current.key()).collect()
    }

    /// After this window has renamed a player, their old name is free for someone new.
    pub(super) fn forget_people(&mut self) {
        if let Recording::Kept { people, .. } = &mut self.recording {
            *people = [None, None];
        }
    }
}
