//! Phrases that both front ends use. Whatever only one of them says stays with it.

mod catalogue;
mod moves;
mod review;
mod series;
mod text;

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

pub use catalogue::CATALOGUE;
pub(crate) use catalogue::t;
pub use moves::*;
pub use review::*;
pub use series::*;
pub use text::*;

use crate::game::{Name, Secret};
use crate::session::{DailyRecord, Record, Tally};
use crate::words::challenge;

pub const MOVED_ON: &str = "This game has moved on in another window. Here it is as it stands.";
pub const SHIFTY: &str = "Shifty mode: the word dodges you, but it never lies.";
pub const BEYOND_COMPUTER: &str = "Sorry, the computer only knows the letters A to Z.";
pub const MAKE_CHALLENGE: &str = "Make a challenge";
pub const SAVED_GAMES: &str = "Saved games";
pub const NO_SAVED_GAMES: &str = "There is no unfinished game.";
pub const NO_SCORES: &str = "No finished games yet.";

pub fn tally(Tally { wins, losses, ties }: Tally) -> String {
    let parts = [(wins, "win", "wins"), (losses, "loss", "losses"), (ties, "tie", "ties")];
    parts.map(|(count, one, many)| counted(count, one, many)).join(", ")
}

pub fn streak(record: Record) -> String {
    format!("Streak {}, best {}", record.streak, record.best_streak)
}

pub fn rename_question(old: &Name, new: &Name) -> String {
    format!("Rename {old} to {new}?")
}

pub fn removal_warning(name: &Name) -> String {
    format!("Remove {name}, with all their scores and saved games? This cannot be undone.")
}

pub fn challenge_command(secret: &Secret) -> String {
    format!("arcade solo --code {}", challenge::encode(secret))
}

pub fn merge_question(from: &Name, into: &Name) -> String {
    format!(
        "There is already a player called {into}. Merge the records of {from} into theirs? This cannot be undone."
    )
}

pub fn discard_question(game: &str) -> String {
    format!("Discard {game}? It will count as nothing, and cannot be brought back.")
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
    let mut news = format!("Streak {}, best {}.", daily.streak, daily.best_streak);
    news.extend(daily.lost_streak.map(|days| format!(" A streak of {days} has ended.")));
    let [hours, minutes] = [wait.as_hours(), wait.as_mins() % 60].map(|count| count as u32);
    format!(
        "{news}\nNext word in {}, {}.",
        counted(hours, "hour", "hours"),
        counted(minutes, "minute", "minutes")
    )
}
