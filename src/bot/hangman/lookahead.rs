//! Plays a guess out against every known word that fits.

use super::alphabet::{Code, LETTERS, Letters};
use super::spelling::Spelling;

/// A known word that fits the board.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub spelling: Spelling,
    /// Its letters that were untried when it was found to fit.
    pub letters: Letters,
}

/// How many of the words are lost by guessing `code`, and the commonest letter ever after.
pub fn losses(words: &mut [Candidate], code: Code, untried: Letters, tries: usize) -> usize {
    let untried = untried.except(code.into());
    words.sort_unstable_by_key(|word| word.spelling.places(code));
    let outcomes = words.chunk_by_mut(|a, b| a.spelling.places(code) == b.spelling.places(code));
    let lost = outcomes.map(|alike| {
        let missed = !alike.iter().any(|word| word.letters.contains(code));
        greedy_losses(alike, untried, tries.saturating_sub(usize::from(missed)))
    });
    lost.sum()
}

fn greedy_losses(words: &mut [Candidate], untried: Letters, tries: usize) -> usize {
    if tries == 0 {
        return words.len();
    }
    // Every miss rules out a word and a letter.
    if words.len().min(untried.len()) <= tries {
        return 0;
    }
    let mut counts = [0_u32; LETTERS];
    for word in &*words {
        word.letters.among(untried).iter().for_each(|code| counts[code.index()] += 1);
    }
    let commonest = untried.best_by(|code| counts[code.index()]);
    commonest.map_or(0, |code| losses(words, code, untried, tries))
}
