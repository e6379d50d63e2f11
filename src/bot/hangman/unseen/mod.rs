//! What a word that is in no list is likely to look like.

mod blanks;
mod compounds;
mod ngram;

use super::known::likeliest;
use super::shape::Shape;
use super::spelling::Spelling;
use super::weights::Weights;
use compounds::Compounds;
use ngram::Ngram;

/// The share of new words that are taken to be compounds.
const COMPOUNDS: f64 = 0.4;
/// At most this many of the likeliest words are learned from, which bounds the time and memory.
const TEACHERS: usize = 140_000;

pub struct Unseen {
    ngram: Ngram,
    compounds: Compounds,
}

impl Unseen {
    pub fn new(known: &[(Spelling, f32)]) -> Self {
        let teachers = likeliest(known.to_vec(), TEACHERS);
        Self {
            ngram: Ngram::new(teachers.iter().map(|&(word, _)| word)),
            compounds: Compounds::new(&teachers),
        }
    }

    /// Every spelling that fits, weighed by its chance of being a new word.
    pub fn weights(&self, shape: Shape) -> Weights {
        let letter_by_letter = blanks::weights(&self.ngram, shape).times(1.0 - COMPOUNDS);
        letter_by_letter.or(&self.compounds.weights(shape).times(COMPOUNDS))
    }
}
