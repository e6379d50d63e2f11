//! A match in progress: the rules, who sits where, and the computer's moves.
//!
//! A match holds every move that was made, so it is all that a save needs. A series of
//! matches sits beside the one in play, and is told how each ended.

mod choices;
mod duel;
mod guesser;
mod lineup;
mod night;
mod rng;
mod rpslk;
mod run;
mod series;
mod solo;
mod view;

pub use choices::*;
pub use duel::{ComputerTurn, DuelMatch, Need};
pub use guesser::{review, solve};
pub use lineup::{Lineup, LineupError, Player, Seats};
pub use night::Night;
pub use rng::GameRng;
pub use rpslk::RpslkMatch;
pub use run::{PlayedWord, Run};
pub use series::Series;
pub use solo::SoloMatch;
pub use view::{CHART_BARS, Heading, Kind, Match, MatchView, Outcome, Title};

#[cfg(test)]
pub mod tests;
