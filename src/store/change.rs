//! A write that can wait: it holds all that it needs, so it can be made now or much later.

use std::collections::HashMap;

use super::file::Store;
use super::{
    Conflict, Dealt, GameId, Result, SeriesUpdate, Snapshot, dealt, games, lists, players,
    preferences, saved,
};
use crate::game::Name;
use crate::words::Entry;

#[derive(Debug)]
pub enum Change {
    Game(Box<Snapshot>),
    SeriesUpdate(SeriesUpdate),
    /// Makes a saved game the latest.
    Raise(GameId),
    /// Drops an unfinished game for good.
    Discard(GameId),
    Dealt(Dealt),
    /// The list that a game deals from.
    List(GameId, Vec<Entry>),
    /// Whether a player gets extra help.
    Helped(Name, bool),
    Preference(String, String),
}

impl Change {
    /// The game that it moves on, if it is the kind of change that another window can overtake.
    fn game(&self) -> Option<GameId> {
        match self {
            Self::Game(game) => Some(game.id()),
            Self::SeriesUpdate(end) => Some(end.claim.id),
            _ => None,
        }
    }

    /// Notes that storing it has failed.
    pub fn fall_behind(&mut self) {
        if let Self::Game(game) = self {
            game.fall_behind();
        }
    }

    /// Whether it is void, and the players have been shown a result that goes with it.
    pub fn is_lost_result(&self, conflicts: &HashMap<GameId, Conflict>) -> bool {
        matches!(self, Self::Game(game) if game.is_overdue()) && self.is_void(conflicts)
    }

    /// Whatever follows a void move is void too.
    pub fn is_void(&self, conflicts: &HashMap<GameId, Conflict>) -> bool {
        self.game().is_some_and(|id| conflicts.contains_key(&id))
    }
}

impl Store {
    /// Makes all of the changes, in order, or none. Returns the games that had to give way.
    pub fn apply(&self, changes: &[Change]) -> Result<HashMap<GameId, Conflict>> {
        self.write(|db| {
            let mut conflicts = HashMap::new();
            for change in changes {
                match change {
                    _ if change.is_void(&conflicts) => {}
                    Change::Game(game) => {
                        conflicts.extend(games::put(db, game)?.map(|why| (game.id(), why)));
                    }
                    Change::SeriesUpdate(end) => {
                        conflicts
                            .extend(games::update_series(db, end)?.map(|why| (end.claim.id, why)));
                    }
                    Change::Raise(id) => saved::raise(db, *id)?,
                    Change::Discard(id) => saved::discard(db, *id)?,
                    Change::Dealt(word) => dealt::add(db, word)?,
                    Change::List(id, entries) => lists::keep(db, *id, entries)?,
                    Change::Helped(name, is_helped) => players::set_helped(db, name, *is_helped)?,
                    Change::Preference(name, value) => preferences::set(db, name, value)?,
                }
            }
            Ok(conflicts)
        })
    }
}
