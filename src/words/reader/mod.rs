//! Reads a word list as its author saved it: bytes → text → table → layout → entries.
//!
//! `docs/your-own-lists.md` states the rules for users.

mod bytes;
mod entries;
mod formats;
mod guess;
mod layout;
mod marker;
mod names;
mod options;
mod report;
mod table;
mod text;

use std::path::Path;

use super::Entry;
pub use layout::Layout;
pub use options::{Columns, ListOptions};
use report::Cause;
pub use report::{Doubt, ReadError, Skipped};
pub use table::Separator;

/// What a file held, and how that was decided.
#[derive(Debug)]
pub struct Reading {
    /// In file order, without duplicates, and never empty.
    pub entries: Vec<Entry>,
    /// Lines that were left out or cut short, in file order.
    pub skipped: Vec<Skipped>,
    /// The file's format, or the encoding of plain text.
    pub format: String,
    pub layout: Layout,
    pub doubt: Option<Doubt>,
}

impl Reading {
    /// Such as `UTF-8, word and clue split by commas`.
    pub fn summary(&self) -> String {
        format!("{}, {}", self.format, self.layout.describe(&self.entries))
    }
}

/// Reads the word list at `path`, which may also be a pipe.
pub fn read(path: &Path, options: &ListOptions) -> Result<Reading, ReadError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let reading = bytes::load(path).and_then(|bytes| parse(bytes, &extension, options));
    reading.map_err(|cause| ReadError::new(path, cause))
}

fn parse(bytes: Vec<u8>, extension: &str, options: &ListOptions) -> Result<Reading, Cause> {
    let file = formats::open(bytes, extension, options.encoding.as_deref())?;
    let options = options.clone().or(file.declared);
    let (layout, close_call) = guess::layout(&file.table, &options, extension);
    let (entries, skipped) = entries::collect(&file.table, &layout);
    let doubt = guess::odd_words(&entries, &skipped, &layout).or(close_call).or(file.doubt);
    if entries.is_empty() {
        return Err(skipped.last().map_or(Cause::Empty, |&last| Cause::NoWords(last, doubt)));
    }
    Ok(Reading { entries, skipped, format: file.format, layout, doubt })
}

#[cfg(test)]
mod tests;
