//! The path of a move: into the rules, and then onto the disk.

use std::time::Instant;

use super::{Notice, Session};
use crate::game::{Name, Player, Refusal};
use crate::play::{Move, Opponent, Played, warm_up};
use crate::store::{Change, Game, GameId, StoreError};

/// Why a move did not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    Refused(Refusal),
    /// Another window had moved first. The game is now as it stands there, and a notice says so.
    Overtaken,
}

impl From<Refusal> for MoveError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Session {
    /// Makes a move in the game in play, deals whatever that calls for, and stores it all.
    pub fn make(&mut self, made: Move) -> Result<Played, MoveError> {
        let now = (self.clock)();
        let game = self.game.as_mut().ok_or(Refusal::OutOfTurn)?;
        if let (Move::Guess(guess), Some(list)) = (&made, &game.list)
            && game.play.setup().is_shifty()
            && let Some(switch) = game.play.dodge(guess, list)
        {
            game.apply(switch, now)?;
        }
        let played = game.apply(made, now)?;
        self.deal_and_save(played)
    }

    fn deal_and_save(&mut self, played: Played) -> Result<Played, MoveError> {
        self.deal();
        if self.save() { Ok(played) } else { Err(MoveError::Overtaken) }
    }

    /// Somebody joins the night. A child who comes back is still one.
    pub fn join(&mut self, name: Name, is_child: bool) -> Result<Played, MoveError> {
        self.refresh_names();
        let game = self.game.as_mut().ok_or(Refusal::OutOfTurn)?;
        let number = game.number_of(&name).unwrap_or(game.names.len());
        let player = match game.play.players().get(number) {
            Some(&computer @ Player::Computer(_)) => computer,
            None if name.is(&Name::computer()) => return Err(Refusal::LateComputer.into()),
            _ if is_child => Player::Child,
            known => known.copied().unwrap_or(Player::Adult),
        };
        game.apply(Move::Join(number, player), (self.clock)())?;
        if number == game.names.len() {
            game.names.push(name.clone());
        }
        if is_child && !game.is_practice() {
            self.storage.push(Change::Child(name, true));
        }
        self.deal_and_save(Played::default())
    }

    /// Somebody leaves the night, by the name that this window shows.
    pub fn leave(&mut self, name: &Name) -> Result<Played, MoveError> {
        let number = self.game().and_then(|game| game.number_of(name));
        self.make(Move::Leave(number.ok_or(Refusal::NotHere)?))
    }

    /// Stores whatever is waiting. Returns false if the game in play had to give way to another
    /// window's.
    pub(super) fn save(&mut self) -> bool {
        match self.storage.save(self.game.as_mut()) {
            Err(StoreError::Overtaken(id)) => return !self.catch_up(id),
            Err(_) => self.stop_counting(Notice::Discarded),
            Ok(()) => {}
        }
        true
    }

    /// Takes the game up as another window has it, and returns whether it could.
    fn catch_up(&mut self, id: GameId) -> bool {
        match self.storage.try_read(|store| store.game(id)) {
            Ok(ahead) => {
                let behind = self.game.take();
                let list = behind.and_then(|behind| behind.list);
                self.take_up(ahead);
                self.game.iter_mut().for_each(|game| game.list = list.clone().or(game.list.take()));
                self.storage.notify(Notice::Overtaken);
                true
            }
            Err(error) => {
                self.stop_counting(Notice::Unstorable(error));
                false
            }
        }
    }

    fn stop_counting(&mut self, cause: Notice) {
        self.game.iter_mut().for_each(|game| game.id = None);
        self.storage.notify(cause);
    }

    /// Makes `game` the one in play. What the file lacks of the last one waits its turn.
    pub(super) fn take_up(&mut self, game: Game) {
        warm_up(game.play.setup());
        self.storage.keep(self.game.replace(game));
        self.opponent = Opponent::default();
        self.deal();
    }

    /// Follows a rename that another window has made.
    pub(super) fn refresh_names(&mut self) {
        if let Some(game) = &mut self.game
            && let Some(id) = game.id
            && let Ok(names) = self.storage.try_read(|store| store.names(id, &game.play))
        {
            game.names = names;
        }
    }

    /// When to call [`Self::retry`]. `None` while everything is saved.
    pub fn next_retry(&self) -> Option<Instant> {
        self.storage.next_retry(self.game())
    }

    /// Tries again to store what is unsaved, if it is time to.
    pub fn retry(&mut self, now: Instant) {
        if self.next_retry().is_some_and(|due| due <= now) {
            self.save();
        }
    }

    /// False from a failure that the player was told of, until a write succeeds.
    pub fn is_saving(&self) -> bool {
        self.storage.is_saving()
    }

    /// Housekeeping that waits for the disk, for when the screen is already drawn.
    pub fn tidy(&mut self) {
        self.storage.tidy();
    }

    /// Tries the queue once more and closes the file. Returns what is left to say of it.
    #[must_use]
    pub fn close(&mut self) -> Vec<Notice> {
        self.storage.keep(self.game.take());
        self.storage.close()
    }
}
