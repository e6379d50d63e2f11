//! A terminal arcade: Hangman Duel, Solo Hangman and Rock, Paper, Scissors, Lizard, Spock.
//!
//! [`game`] holds the rules, and [`run`] is the `arcade` program.

// Each module imports only from those to its right.
//
//   cli → tui, plain → wording → session, terminal → store → play → bot, lists → words → game

mod bot;
mod cli;
pub mod game;
mod lists;
mod plain;
mod play;
mod session;
mod store;
mod terminal;
mod tui;
mod wording;
mod words;

pub use cli::run;
