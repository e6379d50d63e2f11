//! Phrases that both front ends use. Whatever only one of them says stays with it.

use std::fmt::Display;

use crate::bot::hangman::{Grade, Odds, Review};
use crate::game::{Guess, Length, Name, Secret, Turn, Verdict};
use crate::matches::Kind;
use crate::session::{Record, Tally};
use crate::words::challenge;

pub const MOVED_ON: &str = "This game has moved on in another window. Here it is as it stands.";
pub const SHIFTY: &str = "Shifty mode: the word dodges you, but it never lies.";
pub const BEYOND_COMPUTER: &str = "Sorry, the computer only knows the letters A to Z.";
pub const NO_SCORES: &str = "No finished games yet.";

/// Errors begin in lower case and have no full stop, so that each front end can end them its way.
pub fn sentence(text: impl Display, end: char) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain([end]).collect()
}

pub fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub fn tally(Tally { wins, losses, ties }: Tally) -> String {
    let parts = [(wins, "win", "wins"), (losses, "loss", "losses"), (ties, "tie", "ties")];
    parts.map(|(count, one, many)| counted(count, one, many)).join(", ")
}

pub fn streak(record: Record) -> String {
    format!("Streak {}, best {}", record.streak, record.best_streak)
}

pub fn chart_title(kind: Kind) -> &'static str {
    if kind == Kind::Rpslk { "Picks" } else { "Misses per word" }
}

pub fn fitting(words: usize) -> String {
    match words {
        0 => "no known word fits".to_owned(),
        _ => counted(words as u32, "word fits", "words fit"),
    }
}

pub fn length(length: Length) -> String {
    match length {
        Length::SINGLE => "One throw".to_owned(),
        Length::BestOf(count) => format!("Best of {count}"),
        Length::Throws(count) => format!("{count} throws"),
    }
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

/// What was guessed in a turn.
pub fn guess(turn: &Turn) -> String {
    match &turn.guess {
        Guess::Letter(letter) => letter.upper().to_string(),
        Guess::Word(word) => format!("\"{}\"", word.upper()),
        Guess::Clue => "The clue".to_owned(),
        Guess::GiveUp => "Giving up".to_owned(),
    }
}

pub fn verdict(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Hit => "a hit",
        Verdict::Miss => "a miss",
        Verdict::Repeat { .. } => "a repeat",
        Verdict::RightWord => "right",
        Verdict::WrongWord => "wrong",
        Verdict::Clue { charged: true } => "one try",
        Verdict::Clue { charged: false } => "free",
        Verdict::GaveUp => "the end",
    }
}

pub fn percent(chance: f32) -> String {
    format!("{:.0}%", chance * 100.0)
}

pub fn grade(odds: &Odds) -> &'static str {
    match odds.grade {
        Grade::Best => "Best move",
        Grade::Good => "Good move",
        Grade::Doubtful => "Doubtful",
        Grade::Blunder => "Blunder",
    }
}

pub fn accuracy(review: &Review) -> String {
    review.accuracy.map_or("No letter to judge".to_owned(), |score| format!("Accuracy {score}%"))
}

pub fn outside_dictionary(review: &Review) -> Option<&'static str> {
    (!review.known).then_some("The word is not in the dictionary, so these odds are a rough guide.")
}
