//! Reads a word list as its author saved it: bytes → text → table → layout → entries.
//!
//! `docs/your-own-lists.md` states the rules for users.

mod cells;
mod columns;
mod doubt;
mod entries;
mod formats;
mod guess;
mod header;
mod layout;
mod marker;
mod report;
mod table;
mod text;
mod title;
mod vocabulary;

use std::path::Path;

pub use cells::Separator;
pub use layout::{Columns, Layout, ListOptions};
use report::Cause;
pub use report::{ReadError, Reading};

/// Reads the word list at `path`, which may also be a pipe.
pub fn read(path: &Path, options: &ListOptions) -> Result<Reading, ReadError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let reading = text::load(path).and_then(|bytes| parse(bytes, &extension, options));
    reading.map_err(|cause| ReadError { file: path.to_owned(), cause })
}

fn parse(bytes: Vec<u8>, extension: &str, options: &ListOptions) -> Result<Reading, Cause> {
    let table = formats::open(bytes, extension, options)?;
    let (layout, close_call) = guess::layout(&table, options, matches!(extension, "csv" | "tsv"));
    let language = options.language.or_else(|| table.language()).unwrap_or_default();
    let (entries, skipped) = entries::collect(&table, &layout, language);
    let doubt = doubt::odd_words(&entries, &skipped, &layout).or(close_call).or(table.doubt);
    if entries.is_empty() {
        return Err(skipped.last().map_or(Cause::Empty, |&last| Cause::NoWords(last, doubt)));
    }
    Ok(Reading { entries, skipped, format: table.format, layout, language, doubt })
}

#[cfg(test)]
mod tests;
