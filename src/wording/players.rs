//! Players, their scores and their saved games.

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

use super::catalogue::t;
use crate::game::{Name, Secret};
use crate::session::{DailyRecord, Record, Tally};
use crate::words::challenge;

pub fn tally(Tally { wins, losses, ties }: Tally) -> String {
    t!("tally", wins = wins, losses = losses, ties = ties)
}

pub fn streak(record: Record) -> String {
    t!("streak", streak = record.streak, best = record.best_streak)
}

pub fn rename_question(old: &Name, new: &Name) -> String {
    t!("rename-question", old = old.as_str(), new = new.as_str())
}

pub fn removal_warning(name: &Name) -> String {
    t!("removal-warning", name = name.as_str())
}

pub fn merge_question(from: &Name, into: &Name) -> String {
    t!("merge-question", from = from.as_str(), into = into.as_str())
}

pub fn discard_question(game: &str) -> String {
    t!("discard-question", game = game)
}

pub fn challenge_command(secret: &Secret) -> String {
    format!("arcade solo --code {}", challenge::encode(secret))
}

/// The local date.
pub fn day(time: Timestamp) -> Date {
    time.to_zoned_datetime(TimeZone::system()).date()
}

/// The local date and time, to the minute.
pub fn moment(time: Timestamp) -> String {
    time.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// A player's streaks, and how long it is until the next word.
pub fn daily_news(daily: &DailyRecord, wait: SignedDuration) -> String {
    let (streak, best) = (daily.streak, daily.best_streak);
    let streaks = match daily.lost_streak {
        Some(lost) => t!("daily-streak-ended", streak = streak, best = best, lost = lost),
        None => t!("daily-streak", streak = streak, best = best),
    };
    [streaks, t!("daily-next", hours = wait.as_hours(), minutes = wait.as_mins() % 60)].join("\n")
}
