//! Plays a guess out against every known word that fits.

use super::keys::{Code, LETTERS, Letters};
use super::spelling::Spelling;

/// A known word that fits the board.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub spelling: Spelling,
    /// Its letters that were untried when it was found to fit.
    pub letters: Letters,
    pub weight: f32,
}

/// The weight of the words that are lost by guessing `code`, and the commonest letter ever after.
pub fn losses(words: &mut [Candidate], code: Code, untried: Letters, tries: usize) -> f64 {
    let untried = untried.except(code.into());
    words.sort_by_key(|word| word.spelling.places(code));
    let outcomes = words.chunk_by_mut(|a, b| a.spelling.places(code) == b.spelling.places(code));
    let lost = outcomes.map(|alike| {
        let missed = !alike.iter().any(|word| word.letters.contains(code));
        greedy_losses(alike, untried, tries.saturating_sub(usize::from(missed)))
    });
    lost.sum()
}

fn greedy_losses(words: &mut [Candidate], untried: Letters, tries: usize) -> f64 {
    if tries == 0 {
        return words.iter().map(|word| f64::from(word.weight)).sum();
    }
    // Every miss rules out a word and a letter.
    if words.len().min(untried.len()) <= tries {
        return 0.0;
    }
    let mut counts = [0.0; LETTERS];
    for word in &*words {
        word.letters.among(untried).iter().for_each(|code| counts[code.index()] += word.weight);
    }
    let commonest = untried.best_by(|code| counts[code.index()]);
    commonest.map_or(0.0, |code| losses(words, code, untried, tries))
}
