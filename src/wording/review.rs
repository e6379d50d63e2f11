//! The review of a finished word.

use super::moves::guess;
use super::text::counted;
use crate::bot::hangman::{Grade, Odds, Review, Step, TurningPoint};
use crate::game::{Hangman, Verdict};

pub const NOT_GRADED: &str = "The review knows only English, so it does not grade this word.";

pub fn review_heading(place: usize, step: &Step, word: &Hangman) -> String {
    format!("Guess {}: {} was {}.", place + 1, guess(&step.turn, word), verdict(step.turn.verdict))
}

/// Why a guess mattered, and a few words that fitted before it.
pub fn coaching(review: &Review, point: &TurningPoint) -> String {
    let step = &review.steps[point.step];
    let left = review.steps.get(point.step + 1).map(|next| next.fitting.max(1));
    let mut advice = match (step.odds, step.turn.verdict, left) {
        (_, Verdict::Hit, Some(left)) if left < step.fitting => {
            format!("It cut {} down to {left}.", counted(step.fitting as u32, "word", "words"))
        }
        (_, Verdict::Hit, None) => "It finished the word.".to_owned(),
        (_, Verdict::Hit, _) | (None, ..) => "It filled in more of the word.".to_owned(),
        (Some(odds), ..) if odds.grade == Grade::Best => {
            "Bad luck: no letter was likelier.".to_owned()
        }
        (Some(odds), ..) => {
            let [chance, best] = [odds.chance, odds.best_chance].map(percent);
            format!("{} was likelier: {best} against {chance}.", odds.best.upper())
        }
    };
    if !point.examples.is_empty() {
        advice += &format!("\nBefore it, these fitted: {}.", point.examples.join(", "));
    }
    advice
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
