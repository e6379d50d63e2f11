//! A match in progress: the rules, who sits where, and the computer's moves.
//!
//! A match holds every move that was made, so it is all that a save needs. A series of
//! matches sits beside the one in play, and is told how each ended.

mod duel;
mod guesser;
mod night;
mod rng;
mod rpslk;
mod run;
mod series;
mod setup;
mod solo;
mod view;

pub use duel::{ComputerTurn, DuelMatch, Need};
pub use guesser::{review, solve};
pub use night::{Night, NightError, NightSetup};
pub use rng::GameRng;
pub use rpslk::RpslkMatch;
pub use run::{Goal, PlayedWord, Run, RunSetup};
pub use series::Series;
pub use setup::{DuelSetup, RpslkSetup, Seats, Setup, SoloSetup, Source};
pub use solo::SoloMatch;
pub use view::{CHART_BARS, Kind, Match, MatchView, Outcome};

#[cfg(test)]
mod tests;
