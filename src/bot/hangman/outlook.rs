//! All that the guesser makes of one board.

use super::keys::{Keys, Letters};
use super::lexicon::{Lexicon, Word};
use super::shape::{self, Cell, Shape};
use super::spelling::Spelling;
use super::unseen::Unseen;
use super::weights::Weights;
use crate::game::Board;

/// How much all unseen words count together, beside 1 for all the known ones.
const UNSEEN_WORDS: f64 = 0.1;

pub struct Outlook {
    pub untried: Letters,
    /// The known words that fit, if the board is one word.
    pub candidates: Vec<Word>,
    /// The known words that fit, or the phrases that can be made of them.
    pub known: Weights,
    /// Every spelling that fits, known or not.
    pub likely: Weights,
    /// How many known words fit; in a phrase, those that fit its unfinished words.
    pub fitting: usize,
}

impl Outlook {
    pub fn new(board: &Board, keys: &Keys, known: &Lexicon, unseen: &Unseen) -> Self {
        let untried = keys.untried(board);
        let word = |cells: &[Cell], wrong_words: &[Spelling]| {
            let shape = Shape { cells, untried };
            let fitting = known.fitting(shape).filter(|word| !wrong_words.contains(&word.spelling));
            let candidates: Vec<_> = fitting.copied().collect();
            let known = Weights::from_iter(&candidates);
            let likely = unseen.weights(shape).times(UNSEEN_WORDS).or(&known);
            Self { untried, fitting: candidates.len(), candidates, known, likely }
        };
        let words = shape::words(board, keys);
        if let [cells] = &words[..] {
            let wrong = board.wrong_words().iter().filter_map(|word| Spelling::of(word, keys));
            return word(cells, &Vec::from_iter(wrong));
        }

        let empty = Weights::from_iter([(Letters::default(), 1.0)]);
        let mut phrase =
            Self { untried, candidates: Vec::new(), known: empty, likely: empty, fitting: 0 };
        for cells in words.iter().filter(|cells| cells.contains(&None)) {
            let next = word(cells, &[]);
            phrase.known = phrase.known.then(&next.known);
            phrase.likely = phrase.likely.then(&next.likely);
            phrase.fitting += next.fitting;
        }
        phrase
    }
}
