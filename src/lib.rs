//! A terminal arcade: Hangman Duel, Solo Hangman and Rock, Paper, Scissors, Lizard, Spock.
//!
//! [`game`] holds the rules, and [`run`] is the `arcade` program.

// Each module imports only from those below it.
//
//   cli  →  tui, plain  →  session, console, wording  →  store  →  play  →  bot, words  →  game

mod bot;
mod cli;
mod console;
pub mod game;
mod plain;
mod play;
mod session;
mod store;
mod tui;
mod wording;
mod words;

pub use cli::run;
