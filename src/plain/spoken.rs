//! What `--verbose` says: the things that the full-screen game shows, in words that can be spoken.

use crate::game::{Hangman, Slot};
use crate::session::TonightScore;
use crate::wording::{counted, listed};

/// How many letters and words there are, and the category.
pub fn shape(word: &Hangman, category: Option<&str>) -> String {
    let board = word.board();
    let letters =
        |part: &[Slot]| part.iter().filter(|slot| !matches!(slot, Slot::Given(_))).count();
    let parts = board.slots().split(|slot| *slot == Slot::Given(' '));
    let lengths: Vec<_> = parts.map(letters).filter(|&length| length > 0).collect();
    let total = counted(lengths.iter().sum::<usize>() as u32, "letter", "letters");
    let mut shape = match lengths.len() {
        1 => format!("1 word of {total}."),
        words => format!("{words} words and {total}: {}.", listed(lengths)),
    };
    shape.extend(category.map(|category| format!("\nCategory: {category}.")));
    shape
}

/// The word place by place, and the letters tried.
pub fn board(word: &Hangman) -> String {
    let spelling = word.spelling_upper();
    let places = spelling.iter().map(|place| match place.as_deref() {
        None => "blank",
        // A screen reader passes over these in silence.
        Some(" ") => "space",
        Some("-") => "hyphen",
        Some("'" | "’" | "ʼ") => "apostrophe",
        Some(".") => "full stop",
        Some(",") => "comma",
        Some("?") => "question mark",
        Some("!") => "exclamation mark",
        Some(shown) => shown,
    });
    let mut board = format!("Word: {}", places.collect::<Vec<_>>().join(", "));
    let tried: Vec<_> =
        word.guessed().iter().map(|&letter| word.upper(letter).to_string()).collect();
    if !tried.is_empty() {
        board += &format!("\nLetters tried: {}", tried.join(", "));
    }
    board
}

pub fn tonight(scores: &[TonightScore]) -> String {
    if scores.is_empty() {
        return "Tonight: no recorded matches yet.".to_owned();
    }
    let wins =
        |score: &TonightScore| format!("{} has {}", score.name, counted(score.wins, "win", "wins"));
    let leaders = listed(scores.iter().filter(|score| score.leads).map(|score| &score.name));
    let lead = if leaders.is_empty() { leaders } else { format!(" In the lead: {leaders}.") };
    format!("Tonight: {}.{lead}", listed(scores.iter().map(wins)))
}
