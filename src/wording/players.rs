//! Players, their scores and their saved games.

use jiff::{SignedDuration, Timestamp, civil::Date, tz::TimeZone};

use super::catalogue::t;
use super::names::{self, game_title};
use crate::game::{Goal, Hangman, Level, Name, NightGames, Player, Seat, Secret, Status};
use crate::play::{Kind, Mode};
use crate::session::{DailyRecord, Game, Heading, HighScore, Recent, Record, Rival, Tally};
use crate::words::challenge;

/// The game's own names are stored in English, and shown in the language that is spoken.
pub fn called(name: &Name) -> String {
    match Seat::BOTH.into_iter().find(|&seat| Name::of_seat(seat) == *name) {
        Some(seat) => t!("unnamed-player", number = seat.number()),
        None if *name == Name::computer() => t!("computer"),
        None => name.to_string(),
    }
}

pub fn computer(level: Level) -> String {
    t!("computer-at-level", level = names::level(level))
}

/// A player's name, with the computer's level or a child's mark.
pub fn player(game: &Game, number: usize) -> String {
    game.play.players()[number].level().map_or_else(|| short_player(game, number), computer)
}

/// As [`player`], where there is no room for the computer's level.
pub fn short_player(game: &Game, number: usize) -> String {
    let name = called(&game.names[number]);
    if game.play.players()[number] == Player::Child {
        t!("helped-player", name = name)
    } else {
        name
    }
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
pub fn heading(Heading { setup, people }: &Heading) -> String {
    let mode = setup.as_ref().map(|setup| setup.mode);
    let game = match mode {
        Some(Mode::Duel { .. }) => game_title(Kind::Duel),
        Some(Mode::Rpslk { .. }) => game_title(Kind::Rpslk),
        Some(Mode::Night { games: NightGames::Party, .. }) => game_title(Kind::Party),
        Some(Mode::Night { .. }) => game_title(Kind::Night),
        Some(Mode::Solo { goal: Goal::HighScore, .. }) => game_title(Kind::Run),
        Some(Mode::Solo { goal: Goal::OneWord, .. }) => game_title(Kind::Solo),
        Some(Mode::Solo { .. }) => t!("activity-word-list"),
        None => "?".to_owned(),
    };
    let (names, computer) = (Vec::from_iter(people.iter().map(called)), called(&Name::computer()));
    let players = match (mode, &names[..]) {
        (Some(Mode::Duel { .. } | Mode::Rpslk { .. }), [first, rest @ ..]) => {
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
    let streak =
        streak.map_or_else(|| t!("share-practice"), |days| t!("share-streak", days = days));
    [title, format!("{}, {streak}", shared_result(word))]
}

/// The same for a challenge, to send back. The title holds its code.
pub fn challenge_summary(word: &Hangman) -> [String; 2] {
    [t!("share-challenge-title", code = challenge::encode(word.secret())), shared_result(word)]
}

fn shared_result(word: &Hangman) -> String {
    let (misses, tries) = (word.misses(), word.rules().tries());
    match word.status() {
        Status::Won => t!("share-solved", misses = misses, tries = tries),
        _ => t!("share-stumped", misses = misses, tries = tries),
    }
}
