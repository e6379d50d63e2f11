//! What an English word that is in no list is likely to look like.

mod blanks;
mod endings;
mod joins;
mod ngram;

use super::pattern::Pattern;
use super::spelling::Spelling;
use super::weights::Weights;
use endings::Endings;
use joins::Joins;
use ngram::Ngram;

// How much each way of making a word counts.
const LETTER_BY_LETTER: f64 = 0.6;
const ENDING_AFTER_TWO: f64 = 0.125;
const ENDING_AFTER_THREE: f64 = 0.25;
const PREFIXED: f64 = 0.15;
const COMPOUND: f64 = 0.1;

pub struct Unseen {
    ngram: Ngram,
    after_two: Endings,
    after_three: Endings,
    prefixed: Joins,
    compounds: Joins,
}

impl Unseen {
    /// Learns from words in alphabetical order.
    pub fn new(words: &[Spelling]) -> Self {
        let (prefixed, compounds) = joins::prefixed_and_compounds(words);
        Self {
            ngram: Ngram::new(words),
            after_two: Endings::new(words, 2),
            after_three: Endings::new(words, 3),
            prefixed,
            compounds,
        }
    }

    /// Every spelling that fits, weighed by its chance of being a new word.
    pub fn weights(&self, pattern: Pattern) -> Weights {
        blanks::weights(&self.ngram, pattern)
            .times(LETTER_BY_LETTER)
            .or(&self.after_two.weights(pattern).times(ENDING_AFTER_TWO))
            .or(&self.after_three.weights(pattern).times(ENDING_AFTER_THREE))
            .or(&self.prefixed.weights(pattern).times(PREFIXED))
            .or(&self.compounds.weights(pattern).times(COMPOUND))
    }
}
