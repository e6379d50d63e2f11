//! Who has won what in this sitting.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;

use super::file::{Store, time};
use super::{GameId, Result};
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

impl Store {
    /// The duels, RPSLK matches and parties that each player has won. Most wins first.
    pub fn tonight(&self, now: Timestamp) -> Result<Vec<TonightScore>> {
        let mut wins = self.read(|db| wins(db, now))?;
        wins.sort_by_key(|(_, wins)| Reverse(*wins));
        let most = wins.first().map_or(0, |(_, wins)| *wins);
        let score = |(name, wins)| TonightScore { name, wins, leads: wins > 0 && wins == most };
        Ok(wins.into_iter().map(score).collect())
    }
}

/// Reads back from the latest result to the last break. People come by name, and then the computer.
fn wins(db: &Connection, now: Timestamp) -> Result<Vec<(Name, u32)>> {
    let mut latest_first = db.prepare_cached(
        "SELECT finished, kind IN ('duel', 'rpslk', 'party'), player, outcome = 'won',
            computer IS NOT NULL, game, move, outcome = 'lost' FROM results ORDER BY id DESC",
    )?;
    let (mut results, mut later) = (latest_first.query([])?, now);
    let mut people: HashMap<i64, u32> = HashMap::new();
    // The computer has no rows. It has won where it took part and every person lost.
    let mut computer: HashMap<(GameId, i64), bool> = HashMap::new();
    while let Some(row) = results.next()? {
        let (finished, is_match, player, won, has_computer, game, at_move, lost): Line =
            row.try_into()?;
        // A clock that was put back a long way ends a sitting too, or that one would never end.
        if later.duration_since(time(finished)).abs() >= BREAK {
            break;
        }
        if is_match {
            later = time(finished);
            *people.entry(player).or_default() += u32::from(won);
            if has_computer {
                *computer.entry((game, at_move)).or_insert(true) &= lost;
            }
        }
    }
    let mut name = db.prepare_cached("SELECT name FROM players WHERE id = ?")?;
    let named = |(id, wins)| Ok((name.query_row([id], |row| row.get(0))?, wins));
    let mut wins: Vec<(Name, u32)> = people.into_iter().map(named).collect::<Result<_>>()?;
    wins.sort_by_cached_key(|(name, _)| name.key());
    if !computer.is_empty() {
        wins.push((Name::computer(), computer.into_values().map(u32::from).sum()));
    }
    Ok(wins)
}

type Line = (i64, bool, i64, bool, bool, GameId, i64, bool);
