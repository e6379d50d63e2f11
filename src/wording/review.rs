//! The review of a finished word.

use super::catalogue::t;
use super::moves::guess;
use crate::bot::hangman::{Grade, Odds, Review, Step, TurningPoint};
use crate::game::{Hangman, Turn, Verdict};

pub fn review_heading(place: usize, step: &Step, word: &Hangman) -> String {
    t!("review-heading", number = place + 1, judgement = judgement(&step.turn, word))
}

/// What a turn was, looking back.
pub fn judgement(turn: &Turn, word: &Hangman) -> String {
    let guess = guess(turn, word);
    match turn.verdict {
        Verdict::Hit => t!("review-hit", guess = guess),
        Verdict::Miss => t!("review-miss", guess = guess),
        Verdict::Repeat { .. } => t!("review-repeat", guess = guess),
        Verdict::RightWord => t!("review-right-word", guess = guess),
        Verdict::WrongWord => t!("review-wrong-word", guess = guess),
        Verdict::Clue { charged: true } => t!("review-clue-charged"),
        Verdict::Clue { charged: false } => t!("review-clue"),
        Verdict::GaveUp => t!("review-gave-up"),
    }
}

/// Why a guess mattered, and a few words that fitted before it.
pub fn coaching(review: &Review, point: &TurningPoint) -> String {
    let step = &review.steps[point.step];
    let left = review.steps.get(point.step + 1).map(|next| next.fitting.max(1));
    let advice = match (step.odds, step.turn.verdict, left) {
        (_, Verdict::Hit, Some(left)) if left < step.fitting => {
            t!("review-narrowed", before = step.fitting, after = left)
        }
        (_, Verdict::Hit, None) => t!("review-finished"),
        (_, Verdict::Hit, _) | (None, ..) => t!("review-filled-in"),
        (Some(odds), ..) => why_it_missed(&odds),
    };
    match &point.examples[..] {
        [] => advice,
        words => [advice, t!("review-examples", words = words.join(", "))].join("\n"),
    }
}

pub fn why_it_missed(odds: &Odds) -> String {
    let [chance, best_chance] = [odds.chance, odds.best_chance].map(percent);
    let best = odds.best.upper().to_string();
    match odds.grade {
        Grade::Best => t!("review-unlucky"),
        Grade::Good => {
            t!("review-unlucky-runner-up", best = best, best_chance = best_chance, chance = chance)
        }
        _ => t!("review-likelier", best = best, best_chance = best_chance, chance = chance),
    }
}

pub fn percent(chance: f32) -> String {
    t!("percent", number = format!("{:.0}", chance * 100.0))
}

/// To call a miss the best move would only puzzle.
pub fn grade(odds: &Odds, verdict: Verdict) -> String {
    match odds.grade {
        Grade::Best | Grade::Good if verdict != Verdict::Hit => t!("grade-unlucky"),
        Grade::Best => t!("grade-best"),
        Grade::Good => t!("grade-good"),
        Grade::Doubtful => t!("grade-doubtful"),
        Grade::Blunder => t!("grade-blunder"),
    }
}

pub fn accuracy(review: &Review) -> String {
    match review.accuracy {
        Some(score) => t!("review-accuracy", score = score),
        None => t!("review-no-accuracy"),
    }
}

pub fn outside_dictionary(review: &Review) -> Option<String> {
    (!review.known).then(|| t!("review-unknown-word"))
}
