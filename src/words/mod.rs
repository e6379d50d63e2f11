//! Where words come from: packs, the dictionary, users' lists, the daily word and challenge codes.

mod alphabet;
pub mod challenge;
pub mod daily;
pub mod dictionary;
mod difficulty;
mod entry;
mod list;
mod packs;
pub mod reader;

pub use alphabet::Alphabet;
pub use entry::Entry;
pub use list::{Deal, WordList, fingerprint};
pub use packs::Pack;
