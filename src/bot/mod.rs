//! The computer's play, and the review of a player's. All of it is pure.
//!
//! The guesser is handed a `Board` and the predictor finished throws, so neither can see a secret.

pub mod hangman;
pub mod rpslk;
pub mod shifty;
