//! The computer's Hangman guesser, and its review of a finished word.
//!
//! An `Outlook` weighs every spelling that fits the board: those of its `Lexicon`, and the
//! `Unseen` ones that are built like them. The levels and the review all start from it.
//!
//! Decisions use only `+ - * /` and square roots, in a fixed order. Those round alike everywhere,
//! so the hard level plays the same on every platform.

mod casual;
mod hard;
mod keys;
mod lexicon;
mod outlook;
mod review;
mod shape;
mod spelling;
mod unseen;
mod weights;

#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::Mutex;

use rand::Rng;

use crate::game::{Board, Language, Letter, Lettering, Level};
use keys::Keys;
use lexicon::Lexicon;
use outlook::Outlook;
pub use review::{Grade, Odds, Review, Step, TurningPoint};
use spelling::Spelling;
use unseen::Unseen;
use weights::Weights;

/// Room for every board that comes up again in the dictionary, and a bound on memory.
const MOST_REMEMBERED: usize = 50_000;

pub struct Guesser {
    language: Language,
    keys: Keys,
    known: Lexicon,
    /// How often each letter is in any word.
    usual: Weights,
    unseen: Unseen,
    /// The hard level's answers to boards that come up in word after word. They only save time.
    remembered: Mutex<HashMap<Board, Decision>>,
}

/// A guess, and how many known words fitted the board.
#[derive(Clone, Copy, Debug)]
pub struct Decision {
    pub letter: Letter,
    pub fitting: usize,
}

impl Guesser {
    /// Learns all that it will know. Each word is spelled in the language's keys, and weighed by
    /// how likely a person is to choose it.
    pub fn new<'a>(language: Language, words: impl IntoIterator<Item = (&'a str, f32)>) -> Self {
        let keys = Keys::new(Lettering::Of(language).keys());
        let spelled =
            |(word, weight): (&str, f32)| Some((Spelling::new(word.chars(), &keys)?, weight));
        let known = Lexicon::new(words.into_iter().filter_map(spelled));
        let (usual, unseen) = (known.words().collect(), Unseen::new(&known));
        Self { language, keys, known, usual, unseen, remembered: Mutex::default() }
    }

    /// A letter not yet guessed, or `None` once the keys are used up. Hard leaves `rng` alone.
    pub fn guess(&self, board: &Board, level: Level, rng: &mut impl Rng) -> Option<Decision> {
        if level == Level::Hard {
            return self.think_hard(board);
        }
        let (attention, outlook) = (casual::attention(level, self.language), self.outlook(board));
        let code = casual::choose(attention, board, &outlook, &self.usual, rng)?;
        Some(Decision { letter: self.keys.letter(code)?, fitting: outlook.fitting })
    }

    fn think_hard(&self, board: &Board) -> Option<Decision> {
        if let Some(decision) = self.remembered.lock().ok().and_then(|it| it.get(board).copied()) {
            return Some(decision);
        }
        let outlook = self.outlook(board);
        let fitting = outlook.fitting;
        let letter = self.keys.letter(hard::choose(outlook, board.tries_left())?)?;
        // A board that only one word fits seldom comes up again.
        if fitting > 1
            && let Ok(mut remembered) = self.remembered.lock()
            && remembered.len() < MOST_REMEMBERED
        {
            remembered.insert(board.clone(), Decision { letter, fitting });
        }
        Some(Decision { letter, fitting })
    }

    fn outlook(&self, board: &Board) -> Outlook {
        Outlook::new(board, &self.keys, &self.known, &self.unseen)
    }
}
