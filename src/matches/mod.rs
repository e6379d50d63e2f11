//! A match in progress: the rules, who sits where, and the computer's moves.
//!
//! A match holds every move that was made, so it is all that a save needs. A series of
//! matches sits beside the one in play, and is told how each ended.

mod choices;
mod duel;
mod guesser;
mod lineup;
mod night;
mod notes;
mod party;
mod rng;
mod rpslk;
mod run;
mod series;
mod solo;
mod view;
mod word_games;
mod word_match;

pub use choices::*;
pub use duel::DuelMatch;
pub use guesser::{review, solve};
pub use lineup::{Lineup, LineupError, Player, Reseating, SeatError, Seats};
pub use night::Night;
pub use notes::MatchNotes;
pub use party::PartyMatch;
pub use rng::GameRng;
pub use rpslk::RpslkMatch;
pub use run::{PlayedWord, Run};
pub use series::Series;
pub use solo::SoloMatch;
pub use view::{Heading, Kind, Match, MatchView, Outcome, Title};
pub use word_match::{ComputerTurn, Need, WordMatch};

#[cfg(test)]
pub mod tests;
