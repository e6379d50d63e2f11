//! Daily words: a player's streak, and how everyone did. After a merge a player may have two
//! results for one day, of which the first counts.

use jiff::{ToSpan, civil::Date};
use rusqlite::Row;

use super::Result;
use super::file::{Store, parsed, rows};
use crate::game::{Name, text::clean};
use crate::play::Outcome;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub name: Name,
    pub outcome: Outcome,
    /// As [`Mark::ascii`](crate::words::daily::Mark::ascii) writes them.
    pub marks: String,
}

impl DailyRecord {
    /// The record of someone who has never played.
    pub fn empty(today: Date) -> Self {
        Self::of(&[], today)
    }

    /// `None` until today's word is finished.
    pub fn todays(&self) -> Option<Outcome> {
        self.days.last()?.1
    }

    /// `played` is oldest first.
    fn of(played: &[(Date, Outcome)], today: Date) -> Self {
        let outcome = |day| played.iter().rfind(|(each, _)| *each == day).map(|(_, it)| *it);
        let days = today.series(-1.day()).take(CALENDAR_DAYS).map(|day| (day, outcome(day)));
        let mut record = Self { days: days.collect(), ..Self::default() };
        record.days.reverse();

        // The latest day played, with the streak as of then and as of the day played before it.
        let (mut last, mut streak, mut before) = (None, 0, 0);
        for &(day, outcome) in played {
            let carried = if last == day.yesterday().ok() { streak } else { 0 };
            (last, before) = (Some(day), streak);
            streak = if outcome == Outcome::Won { carried + 1 } else { 0 };
            record.best_streak = record.best_streak.max(streak);
        }
        let ended;
        (record.streak, ended) = match streak {
            _ if last < today.yesterday().ok() => (0, streak),
            0 => (0, before),
            1 if last == Some(today) => (1, before),
            _ => (streak, 0),
        };
        Self { lost_streak: (ended > 0).then_some(ended), ..record }
    }
}

impl Store {
    pub fn daily_record(&self, name: &Name, today: Date) -> Result<DailyRecord> {
        let sql = "SELECT day, outcome, min(id) FROM results WHERE player = ? AND day <= ?
            GROUP BY day ORDER BY day";
        let read = |row: &Row| Ok(parsed(row, 0).zip(Some(row.get(1)?)));
        let played = self.about(name, |db, id| rows(db, sql, (id, today.to_string()), read))?;
        Ok(DailyRecord::of(&Vec::from_iter(played.into_iter().flatten()), today))
    }

    /// Everyone who has finished a day's word, in the order that they did.
    pub fn daily_results(&self, day: Date) -> Result<Vec<DailyResult>> {
        let sql = "SELECT name, outcome, coalesce(marks, ''), min(results.id)
            FROM players CROSS JOIN results ON player = players.id AND day = ?
            GROUP BY player ORDER BY 4";
        let read = |row: &Row| {
            let (name, outcome, marks): (_, _, String) = row.try_into()?;
            Ok(DailyResult { name, outcome, marks: clean(&marks) })
        };
        self.read(|db| rows(db, sql, [day.to_string()], read))
    }
}
