//! Reads a word list as its author saved it.
//!
//! Bytes are loaded, decoded and cut into rows. The first rows decide the [`layout`], and one
//! pass then collects the entries. `docs/your-own-lists.md` states the rules for users.

mod cells;
mod columns;
mod encoding;
mod entries;
mod error;
mod header;
mod layout;
mod load;
mod marker;
mod report;
mod rows;
mod runs;
mod scan;
mod seen;
mod separator;
mod title;

use std::path::Path;

use super::Entry;
use error::Cause;
pub use error::ReadError;
use layout::Layout;
pub use report::{Format, Skipped};

/// What a file held, and how that was decided.
#[derive(Debug)]
pub struct Reading {
    /// In file order, without duplicates, and never empty.
    pub entries: Vec<Entry>,
    /// Lines that were left out or cut short, in file order.
    pub skipped: Vec<Skipped>,
    pub format: Format,
}

/// Reads the word list at `path`, which may also be a pipe.
pub fn read(path: &Path) -> Result<Reading, ReadError> {
    let from_spreadsheet = path
        .extension()
        .is_some_and(|ending| ["csv", "tsv"].iter().any(|own| ending.eq_ignore_ascii_case(own)));
    load::file(path)
        .and_then(|bytes| parse(bytes, from_spreadsheet))
        .map_err(|cause| ReadError::new(path, cause))
}

fn parse(bytes: Vec<u8>, from_spreadsheet: bool) -> Result<Reading, Cause> {
    let (text, encoding) = encoding::decode(bytes)?;
    let text = rows::without_colours(rows::with_plain_line_ends(text));
    let (declared, rows) = rows::of(&text);
    let layout = Layout::of(rows.clone(), declared, from_spreadsheet);
    let (entries, skipped) = scan::entries(rows, &layout).finish();
    if entries.is_empty() {
        return Err(skipped.last().map_or(Cause::Empty, |&last| Cause::NoWords(last)));
    }
    let format = Format::new(encoding, layout.shape, &entries);
    Ok(Reading { entries, skipped, format })
}

#[cfg(test)]
mod tests;
