//! Daily words. Each finished one carries its player's streaks, so reading them counts nothing.

use jiff::{ToSpan, civil::Date};
use rusqlite::{Connection, Row};

use super::file::{Store, rows};
use super::{GameId, Result, players};
use crate::game::Name;
use crate::matches::Outcome;

const CALENDAR_DAYS: usize = 42;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyRecord {
    /// Days solved in a row. A streak is still alive on a day that has not been played yet.
    pub streak: u32,
    pub best_streak: u32,
    /// The streak that a missed word or day has just ended.
    pub lost_streak: Option<u32>,
    /// Each day of the last six weeks, ending with today; `None` where no word was finished.
    pub days: Vec<(Date, Option<Outcome>)>,
}

/// A finished daily word. Its streak is 0 if it was lost.
#[derive(Clone, Copy)]
struct Played {
    day: Date,
    streak: u32,
    best_streak: u32,
}

impl Played {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { day: day_of(row)?, streak: row.get(1)?, best_streak: row.get(2)? })
    }

    fn outcome(self) -> Outcome {
        if self.streak > 0 { Outcome::Won } else { Outcome::Lost }
    }
}

fn day_of(row: &Row) -> rusqlite::Result<Date> {
    Ok(row.get::<_, String>(0)?.parse().unwrap_or_default())
}

/// The player's latest finished words up to a day, the newest first.
fn latest(db: &Connection, player: i64, up_to: Date, most: usize) -> Result<Vec<Played>> {
    let sql = "SELECT day, streak, best_streak FROM games
               WHERE player1 = ? AND day <= ? AND streak IS NOT NULL ORDER BY day DESC LIMIT ?";
    rows(db, sql, (player, up_to.to_string(), most as i64), Played::read)
}

/// Works out a player's streaks from a day on, or from the start. A word may be finished after a
/// later day's.
pub fn recount(db: &Connection, player: i64, from: Option<Date>) -> Result<()> {
    let mut before = match from.and_then(|day| day.yesterday().ok()) {
        Some(eve) => latest(db, player, eve, 1)?.pop(),
        None => None,
    };
    let sql = "SELECT day, id, outcome = 'won' FROM games
               WHERE player1 = ? AND day >= ? AND outcome IS NOT NULL ORDER BY day";
    let from = from.map(|day| day.to_string()).unwrap_or_default();
    let days: Vec<(Date, GameId, bool)> =
        rows(db, sql, (player, from), |row| Ok((day_of(row)?, row.get(1)?, row.get(2)?)))?;
    let mut update =
        db.prepare_cached("UPDATE games SET streak = ?, best_streak = ? WHERE id = ?")?;
    for (day, id, won) in days {
        let eve = before.filter(|before| before.day.tomorrow().ok() == Some(day));
        let streak = if won { eve.map_or(0, |eve| eve.streak).saturating_add(1) } else { 0 };
        let best_streak = before.map_or(0, |before| before.best_streak).max(streak);
        update.execute((streak, best_streak, id))?;
        before = Some(Played { day, streak, best_streak });
    }
    Ok(())
}

pub fn recount_everyone(db: &Connection) -> Result<()> {
    let everyone = rows(db, "SELECT id FROM players", [], |row| row.get(0))?;
    everyone.into_iter().try_for_each(|player| recount(db, player, None))
}

impl DailyRecord {
    /// The record of someone who has never played.
    pub fn empty(today: Date) -> Self {
        Self::of(&[], today)
    }

    /// `played` is newest first.
    fn of(played: &[Played], today: Date) -> Self {
        let outcome = |day| played.iter().find(|each| each.day == day).map(|each| each.outcome());
        let days = today.series(-1.day()).take(CALENDAR_DAYS).map(|day| (day, outcome(day)));
        let mut days: Vec<_> = days.collect();
        days.reverse();
        let Some(last) = played.first() else { return Self { days, ..Self::default() } };

        let is_fresh = last.day == today || last.day.tomorrow().ok() == Some(today);
        let ended = match (is_fresh, last.streak) {
            (false, _) => Some(last),
            (true, 0) => played.get(1),
            (true, 1) if last.day == today => played.get(1),
            (true, _) => None,
        };
        Self {
            streak: if is_fresh { last.streak } else { 0 },
            best_streak: last.best_streak,
            lost_streak: ended.map(|ended| ended.streak).filter(|&streak| streak > 0),
            days,
        }
    }
}

impl Store {
    pub fn daily_record(&self, player: &Name, today: Date) -> Result<DailyRecord> {
        self.read(|db| match players::find(db, player)? {
            Some(player) => Ok(DailyRecord::of(&latest(db, player, today, CALENDAR_DAYS)?, today)),
            None => Ok(DailyRecord::empty(today)),
        })
    }
}
