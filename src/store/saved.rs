//! The list of unfinished games.

use jiff::Timestamp;
use rusqlite::{Connection, Params};

use super::file::{Store, rows, time};
use super::veil::unpack;
use super::{GameId, Result, players};
use crate::game::Name;
use crate::play::Setup;

/// The place above every saved game. It is a count, so the clock has no say in the order.
pub const TOP: &str = "(SELECT max(place) + 1 FROM games WHERE place IS NOT NULL)";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    /// `None` if it cannot be read.
    pub setup: Option<Setup>,
    /// Everyone who has arrived, but for the computer.
    pub people: Vec<Name>,
    pub last_played: Timestamp,
}

impl Store {
    /// Up to `most` unfinished games, the latest first. One with no move comes last, so a word
    /// that was only dealt never hides a real game.
    pub fn saved_games(&self, most: usize) -> Result<Vec<SavedGame>> {
        let sql = "SELECT id, CAST(setup AS BLOB), touched FROM games
            WHERE place IS NOT NULL AND setup IS NOT NULL ORDER BY place DESC LIMIT ?";
        self.read(|db| {
            let saved = |(id, setup, touched)| {
                let (setup, people) = (unpack(setup).ok(), players::seated(db, id)?);
                Ok(SavedGame { id, setup, people, last_played: time(touched) })
            };
            let most = i64::try_from(most).unwrap_or(i64::MAX);
            rows(db, sql, [most], |row| row.try_into())?.into_iter().map(saved).collect()
        })
    }
}

/// Replaces each game that meets a condition with its bare id, which stops any window from storing
/// it again. Its seats, moves and list go with the row that is replaced.
pub fn discard(db: &Connection, which: &str, params: impl Params) -> Result<usize> {
    let sql = format!("REPLACE INTO games (id, touched) SELECT id, 0 FROM games WHERE {which}");
    Ok(db.execute(&sql, params)?)
}
