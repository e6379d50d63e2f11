//! What a word that is in no list is likely to look like.

mod blanks;
mod compounds;
mod ngram;

use super::lexicon::Lexicon;
use super::shape::Shape;
use super::weights::Weights;
use compounds::Compounds;
use ngram::Ngram;

/// The share of new words that are taken to be compounds.
const COMPOUNDS: f64 = 0.4;

pub struct Unseen {
    ngram: Ngram,
    compounds: Compounds,
}

impl Unseen {
    pub fn new(known: &Lexicon) -> Self {
        Self { ngram: Ngram::new(known), compounds: Compounds::new(known) }
    }

    /// Every spelling that fits, weighed by its chance of being a new word.
    pub fn weights(&self, shape: Shape) -> Weights {
        let letter_by_letter = blanks::weights(&self.ngram, shape).times(1.0 - COMPOUNDS);
        letter_by_letter.or(&self.compounds.weights(shape).times(COMPOUNDS))
    }
}
