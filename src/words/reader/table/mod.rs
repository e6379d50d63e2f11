//! A file as rows, and the ways to cut a row into cells.

mod cells;
mod rows;
mod separator;

pub(super) use cells::{Splitter, unquoted_word};
pub(super) use rows::{Origin, Row, Table, is_padding};
pub use separator::Separator;
pub(super) use separator::{Split, first_split, lone_split, words};
