//! The words and phrases that the guesser knows.

use super::alphabet::{Code, Letters, Spelling, spell};
use super::index::Index;
use super::lookahead::Candidate;
use super::pattern::Pattern;
use super::tally::Tally;
use crate::game::{Board, Letter, Secret, Slot};

pub struct Vocabulary {
    words: Vec<Spelling>,
    /// Where each word is in `words`.
    index: Index<usize>,
    phrases: Vec<Secret>,
    /// The words of the phrases by how often they occur, which is where `a` and `of` come from.
    phrase_words: Index<f32>,
}

impl Vocabulary {
    pub fn new<'a>(entries: impl Iterator<Item = &'a str>) -> Self {
        let (mut words, mut phrases) = (Vec::new(), Vec::new());
        for entry in entries.filter(|entry| !entry.is_empty()) {
            match spell(entry) {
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
        let pieces: Vec<_> = pieces.filter_map(spell).collect();
        let phrase_words = Index::of_shares(pieces.iter().map(|word| (&**word, 1.0)).collect());
        Self { index: words.iter().zip(0..).collect(), words, phrases, phrase_words }
    }

    /// In alphabetical order.
    pub fn words(&self) -> &[Spelling] {
        &self.words
    }

    pub fn contains(&self, secret: &Secret) -> bool {
        match spell(secret.text()) {
            Some(word) => self.words.binary_search(&word).is_ok(),
            None => self.phrases.contains(secret),
        }
    }

    /// The words that fit and are none of `wrong_words`.
    pub fn candidates(&self, pattern: Pattern, wrong_words: &[Secret]) -> Vec<Candidate<'_>> {
        let is = |word: &[Code], wrong: &Secret| {
            wrong.letters().map(Code::of).eq(word.iter().copied().map(Some))
        };
        let fitting = self.index.fitting(pattern);
        fitting
            .map(|(letters, &at)| Candidate { letters, spelling: &self.words[at] })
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

    pub fn phrase_words(&self, pattern: Pattern) -> Tally {
        self.phrase_words.tally(pattern)
    }
}

fn divides(c: char) -> bool {
    Letter::new(c).is_none()
}
