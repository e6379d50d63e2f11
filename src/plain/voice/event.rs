//! What happens in a game that the two voices put differently.

use crate::bot::hangman::Review;
use crate::game::{Coin, Hangman, Name, Rpslk, Throw};
use crate::session::Records;

#[derive(Clone, Copy)]
pub enum Event<'a> {
    CoinTossed(Coin),
    /// A word has been set or dealt, or play has come back to it.
    WordInPlay {
        word: &'a Hangman,
        is_resumed: bool,
    },
    /// The guesser has entered an empty line.
    WordAskedFor(&'a Hangman),
    /// Its latest turn.
    Guessed(&'a Hangman),
    /// In solo or a duel. A party says this for itself.
    WordOver(&'a Hangman),
    /// The answer is out, so its clue can follow. The player may have asked for that.
    AfterWord {
        word: &'a Hangman,
        wants_clue: bool,
    },
    Reviewed(&'a Hangman, &'a Review),
    TurnToSet(&'a Name),
    RoundTied,
    RpslkBegun,
    /// Both picks have been shown.
    Thrown(Throw, &'a Rpslk),
    MatchOver(&'a Records),
}
