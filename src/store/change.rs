//! A write that can wait: it holds all that it needs, so it can be made now or much later.

use std::collections::HashMap;

use super::file::Store;
use super::{
    Conflict, Dealt, GameId, Result, SeriesEnd, Snapshot, dealt, games, preferences, saved,
};

#[derive(Debug)]
pub enum Change {
    Game(Box<Snapshot>),
    SeriesEnd(SeriesEnd),
    /// Makes a saved game the latest.
    Raise(GameId),
    /// Drops an unfinished game for good.
    Discard(GameId),
    Dealt(Dealt),
    Preference(String, String),
}

impl Store {
    /// Makes all of the changes, in order, or none. Returns the games that had to give way.
    pub fn apply(&self, changes: &[Change]) -> Result<HashMap<GameId, Conflict>> {
        self.write(|db| {
            let mut conflicts = HashMap::new();
            for change in changes {
                match change {
                    // What followed a void move is void too.
                    Change::Game(game) if conflicts.contains_key(&game.id()) => {}
                    Change::SeriesEnd(end) if conflicts.contains_key(&end.claim.id) => {}
                    Change::Game(game) => {
                        conflicts.extend(games::put(db, game)?.map(|why| (game.id(), why)));
                    }
                    Change::SeriesEnd(end) => {
                        conflicts
                            .extend(games::end_series(db, end)?.map(|why| (end.claim.id, why)));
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
