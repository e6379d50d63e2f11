//! The rules of the three games: no I/O, no clock and no global randomness.
//!
//! A caller sends a move and gets back what happened, or a typed refusal.
//!
//! ```
//! use gallows_arcade::game::{Guess, Hangman, Rules, Secret, Verdict};
//!
//! let mut word = Hangman::new(Secret::new("Crème")?, None, Rules::solo(10, false));
//! assert_eq!(word.guess(Guess::Letter("e".parse()?))?, Verdict::Hit);
//! assert_eq!(word.tries_left(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
pub(crate) mod score;
mod slip;
pub(crate) mod text;
mod word;

pub use board::{Board, Slot};
pub(crate) use clue::{ClueError, MAX_CLUE_CHARS, check_clue};
pub(crate) use duel::Ties;
pub use duel::{Coin, Duel, DuelPhase};
pub use guess::{Guess, Refusal, Turn, Verdict};
pub use hangman::{Hangman, Status};
pub(crate) use language::Language;
pub(crate) use lettering::Lettering;
pub(crate) use level::Level;
pub(crate) use night::{NightEvent, Placing, RoundRobin};
pub(crate) use night_games::{Contest, NightGames, PartyRules, Secrets};
pub(crate) use party::{Party, PartyMove, WordPhase};
pub(crate) use party_word::PartyWord;
pub use player::{Name, NameError, Players, Seat};
pub(crate) use roster::{Roster, Unseated};
pub use rpslk::{Gesture, Gestures, Length, Pick, Rpslk, Throw, Winner, compute_winner};
pub(crate) use rules::HouseRules;
pub use rules::Rules;
pub(crate) use slip::{Slip, WordSlip};
pub(crate) use word::tiles;
pub use word::{Letter, LetterError, Secret, SecretError};

#[cfg(test)]
mod tests;
