//! A write that can wait: it holds all that it needs, so it can be made now or much later.

use super::file::Store;
use super::{Conflict, Dealt, GameId, Result, Snapshot, dealt, games, preferences, saved};

#[derive(Debug)]
pub enum Change {
    Game(Box<Snapshot>),
    /// Makes a saved game the latest.
    Raise(GameId),
    /// Drops an unfinished game for good.
    Discard(GameId),
    Dealt(Dealt),
    Preference(String, String),
}

impl Store {
    /// Makes all of the changes, in order, or none. Returns the games that had to give way.
    pub fn apply(&self, changes: &[Change]) -> Result<Vec<(GameId, Conflict)>> {
        self.write(|db| {
            let mut conflicts = Vec::new();
            for change in changes {
                match change {
                    Change::Game(game) => {
                        conflicts.extend(games::put(db, game)?.map(|why| (game.id(), why)));
                    }
                    Change::Raise(id) => saved::raise(db, *id)?,
                    Change::Discard(id) => saved::discard(db, *id)?,
                    Change::Dealt(word) => dealt::add(db, word)?,
                    Change::Preference(name, value) => preferences::set(db, name, value)?,
                }
            }
            Ok(conflicts)
        })
    }
}
