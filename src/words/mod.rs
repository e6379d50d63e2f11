//! Where words come from: packs, the dictionary, the daily word and challenge codes.

pub mod challenge;
pub mod daily;
pub mod dictionary;
mod difficulty;
mod entry;
mod list;
mod packs;
mod screen_keys;
mod suggestions;
pub mod vocabulary;

pub use entry::Entry;
pub use list::{WordList, fingerprint};
pub use packs::Pack;
pub use screen_keys::ScreenKeys;
pub use suggestions::easy_words;
pub use vocabulary::Vocabulary;
