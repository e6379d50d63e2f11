//! Who has won what in this sitting.

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;

use super::Result;
use super::file::{Store, rows};
use crate::game::Name;

/// This long with no match finished ends a sitting.
const BREAK: SignedDuration = SignedDuration::from_hours(6);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TonightScore {
    pub name: Name,
    pub wins: u32,
    /// Has won a match, and nobody has won more.
    pub leads: bool,
}

/// A clock that was put back a long way ends a sitting too, or that one would never end.
fn is_over(db: &Connection, now: Timestamp) -> Result<bool> {
    let sql = "SELECT max(played) FROM tonight";
    let last: Option<i64> = db.prepare_cached(sql)?.query_row([], |row| row.get(0))?;
    let last = last.and_then(|last| Timestamp::from_microsecond(last).ok());
    Ok(last.is_none_or(|last| now.duration_since(last).abs() >= BREAK))
}

/// Adds a match between two sides, each a player's id and whether they won. The computer is 0.
pub fn record(db: &Connection, [first, second]: [(i64, bool); 2], now: Timestamp) -> Result<()> {
    if is_over(db, now)? {
        db.execute("DELETE FROM tonight", [])?;
    }
    let mut add = db.prepare_cached(
        "INSERT INTO tonight VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET wins = wins + ?3, played = ?4",
    )?;
    for ((player, won), (rival, _)) in [(first, second), (second, first)] {
        add.execute((player, rival, won, now.as_microsecond()))?;
    }
    Ok(())
}

impl Store {
    /// Most wins first.
    pub fn tonight(&self, now: Timestamp) -> Result<Vec<TonightScore>> {
        self.read(|db| {
            if is_over(db, now)? {
                return Ok(Vec::new());
            }
            let sql = "SELECT name, sum(wins) FROM tonight LEFT JOIN players ON id = player
                       GROUP BY player ORDER BY 2 DESC, player = 0, key";
            let scores: Vec<(Option<Name>, u32)> = rows(db, sql, [], |row| row.try_into())?;
            let most = scores.first().map_or(0, |(_, wins)| *wins);
            let score = |(name, wins): (Option<Name>, u32)| TonightScore {
                name: name.unwrap_or_else(Name::computer),
                wins,
                leads: wins > 0 && wins == most,
            };
            Ok(scores.into_iter().map(score).collect())
        })
    }
}
