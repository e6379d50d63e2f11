//! What the end of a night or a run adds to the scoreboard.

use jiff::Timestamp;
use rusqlite::Connection;

use super::{GameId, Result, results};
use crate::game::Name;
use crate::matches::{Outcome, Series};

/// What `tallies` and `results` call a whole night.
pub const NIGHT: &str = "night";

#[derive(Debug)]
pub enum Finale {
    /// How it ended for each of its people, in order.
    Night(Vec<Outcome>),
    /// Every run is kept, so that the table fills up again when a player is removed.
    Run { points: u32, words: u32, is_helped: bool },
}

impl Finale {
    /// `None` until the series has ended, and if it ended with no winner or no points.
    pub fn of(series: &Series) -> Option<Self> {
        let who = &series.choices().who;
        match series {
            Series::Night(night) => {
                let winners = night.winners();
                let outcome = |name: &Name| match winners.len() {
                    _ if !winners.contains(&name) => Outcome::Lost,
                    1 => Outcome::Won,
                    _ => Outcome::Tied,
                };
                (!winners.is_empty()).then(|| Self::Night(who.people().map(outcome).collect()))
            }
            Series::Run(run) => (run.is_over() && run.score() > 0).then(|| Self::Run {
                points: run.score(),
                words: run.solved(),
                is_helped: who.first().is_helped,
            }),
        }
    }

    pub fn record(&self, db: &Connection, game: GameId, now: Timestamp) -> Result<()> {
        match *self {
            Self::Night(ref outcomes) => {
                let sql =
                    "SELECT value FROM games, json_each(party) WHERE games.id = ? ORDER BY key";
                let (mut people, latest) = (db.prepare(sql)?, results::next_number(db)?);
                for (player, &outcome) in people.query_map([game], |row| row.get(0))?.zip(outcomes)
                {
                    let line = results::ResultRow {
                        kind: NIGHT,
                        outcome,
                        rival: 0,
                        level: "",
                        summary: "",
                    };
                    line.add(db, player?, latest, now)?;
                }
            }
            Self::Run { points, words, is_helped } => {
                let sql = "REPLACE INTO high_scores SELECT ?, ?, id, player1, ?, ? FROM games WHERE id = ?";
                db.execute(sql, (points, now.as_microsecond(), words, is_helped, game))?;
            }
        }
        Ok(())
    }
}
