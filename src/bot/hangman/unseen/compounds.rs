//! New words made of a front and a known word, such as `un|zip` or `Geburtstags|kuchen`.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::bot::hangman::index::Index;
use crate::bot::hangman::shape::Shape;
use crate::bot::hangman::spelling::Spelling;
use crate::bot::hangman::weights::Weights;

const SHORTEST_FRONT: usize = 2;
/// Longer words are seldom joined, and leaving them out makes learning quicker.
const PART_LENGTHS: RangeInclusive<usize> = 3..=9;
/// A shorter word at the end of another is too often there by chance to show a join.
const TELLING_BACK: usize = 5;

pub struct Compounds {
    fronts: Index<f32>,
    backs: Index<f32>,
}

impl Compounds {
    /// A piece is likely if it is a likely word, or if it is a piece of many known words.
    pub fn new(words: &[(Spelling, f32)]) -> Self {
        let parts = words.iter().filter(|(word, _)| PART_LENGTHS.contains(&word.len()));
        // A word of average weight counts as being in one compound before any is seen.
        let prior = words.len() as f32;
        let mut backs: FxHashMap<_, _> =
            parts.map(|&(word, weight)| (word, prior * weight)).collect();
        let mut fronts = backs.clone();
        for (word, _) in words {
            let first_cut = word.len().saturating_sub(*PART_LENGTHS.end()).max(SHORTEST_FRONT);
            for cut in first_cut..=word.len().saturating_sub(TELLING_BACK) {
                if let Some(uses) = backs.get_mut(&word.skip(cut)) {
                    *uses += 1.0;
                    *fronts.entry(word.take(cut)).or_default() += 1.0;
                }
            }
        }
        Self { fronts: shares(fronts), backs: shares(backs) }
    }

    pub fn weights(&self, shape: Shape) -> Weights {
        shape.cuts().fold(Weights::default(), |sum, (front, back)| {
            let fronts = self.fronts.weights(front);
            if fronts.total() > 0.0 { sum.or(&fronts.then(&self.backs.weights(back))) } else { sum }
        })
    }
}

fn shares(pieces: FxHashMap<Spelling, f32>) -> Index<f32> {
    // A map's order differs between platforms, and sums depend on their order.
    let mut pieces = Vec::from_iter(pieces);
    pieces.sort_unstable_by_key(|&(piece, _)| piece);
    let total: f32 = pieces.iter().map(|(_, weight)| weight).sum();
    pieces.into_iter().map(|(piece, weight)| (piece, weight / total)).collect()
}
