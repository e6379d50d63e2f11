//! Players, their scores and their saved games.

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

use super::catalogue::t;
use super::names::{self, game_title};
use crate::game::{Hangman, Level, Name, Seat, Secret, Status};
use crate::matches::{Heading, Kind, Player, Title};
use crate::session::{DailyRecord, HighScore, Recent, Record, Rival, Tally};
use crate::words::challenge;

/// The game's own names are stored in English, and shown in the language that is spoken.
pub fn called(name: &Name) -> String {
    match Seat::BOTH.into_iter().find(|&seat| Name::of_seat(seat) == *name) {
        Some(seat) => t!("unnamed-player", number = seat.number()),
        None if *name == Name::computer() => t!("ask-computer"),
        None => name.to_string(),
    }
}

pub fn computer(level: Level) -> String {
    t!("computer-at-level", level = names::level(level))
}

/// A name with the computer's level, or the mark of extra help.
pub fn player(player: &Player) -> String {
    match player.computer {
        Some(level) => computer(level),
        None if player.is_helped => t!("helped-player", name = called(&player.name)),
        None => called(&player.name),
    }
}

/// As [`player`], where there is no room for the computer's level.
pub fn short_player(own: &Player) -> String {
    if own.computer.is_some() { called(&own.name) } else { player(own) }
}

/// A run's points, marked if it had extra help.
pub fn high_score(score: &HighScore) -> String {
    if score.is_helped {
        t!("helped-score", points = score.points)
    } else {
        score.points.to_string()
    }
}

pub fn rival(rival: &Rival) -> String {
    match rival {
        Rival::Person(name) => called(name),
        Rival::Computer(level) => computer(*level),
    }
}

/// The solo word, or the score.
pub fn summary(game: &Recent) -> String {
    game.summary.clone().unwrap_or_else(|| t!("todays-word"))
}

/// Such as `Hangman Duel, Ann v Bo`.
pub fn heading(Heading { title, people }: &Heading) -> String {
    let game = match title {
        Title::Duel => game_title(Kind::Duel),
        Title::Solo => game_title(Kind::Solo),
        Title::Rpslk => game_title(Kind::Rpslk),
        Title::Party => t!("game-party"),
        Title::Night => t!("activity-night"),
        Title::HighScoreRun => t!("activity-run"),
        Title::WordList => t!("activity-word-list"),
    };
    let (names, computer) = (Vec::from_iter(people.iter().map(called)), called(&Name::computer()));
    let players = match (title, &names[..]) {
        (Title::Duel | Title::Rpslk, [first, rest @ ..]) => {
            t!("versus", first = first, second = rest.first().unwrap_or(&computer))
        }
        _ => names.join(", "),
    };
    t!("game-heading", game = game, players = players)
}

pub fn tally(Tally { wins, losses, ties }: Tally) -> String {
    t!("tally", wins = wins, losses = losses, ties = ties)
}

pub fn streak(record: Record) -> String {
    t!("streak", streak = record.streak, best = record.best_streak)
}

pub fn rename_question(old: &Name, new: &Name) -> String {
    t!("rename-question", old = called(old), new = called(new))
}

pub fn removal_warning(name: &Name) -> String {
    t!("removal-warning", name = called(name))
}

pub fn merge_question(from: &Name, into: &Name) -> String {
    t!("merge-question", from = called(from), into = called(into))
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

/// The lines above and below the marks of a daily summary.
pub fn daily_summary(day: Date, word: &Hangman, streak: Option<u32>) -> [String; 2] {
    let (date, language) = (day.to_string(), word.secret().language());
    let title = match language.is_foreign() {
        true => t!("share-daily-in", date = date, language = language.to_string()),
        false => t!("share-daily", date = date),
    };
    let (misses, tries) = (word.misses(), word.rules().tries());
    let streak =
        streak.map_or_else(|| t!("share-practice"), |days| t!("share-streak", days = days));
    let result = match word.status() {
        Status::Won => t!("share-solved", misses = misses, tries = tries, streak = streak),
        _ => t!("share-stumped", misses = misses, tries = tries, streak = streak),
    };
    [title, result]
}
