//! The words that the guesser knows. They cannot be turned back into text, as none may be shown.

use super::index::Index;
use super::lookahead::Candidate;
use super::shape::Shape;
use super::spelling::Spelling;

/// At most `most` of the words, and none that weighs the same as one left out. Their order is kept.
pub fn likeliest<T>(mut words: Vec<(T, f32)>, most: usize) -> Vec<(T, f32)> {
    if words.len() > most {
        let mut weights: Vec<_> = words.iter().map(|&(_, weight)| weight).collect();
        let (_, &mut too_rare, _) = weights.select_nth_unstable_by(most, |a, b| b.total_cmp(a));
        words.retain(|&(_, weight)| weight > too_rare);
    }
    words
}

pub struct Known {
    /// In order, each with its share of the weight of them all.
    words: Vec<(Spelling, f32)>,
    /// Places in `words`.
    index: Index<u32>,
}

impl Known {
    /// A word that is listed twice has the sum of its weights.
    pub fn new(mut words: Vec<(Spelling, f32)>) -> Self {
        words.sort_by_key(|&(word, _)| word);
        words.dedup_by(|(word, weight), (kept, sum)| {
            if word == kept {
                *sum += *weight;
            }
            word == kept
        });
        let total: f64 = words.iter().map(|&(_, weight)| f64::from(weight)).sum();
        words.iter_mut().for_each(|(_, weight)| *weight /= total as f32);
        let index = words.iter().map(|&(word, _)| word).zip(0..).collect();
        Self { words, index }
    }

    pub fn words(&self) -> &[(Spelling, f32)] {
        &self.words
    }

    pub fn weight(&self, word: Spelling) -> Option<f32> {
        let at = self.words.binary_search_by_key(&word, |&(word, _)| word).ok()?;
        Some(self.words[at].1)
    }

    /// The words that fit and are none of `wrong_words`.
    pub fn candidates(&self, shape: Shape, wrong_words: &[Spelling]) -> Vec<Candidate> {
        let fitting = self.index.fitting(shape).map(|(letters, &at)| {
            let (spelling, weight) = self.words[at as usize];
            Candidate { spelling, letters, weight }
        });
        fitting.filter(|word| !wrong_words.contains(&word.spelling)).collect()
    }
}
