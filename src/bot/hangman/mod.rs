//! The computer's Hangman guesser, and its review of a finished word.
//!
//! An `Outlook` weighs every spelling that fits the board: those in the `Vocabulary`, and the
//! `Unseen` ones that are built like them. The levels and the review all start from it.
//!
//! Decisions use only `+ - * /` and square roots, in a fixed order. Those round alike everywhere,
//! so the hard level plays the same on every platform.

mod alphabet;
mod casual;
mod hard;
mod hash;
mod index;
mod lookahead;
mod memo;
mod outlook;
mod pattern;
mod review;
mod spelling;
mod unseen;
mod vocabulary;
mod weights;

#[cfg(test)]
mod tests;

use rand::Rng;

use crate::game::{Board, Letter, Level};
use casual::Casual;
use memo::Memo;
use outlook::Outlook;
pub use review::{Grade, Odds, Review, Step, TurningPoint};
use unseen::Unseen;
use vocabulary::Vocabulary;

pub struct Guesser {
    vocabulary: Vocabulary,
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
    /// Learns all that it will know. `familiar` is the packs' entries, phrases included.
    pub fn new<'a>(
        dictionary: impl IntoIterator<Item = &'a str>,
        familiar: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let vocabulary = Vocabulary::new(dictionary.into_iter(), familiar.into_iter().collect());
        Self { unseen: Unseen::new(vocabulary.words()), vocabulary, memo: Memo::default() }
    }

    /// A letter not yet guessed, or `None` once `a` to `z` are used up. Hard leaves `rng` alone.
    pub fn guess(&self, board: &Board, level: Level, rng: &mut impl Rng) -> Option<Decision> {
        let casual = match level {
            Level::Easy => Casual::EASY,
            Level::Medium => Casual::MEDIUM,
            Level::Hard => return self.memo.recall(board).or_else(|| self.think_hard(board)),
        };
        let outlook = self.outlook(board);
        let letter = casual.choose(board, &outlook, rng)?.letter()?;
        Some(Decision { letter, fitting: outlook.fitting })
    }

    fn think_hard(&self, board: &Board) -> Option<Decision> {
        if let Some(code) = hard::spell_out(board, &self.vocabulary) {
            return Some(Decision { letter: code.letter()?, fitting: 1 });
        }
        let outlook = self.outlook(board);
        let fitting = outlook.fitting;
        let letter = hard::choose(outlook, board.tries_left())?.letter()?;
        let decision = Decision { letter, fitting };
        self.memo.keep(board, &decision);
        Some(decision)
    }

    fn outlook(&self, board: &Board) -> Outlook {
        Outlook::new(board, &self.vocabulary, &self.unseen)
    }
}
