//! The computer's Hangman guesser, and its review of a finished word.
//!
//! An `Outlook` weighs every spelling that fits the board: those that are `Known`, and the
//! `Unseen` ones that are built like them. The levels and the review all start from it.
//!
//! Decisions use only `+ - * /` and square roots, in a fixed order. Those round alike everywhere,
//! so the hard level plays the same on every platform.

mod casual;
mod hard;
mod index;
mod keys;
mod known;
mod lookahead;
mod memo;
mod outlook;
mod review;
mod shape;
mod spelling;
mod unseen;
mod weights;

#[cfg(test)]
mod tests;

use rand::Rng;

use crate::game::{Board, Language, Letter, Lettering, Level};
use casual::Casual;
use keys::Keys;
use known::{Known, likeliest};
use memo::Memo;
use outlook::Outlook;
pub use review::{Grade, Odds, Review, Step, TurningPoint};
use spelling::Spelling;
use unseen::Unseen;
use weights::Weights;

/// A bound on time and memory. It leaves out only German's rarest inflections.
const MOST_WORDS: usize = 220_000;

pub struct Guesser {
    language: Language,
    keys: Keys,
    known: Known,
    /// How often each letter is in any word.
    usual: Weights,
    unseen: Unseen,
    memo: Memo,
}

/// A guess, and how many known words fitted the board.
#[derive(Clone, Debug)]
pub struct Decision {
    pub letter: Letter,
    pub fitting: usize,
}

impl Guesser {
    /// Learns all that it will know. Each word is spelled in the language's keys, and weighed by
    /// how likely a person is to choose it.
    pub fn new<'a>(language: Language, words: impl IntoIterator<Item = (&'a str, f32)>) -> Self {
        let keys = Keys::new(Lettering::Of(language).keys());
        let words = likeliest(Vec::from_iter(words), MOST_WORDS);
        let spelled =
            |(word, weight): (&str, f32)| Some((Spelling::new(word.chars(), &keys)?, weight));
        let known = Known::new(words.into_iter().filter_map(spelled).collect());
        let usual =
            known.words().iter().map(|&(word, weight)| (word.letters(), weight.into())).collect();
        Self {
            unseen: Unseen::new(known.words()),
            language,
            keys,
            known,
            usual,
            memo: Memo::default(),
        }
    }

    /// A letter not yet guessed, or `None` once the keys are used up. Hard leaves `rng` alone.
    pub fn guess(&self, board: &Board, level: Level, rng: &mut impl Rng) -> Option<Decision> {
        let casual = match level {
            Level::Easy => Casual::easy(self.language),
            Level::Medium => Casual::medium(self.language),
            Level::Hard => return self.memo.recall(board).or_else(|| self.think_hard(board)),
        };
        let outlook = self.outlook(board);
        let letter = self.keys.letter(casual.choose(board, &outlook, &self.usual, rng)?)?;
        Some(Decision { letter, fitting: outlook.fitting })
    }

    fn think_hard(&self, board: &Board) -> Option<Decision> {
        let outlook = self.outlook(board);
        let fitting = outlook.fitting;
        let letter = self.keys.letter(hard::choose(outlook, board.tries_left())?)?;
        let decision = Decision { letter, fitting };
        self.memo.keep(board, &decision);
        Some(decision)
    }

    fn outlook(&self, board: &Board) -> Outlook {
        Outlook::new(board, &self.keys, &self.known, &self.unseen)
    }
}
