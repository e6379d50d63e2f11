//! The best high-score runs.

use jiff::Timestamp;
use rusqlite::Row;

use super::file::{Store, rows};
use super::{GameId, Result};
use crate::game::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    pub name: Name,
    pub points: u32,
    /// How many were solved.
    pub words: u32,
    pub finished: Timestamp,
    pub is_helped: bool,
    /// Whether it is the run that this window has just played.
    pub is_current: bool,
}

impl Store {
    /// The best ten. Of equal scores the earlier stands higher.
    pub fn high_scores(&self, current: Option<GameId>) -> Result<Vec<HighScore>> {
        let read = |row: &Row| {
            Ok(HighScore {
                name: row.get(0)?,
                points: row.get(1)?,
                words: row.get(2)?,
                finished: Timestamp::from_microsecond(row.get(3)?).unwrap_or_default(),
                is_helped: row.get(4)?,
                is_current: row.get(5)?,
            })
        };
        let sql = "SELECT name, points, words, finished, high_scores.helped, game IS ?
                   FROM high_scores CROSS JOIN players ON id = player
                   ORDER BY points DESC, finished LIMIT 10";
        self.read(|db| rows(db, sql, [current], read))
    }
}
