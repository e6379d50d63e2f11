//! The one Hangman guesser, which is taught the built-in words the first time it is needed.

use std::sync::LazyLock;

use super::rng::{GameRng, rng_for_move};
use crate::bot::hangman::{Guesser, Review};
use crate::game::{Board, Guess, Hangman, Level, Rules, Secret};
use crate::words::{Pack, dictionary};

static GUESSER: LazyLock<Guesser> =
    LazyLock::new(|| Guesser::new(dictionary::words(), Pack::all_words()));

/// The computer's guess, and how many of the words it knows still fit.
pub(super) fn think(board: &Board, level: Level, rng: &mut GameRng) -> (Guess, usize) {
    match GUESSER.guess(board, level, rng) {
        Some(decision) => (Guess::Letter(decision.letter), decision.fitting),
        None => (Guess::GiveUp, 0),
    }
}

/// Lets the hard guesser play a word to its end.
pub fn solve(secret: Secret, tries: u16) -> Hangman {
    let mut word = Hangman::new(secret, None, Rules::solo(tries, false));
    let mut rng = rng_for_move(0, 0);
    while !word.is_over() && word.guess(think(&word.board(), Level::Hard, &mut rng).0).is_ok() {}
    word
}

pub fn review(word: &Hangman) -> Review {
    GUESSER.review(word)
}
