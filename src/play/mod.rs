//! A game in progress: its set-up, its moves, and what it needs next.
//!
//! One [`Play`] stands between the rules and everything else, for a single word as for a whole
//! night. Dealt words and the computer's choices are moves too, so a replay runs no bot and opens
//! no file. Players are numbered in order of arrival, and have no names here.

mod computer;
mod guesser;
mod moves;
mod reading;
mod results;
mod setup;
mod state;

pub use computer::Opponent;
pub use guesser::{review, solve, warm_up};
pub use moves::{Move, Need, Played};
pub use results::{CHART_BARS, Kind, Outcome, PlayerResult};
pub use setup::{ListFacts, Mode, Setup, Source, Words};
pub use state::{Play, Stage};

#[cfg(test)]
pub mod tests;
