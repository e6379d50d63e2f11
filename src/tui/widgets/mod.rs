//! The arcade's ratatui widgets. Each draws the largest form of itself that fits its area.

mod banner;
mod calendar;
mod confetti;
mod drawing;
mod fields;
mod footer;
mod gallows;
mod hangman_board;
mod icon;
mod keyboard;
mod panel;
mod picker;
mod poster;
mod scoreboard;
mod scores;
mod status;
mod text_field;
mod word_tiles;

pub use banner::Banner;
pub use calendar::Calendar;
pub use confetti::Confetti;
pub use drawing::{Drawing, Subject};
pub use fields::{FieldRow, Fields};
pub use footer::Footer;
pub use gallows::Gallows;
pub use hangman_board::HangmanBoard;
pub use icon::Icon;
pub use keyboard::Keyboard;
pub use panel::{chart_height, panel, panel_with_side, panels, row_pitch, table};
pub use picker::{Picker, justified};
pub use poster::Poster;
pub use scoreboard::{Scoreboard, Section, mark};
pub use scores::{Score, Scores};
pub use status::{News, StatusPane};
pub use text_field::{SecretField, TextField};
pub use word_tiles::WordTiles;
