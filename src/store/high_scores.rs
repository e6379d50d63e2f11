//! The best high-score runs.

use jiff::Timestamp;
use rusqlite::{Connection, Row};

use super::{GameId, Result, file::Store};
use crate::game::Name;
use crate::matches::Series;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    pub name: Name,
    pub points: u32,
    /// How many were solved.
    pub words: u32,
    pub finished: Timestamp,
    /// Whether it is the run that this window has just played.
    pub is_current: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct RunScore {
    points: u32,
    words: u32,
}

impl RunScore {
    /// `None` for anything but a run that has ended with some points.
    pub fn of(series: &Series) -> Option<Self> {
        let Series::Run(run) = series else { return None };
        (run.is_over() && run.score() > 0)
            .then(|| Self { points: run.score(), words: run.solved() })
    }
}

/// Every run is kept, so that the table fills up again when a player is removed.
pub fn record(db: &Connection, run: GameId, score: Option<RunScore>, now: Timestamp) -> Result<()> {
    let Some(RunScore { points, words }) = score else { return Ok(()) };
    let sql = "REPLACE INTO high_scores SELECT ?, ?, id, player1, ? FROM games WHERE id = ?";
    db.execute(sql, (points, now.as_microsecond(), words, run))?;
    Ok(())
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
                is_current: row.get(4)?,
            })
        };
        self.read(|db| {
            let mut best = db.prepare_cached(
                "SELECT name, points, words, finished, game IS ?
                 FROM high_scores CROSS JOIN players ON id = player
                 ORDER BY points DESC, finished LIMIT 10",
            )?;
            Ok(best.query_map([current], read)?.collect::<rusqlite::Result<_>>()?)
        })
    }
}
