//! Weighed words, and those of them that fit a shape. None can be turned back into text, as none
//! may be shown.

use super::keys::Letters;
use super::shape::Shape;
use super::spelling::Spelling;
use super::weights::Weights;

#[derive(Clone, Copy)]
pub struct Word {
    pub spelling: Spelling,
    pub letters: Letters,
    /// Its share of the weight of the whole lexicon.
    pub weight: f32,
}

pub struct Lexicon {
    /// The words of each length, in order, so that sums do not depend on how they were given.
    shelves: [Vec<Word>; Spelling::MAX_LETTERS + 1],
}

impl Lexicon {
    /// A word that is listed twice has the sum of its weights.
    pub fn new(words: impl IntoIterator<Item = (Spelling, f32)>) -> Self {
        let mut shelves = [const { Vec::<Word>::new() }; Spelling::MAX_LETTERS + 1];
        let mut total = 0.0;
        for (spelling, weight) in words {
            shelves[spelling.len()].push(Word { spelling, letters: spelling.letters(), weight });
            total += f64::from(weight);
        }
        for shelf in &mut shelves {
            shelf.sort_by_key(|word| word.spelling);
            shelf.dedup_by(|word, kept| {
                if word.spelling == kept.spelling {
                    kept.weight += word.weight;
                }
                word.spelling == kept.spelling
            });
            shelf.iter_mut().for_each(|word| word.weight /= total as f32);
        }
        Self { shelves }
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.shelves.iter().flatten()
    }

    pub fn weight(&self, spelling: Spelling) -> Option<f32> {
        let shelf = &self.shelves[spelling.len()];
        let at = shelf.binary_search_by_key(&spelling, |word| word.spelling).ok()?;
        Some(shelf[at].weight)
    }

    pub fn fitting(&self, shape: Shape) -> impl Iterator<Item = &Word> {
        let found: Letters = shape.cells.iter().flatten().copied().collect();
        let shelf = self.shelves.get(shape.cells.len()).map_or(&[][..], Vec::as_slice);
        // The first test is quick, and leaves few words for the second.
        shelf.iter().filter(move |word| {
            word.letters.except(shape.untried) == found
                && (found.len() == 0 || shape.fits(word.spelling))
        })
    }
}

impl<'a> FromIterator<&'a Word> for Weights {
    fn from_iter<I: IntoIterator<Item = &'a Word>>(words: I) -> Self {
        words.into_iter().map(|word| (word.letters, f64::from(word.weight))).collect()
    }
}
