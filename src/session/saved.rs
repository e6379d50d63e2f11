//! Unfinished games: listing, resuming and discarding them.

use super::{Notice, Session};
use crate::game::Name;
use crate::play::Setup;
use crate::store::{Change, Game, GameId, SavedGame, StoreError};

/// The list is of the latest ones, so that it costs the same however many there are.
const MOST_LISTED: usize = 100;

/// What a game goes by in a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    /// `None` if it cannot be read.
    pub setup: Option<Setup>,
    /// The computer is not among them.
    pub people: Vec<Name>,
}

impl From<&Game> for Heading {
    fn from(game: &Game) -> Self {
        let people = game.people().map(|(_, name)| name.clone()).collect();
        Self { setup: Some(game.play.setup().clone()), people }
    }
}

impl From<SavedGame> for Heading {
    fn from(SavedGame { setup, people, .. }: SavedGame) -> Self {
        Self { setup, people }
    }
}

impl Session {
    /// The game that [`Self::resume`] would take up.
    pub fn unfinished(&mut self) -> Option<Heading> {
        let in_hand = self.game_in_hand().map(Heading::from);
        in_hand.or_else(|| self.latest_games(1).pop().map(Heading::from))
    }

    /// The game just left comes first, and then the latest. Practice is not among them.
    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        self.latest_games(MOST_LISTED)
    }

    /// Takes up the game just left, or else the latest unfinished one. False if there is none.
    pub fn resume(&mut self) -> bool {
        // One unreadable save must not bar the way to the others.
        let is_resumed = self.game_in_hand().is_some()
            || self.saved_games().into_iter().any(|saved| self.resume_saved(saved.id));
        self.game.iter_mut().for_each(|game| game.is_just_resumed = is_resumed);
        is_resumed
    }

    /// False if it has since been finished or discarded, or cannot be read.
    pub fn resume_saved(&mut self, id: GameId) -> bool {
        let is_resumed = self.open(id) && self.game().is_some_and(|game| !game.play.is_over());
        if is_resumed {
            self.storage.push(Change::Raise(id));
            self.save();
            self.game.iter_mut().for_each(|game| game.is_just_resumed = true);
        }
        is_resumed
    }

    /// The game counts as nothing, and no window can store it again. Its finished matches stand.
    pub fn discard(&mut self, id: GameId) {
        self.storage.keep(self.game.take_if(|game| game.id == Some(id)));
        self.storage.push(Change::Discard(id));
        self.save();
    }

    /// Makes a stored game the one in play. A save that cannot be read is discarded, so that it is
    /// apologised for only once.
    pub(super) fn open(&mut self, id: GameId) -> bool {
        if self.game().is_some_and(|game| game.id == Some(id) && game.is_unsaved()) {
            return true;
        }
        let waiting = self.storage.take_waiting(id);
        match waiting.map_or_else(|| self.storage.try_read(|store| store.game(id)), Ok) {
            Ok(game) => {
                self.take_up(game);
                return true;
            }
            Err(StoreError::Discarded) => {}
            Err(error) => {
                if matches!(error, StoreError::UnreadableSave) {
                    self.discard(id);
                }
                self.storage.notify(Notice::Unopened(error));
            }
        }
        false
    }

    /// The unfinished game just left, if the file cannot be relied on to have it.
    fn game_in_hand(&self) -> Option<&Game> {
        let is_unlisted = |game: &Game| game.is_practice() || !game.play.is_worth_keeping();
        self.game().filter(|game| is_unlisted(game) && !game.play.is_over())
    }

    /// The games that the file does not have all of, the latest first.
    pub(super) fn unsaved_games(&self) -> impl Iterator<Item = &Game> {
        self.game()
            .filter(|game| game.is_unsaved())
            .into_iter()
            .chain(self.storage.waiting().iter().rev())
    }

    fn latest_games(&mut self, most: usize) -> Vec<SavedGame> {
        self.save();
        let mut stored = self.storage.read(|store| store.saved_games(MOST_LISTED));
        stored.retain(|saved| self.unsaved_games().all(|game| game.id != Some(saved.id)));
        let listed = |game: &Game| {
            let Heading { setup, people } = game.into();
            Some(SavedGame { id: game.id?, setup, people, last_played: game.touched })
        };
        let unsaved = self.unsaved_games().filter(|game| !game.play.is_over()).filter_map(listed);
        let mut games: Vec<_> = unsaved.chain(stored).collect();
        games.retain(|saved| !self.storage.is_discarding(saved.id));
        games.sort_by_key(|saved| self.game().and_then(|game| game.id) != Some(saved.id));
        games.truncate(most);
        games
    }
}
