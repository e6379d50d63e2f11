//! What a guess or a throw did.

use super::catalogue::t;
use super::names::gesture;
use crate::bot::rpslk::{Habit, Tendency};
use crate::game::{Gestures, Guess, Hangman, Length, Throw, Turn, Verdict};

/// What was guessed in a turn at `word`.
pub fn guess(turn: &Turn, word: &Hangman) -> String {
    match &turn.guess {
        Guess::Letter(letter) => word.upper(*letter).to_string(),
        Guess::Word(word) => t!("guess-word", word = word.upper()),
        Guess::Clue => t!("guess-clue"),
        Guess::GiveUp => t!("guess-give-up"),
    }
}

/// What a turn did, as a sentence.
pub fn outcome_of(turn: &Turn, word: &Hangman) -> String {
    let guess = guess(turn, word);
    match turn.verdict {
        Verdict::Hit => t!("outcome-hit", guess = guess),
        Verdict::Miss => t!("outcome-miss", guess = guess),
        Verdict::Repeat { charged: true } => t!("outcome-repeat-charged", guess = guess),
        Verdict::Repeat { charged: false } => t!("outcome-repeat", guess = guess),
        Verdict::RightWord => t!("outcome-right-word"),
        Verdict::WrongWord => t!("outcome-wrong-word", guess = guess),
        Verdict::Clue { charged: true } => t!("outcome-clue-charged"),
        Verdict::Clue { charged: false } => t!("outcome-clue"),
        Verdict::GaveUp => t!("outcome-gave-up"),
    }
}

/// The rule that decided a throw.
pub fn rule(throw: Throw) -> Option<String> {
    let (winner, loser) = throw.rule()?;
    Some(t!(format!("rule-{winner}-{loser}").to_lowercase()))
}

/// A line for each gesture.
pub fn who_beats_what(gestures: Gestures) -> String {
    match gestures {
        Gestures::Five => t!("who-beats-what-of-five"),
        Gestures::Traditional => t!("who-beats-what-of-three"),
    }
}

pub fn fitting(words: usize) -> String {
    t!("words-fitting", count = words)
}

pub fn length(length: Length) -> String {
    match length {
        Length::SINGLE => t!("length-single"),
        Length::BestOf(count) => t!("length-best-of", count = count.get()),
        Length::Throws(count) => t!("length-throws", count = count.get()),
    }
}

pub fn habit(habit: &Habit) -> String {
    let (count, total) = (habit.followed, habit.occasions);
    match habit.tendency {
        Tendency::Favourite(favourite) => {
            t!("habit-favourite", gesture = gesture(favourite), count = count, total = total)
        }
        Tendency::Repeat => t!("habit-repeat", count = count, total = total),
        Tendency::AvoidRepeat => t!("habit-avoid-repeat", count = count, total = total),
        Tendency::WinStay => t!("habit-win-stay", count = count, total = total),
        Tendency::WinShift => t!("habit-win-shift", count = count, total = total),
        Tendency::LoseStay => t!("habit-lose-stay", count = count, total = total),
        Tendency::LoseShift => t!("habit-lose-shift", count = count, total = total),
        Tendency::CycleForwards => t!("habit-forwards", count = count, total = total),
        Tendency::CycleBackwards => t!("habit-backwards", count = count, total = total),
        Tendency::Echo(period) => t!("habit-cycle", period = period, count = count, total = total),
        Tendency::FollowUp => t!("habit-follow-up", count = count, total = total),
        Tendency::CopyComputer => t!("habit-copy", count = count, total = total),
        Tendency::BeatComputer => t!("habit-counter", count = count, total = total),
    }
}
