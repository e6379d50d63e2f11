//! The pieces that screens are built from.

pub mod art;
pub mod board;
pub mod chart;
pub mod field;
pub mod footer;
pub mod gallows;
pub mod guess_pad;
pub mod hands;
pub mod interlude;
pub mod keyboard;
pub mod list;
pub mod scoreboard;
pub mod secret_field;
pub mod text;
pub mod word_row;
