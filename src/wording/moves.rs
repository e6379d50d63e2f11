//! What a guess or a throw did.

use super::text::{counted, listed};
use crate::game::{Gesture, Gestures, Guess, Hangman, Length, Throw, Turn, Verdict};

/// What was guessed in a turn at `word`.
pub fn guess(turn: &Turn, word: &Hangman) -> String {
    match &turn.guess {
        Guess::Letter(letter) => word.upper(*letter).to_string(),
        Guess::Word(word) => format!("\"{}\"", word.upper()),
        Guess::Clue => "The clue".to_owned(),
        Guess::GiveUp => "Giving up".to_owned(),
    }
}

/// What a turn did, as a sentence.
pub fn outcome_of(turn: &Turn, word: &Hangman) -> String {
    let guess = guess(turn, word);
    match turn.verdict {
        Verdict::Hit => format!("{guess} is in the word!"),
        Verdict::Miss => format!("No {guess} in the word."),
        Verdict::Repeat { charged: true } => {
            format!("{guess} was already tried, so it cost a try.")
        }
        Verdict::Repeat { charged: false } => format!("{guess} was already tried."),
        Verdict::RightWord => "That is the word!".to_owned(),
        Verdict::WrongWord => format!("It is not {guess}."),
        Verdict::Clue { charged: true } => "The clue cost a try.".to_owned(),
        Verdict::Clue { charged: false } => "You already have the clue.".to_owned(),
        Verdict::GaveUp => "The word was given up.".to_owned(),
    }
}

/// The rule that decided a throw.
pub fn rule(throw: Throw) -> Option<String> {
    throw.rule().map(|(winner, verb, loser)| format!("{winner} {verb} {loser}."))
}

/// A line for each gesture.
pub fn who_beats_what(gestures: Gestures) -> String {
    let victories = |&winner: &Gesture| {
        let victory = |&loser| Some(format!("{} {loser}", winner.verb_against(loser)?));
        format!("{winner} {}.", listed(gestures.all().iter().filter_map(victory)))
    };
    gestures.all().iter().map(victories).collect::<Vec<_>>().join("\n")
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
