//! What `--verbose` says: the things that the full-screen game shows, in words that can be spoken.

use super::english::counted;
use crate::game::{Guess, Hangman, Slot, Status, Turn, Verdict, tiles};
use crate::session::TonightScore;
use crate::wording::listed;

/// How many letters and words there are, and the category.
pub fn shape(word: &Hangman, category: Option<String>) -> String {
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
    let places = spelling.iter().map(|place| place.as_deref().map_or("blank", spoken_place));
    let mut board = format!("Word: {}", places.collect::<Vec<_>>().join(", "));
    let tried: Vec<_> =
        word.guessed().iter().map(|&letter| word.upper(letter).to_string()).collect();
    if !tried.is_empty() {
        board += &format!("\nLetters tried: {}", tried.join(", "));
    }
    board
}

pub fn spelling(word: &Hangman) -> String {
    let upper = word.secret().upper();
    format!("It is spelt: {}", Vec::from_iter(tiles(&upper).map(spoken_place)).join(", "))
}

/// A screen reader passes over punctuation in silence.
fn spoken_place(place: &str) -> &str {
    match place {
        " " => "space",
        "-" => "hyphen",
        "'" | "’" | "ʼ" => "apostrophe",
        "." => "full stop",
        "," => "comma",
        "?" => "question mark",
        "!" => "exclamation mark",
        shown => shown,
    }
}

/// What a guessed letter did. It stands alone, since inside a sentence A is read as the article.
pub fn outcome(turn: &Turn, word: &Hangman) -> Option<String> {
    let Guess::Letter(letter) = turn.guess else { return None };
    let outcome = match turn.verdict {
        Verdict::Hit => "in the word!",
        Verdict::Miss => "not in the word.",
        Verdict::Repeat { charged: true } => "already tried, so it cost a try.",
        _ => "already tried.",
    };
    Some(format!("Letter {}: {outcome}", word.upper(letter)))
}

/// In place of the row of marks that is made for pasting.
pub fn daily_summary(word: &Hangman) -> String {
    let result = if word.status() == Status::Won { "solved" } else { "not solved" };
    let is_guess = |turn: &&Turn| matches!(turn.guess, Guess::Letter(_) | Guess::Word(_));
    let guesses = counted(word.turns().iter().filter(is_guess).count() as u32, "guess", "guesses");
    let misses = counted(word.misses().into(), "miss", "misses");
    format!("The daily word was {result}, with {guesses} and {misses}.")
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
