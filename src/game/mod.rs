//! The rules of the three games: no I/O, no clock and no global randomness.
//!
//! A caller sends a move and gets back what happened, or a typed refusal.
//!
//! ```
//! use gallows_arcade::game::{Guess, Hangman, Rules, Secret, Verdict};
//!
//! let mut word = Hangman::new(Secret::new("Crème").unwrap(), None, Rules::solo(10));
//! assert_eq!(word.guess(Guess::Letter("e".parse().unwrap())), Ok(Verdict::Hit));
//! assert_eq!(word.tries_left(), 10);
//! ```

mod awards;
mod board;
mod clue;
mod duel;
mod guess;
mod hangman;
mod language;
mod lettering;
mod level;
mod night;
mod night_games;
mod party;
mod party_word;
mod player;
mod roster;
mod rpslk;
mod rules;
mod slip;
mod solo;
pub(crate) mod text;
mod word;

pub(crate) use awards::Award;
pub use board::{Board, Slot};
pub use clue::MAX_CLUE_CHARS;
pub(crate) use clue::check_clue;
pub use duel::{Coin, Duel, DuelPhase, Ties};
pub use guess::{Guess, Refusal, Turn, Verdict};
pub use hangman::{Hangman, Status};
pub(crate) use language::Language;
pub(crate) use level::Level;
pub(crate) use night::{Night, Pairing, Placing};
pub(crate) use night_games::{Contest, NightGames};
pub(crate) use party::{Party, PartyLength, PartyPhase, PartyRules, Secrets};
pub(crate) use party_word::PartyWord;
pub(crate) use player::Player;
pub use player::{Name, NameTooLong, Seat};
pub(crate) use roster::Roster;
pub use rpslk::{Gesture, Gestures, Length, Pick, Rpslk, Throw, Winner, compute_winner};
pub(crate) use rules::HouseRules;
pub use rules::Rules;
pub(crate) use slip::Slip;
pub(crate) use solo::{Goal, Points, Solo};
pub(crate) use word::tiles;
pub use word::{Letter, LetterError, Secret, SecretError};

#[cfg(test)]
mod tests;
