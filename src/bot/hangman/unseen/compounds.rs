//! New words made of a front and a known word, such as `un|zip` or `Geburtstags|kuchen`.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::bot::hangman::lexicon::Lexicon;
use crate::bot::hangman::shape::Shape;
use crate::bot::hangman::weights::Weights;

const SHORTEST_FRONT: usize = 2;
/// Longer words are seldom joined, and leaving them out makes learning quicker.
const PART_LENGTHS: RangeInclusive<usize> = 3..=9;
/// A shorter word at the end of another is too often there by chance to show a join.
const TELLING_BACK: usize = 5;

pub struct Compounds {
    fronts: Lexicon,
    backs: Lexicon,
}

impl Compounds {
    /// A piece is likely if it is a likely word, or if it is a piece of many known words.
    pub fn new(known: &Lexicon) -> Self {
        // A word of average weight counts as being in one compound before any is seen.
        let prior = known.words().count() as f32;
        let parts = known.words().filter(|word| PART_LENGTHS.contains(&word.spelling.len()));
        let mut backs: Vec<_> = parts.map(|word| (word.spelling, prior * word.weight)).collect();
        let mut fronts = backs.clone();
        let places: FxHashMap<_, usize> = backs.iter().map(|&(back, _)| back).zip(0..).collect();
        for word in known.words() {
            let length = word.spelling.len();
            let first_cut = length.saturating_sub(*PART_LENGTHS.end()).max(SHORTEST_FRONT);
            for cut in first_cut..=length.saturating_sub(TELLING_BACK) {
                let (front, back) = word.spelling.split(cut);
                if let Some(&place) = places.get(&back) {
                    backs[place].1 += 1.0;
                    fronts.push((front, 1.0));
                }
            }
        }
        Self { fronts: Lexicon::new(fronts), backs: Lexicon::new(backs) }
    }

    pub fn weights(&self, shape: Shape) -> Weights {
        shape.cuts().fold(Weights::default(), |sum, (front, back)| {
            let fronts: Weights = self.fronts.fitting(front).collect();
            if fronts.total() == 0.0 {
                return sum;
            }
            sum.or(&fronts.then(&self.backs.fitting(back).collect()))
        })
    }
}
