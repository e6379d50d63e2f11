//! The words and phrases that the guesser knows.

use std::cmp::Reverse;

use super::alphabet::{Code, Letters};
use super::index::Index;
use super::lookahead::Candidate;
use super::pattern::{self, Pattern};
use super::spelling::Spelling;
use super::weights::Weights;
use crate::game::{Board, Letter, Secret, Slot};

pub struct Vocabulary {
    words: Vec<Spelling>,
    /// The words that everybody knows, in alphabetical order.
    familiar: Vec<Spelling>,
    index: Index<Spelling>,
    phrases: Vec<Secret>,
    /// The words of the phrases by how often they occur, which is where `a` and `of` come from.
    phrase_words: Index<f32>,
}

impl Vocabulary {
    pub fn new<'a>(dictionary: impl Iterator<Item = &'a str>, familiar: Vec<&'a str>) -> Self {
        let (mut words, mut phrases) = (Vec::new(), Vec::new());
        for entry in dictionary.chain(familiar.iter().copied()) {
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
        let mut familiar: Vec<_> = familiar.into_iter().filter_map(Spelling::new).collect();
        familiar.sort();
        Self { index, words, familiar, phrases, phrase_words }
    }

    /// In alphabetical order.
    pub fn words(&self) -> &[Spelling] {
        &self.words
    }

    pub fn contains(&self, secret: &Secret) -> bool {
        match Spelling::new(secret.text()) {
            Some(word) => self.words.binary_search(&word).is_ok(),
            None => self.phrases.iter().any(|phrase| phrase.text() == secret.text()),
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

    /// The words and phrases that fit the whole board. Familiar ones come first, and then those of
    /// the commonest letters, which tend to be the commoner words.
    pub fn fitting(&self, board: &Board) -> impl Iterator<Item = String> {
        let mut words = match &pattern::words(board)[..] {
            [cells] if cells.len() == board.slots().len() => {
                let pattern = Pattern { cells, untried: pattern::untried(board) };
                self.candidates(pattern, board.wrong_words())
            }
            _ => Vec::new(),
        };
        words.sort_by_cached_key(|word| {
            let popularity: u32 =
                word.letters.iter().map(|code| u32::from(code.popularity())).sum();
            (
                self.familiar.binary_search(&word.spelling).is_err(),
                Reverse(popularity),
                word.spelling,
            )
        });
        let spell = |word: Candidate| {
            word.spelling.codes().filter_map(Code::letter).map(Letter::lower).collect()
        };
        let phrases = self.phrases.iter().filter(|phrase| board.fits(phrase));
        phrases.map(|phrase| phrase.text().to_owned()).chain(words.into_iter().map(spell))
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
