//! The words and phrases that the guesser knows.

use super::alphabet::{Code, Letters};
use super::index::Index;
use super::lookahead::Candidate;
use super::pattern::Pattern;
use super::spelling::Spelling;
use super::weights::Weights;
use crate::game::{Board, Letter, Secret, Slot};

pub struct Vocabulary {
    words: Vec<Spelling>,
    index: Index<Spelling>,
    phrases: Vec<Secret>,
    /// The words of the phrases by how often they occur, which is where `a` and `of` come from.
    phrase_words: Index<f32>,
}

impl Vocabulary {
    pub fn new<'a>(entries: impl Iterator<Item = &'a str>) -> Self {
        let (mut words, mut phrases) = (Vec::new(), Vec::new());
        for entry in entries {
            match Spelling::new(entry) {
                Some(word) => words.push(word),
                None if entry.contains(divides) => phrases.extend(Secret::new(entry)),
                None => {}
            }
        }
        words.sort();
        words.dedup();
        phrases.sort_by(|a, b| a.text().cmp(b.text()));
        phrases.dedup();
        let pieces = phrases.iter().flat_map(|phrase| phrase.text().split(divides));
        let pieces = pieces.filter_map(Spelling::new).map(|word| (word, 1.0));
        let phrase_words = Index::of_shares(pieces.collect());
        let index = words.iter().map(|&word| (word, word)).collect();
        Self { index, words, phrases, phrase_words }
    }

    /// In alphabetical order.
    pub fn words(&self) -> &[Spelling] {
        &self.words
    }

    pub fn contains(&self, secret: &Secret) -> bool {
        match Spelling::new(secret.text()) {
            Some(word) => self.words.binary_search(&word).is_ok(),
            None => self.phrases.contains(secret),
        }
    }

    /// The words that fit and are none of `wrong_words`.
    pub fn candidates(&self, pattern: Pattern, wrong_words: &[Secret]) -> Vec<Candidate> {
        let is = |word: Spelling, wrong: &Secret| {
            wrong.letters().map(Code::of).eq(word.codes().map(Some))
        };
        let fitting = self.index.fitting(pattern);
        fitting
            .map(|(letters, &spelling)| Candidate { letters, spelling })
            .filter(|word| !wrong_words.iter().any(|wrong| is(word.spelling, wrong)))
            .collect()
    }

    /// The letters of each whole phrase that fits.
    pub fn phrases(&self, board: &Board) -> Vec<Letters> {
        if !board.slots().iter().any(|slot| matches!(slot, Slot::Given(_))) {
            return Vec::new();
        }
        let fitting = self.phrases.iter().filter(|phrase| board.fits(phrase));
        fitting.map(|phrase| phrase.letters().filter_map(Code::of).collect()).collect()
    }

    pub fn phrase_words(&self, pattern: Pattern) -> Weights {
        self.phrase_words.weights(pattern)
    }
}

fn divides(c: char) -> bool {
    Letter::new(c).is_none()
}
