//! Users' word lists. A few general rules read one, and the result is either plain or doubted.
//!
//! `formats` turns bytes into tables of cells, `outline` finds their headings and headers, `items`
//! takes words from the columns, `groups` says which are wanted, `entries` gathers those, and
//! `doubts` checks that they are plain.

mod columns;
mod doubts;
mod entries;
mod formats;
mod groups;
mod items;
mod layout;
mod names;
mod outline;
mod reading;
mod separator;
mod shape;
mod table;

use std::{fs::File, io::ErrorKind, io::Read, path::Path};

pub use {formats::is_catching_panics, groups::ALL_GROUPS, names::NOTICE};
pub use {layout::*, reading::*, separator::Separator};

use crate::game::Language;

/// The bytes of a file, which may be a pipe with no end.
pub fn load(path: &Path) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    let read = |file: File| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    match File::open(path).and_then(read).map_err(|error| error.kind()) {
        Ok(..=MAX_BYTES) => Ok(bytes),
        Ok(_) => Err(if bytes[0] == 0 { Cause::Binary } else { Cause::TooLarge }),
        Err(_) if path.is_dir() => Err(Cause::Folder),
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Err(Cause::Missing),
        Err(kind) => Err(Cause::Unreadable(kind)),
    }
}

/// The list at `path`, with at least one entry.
pub fn read(path: &Path, layout: &ListLayout, language: Language) -> Result<Reading, ReadError> {
    let refuse = |cause| ReadError { file: path.to_owned(), cause };
    let document = load(path).and_then(|bytes| Document::of(&bytes, path, layout, language));
    match document.map_err(refuse)?.pick(layout, language) {
        reading if reading.entries.is_empty() => Err(refuse(Cause::NoWords(reading.into()))),
        reading => Ok(reading),
    }
}

/// A file as tables of cells. A layout's separator and encoding take effect as it is opened.
#[derive(Debug)]
pub struct Document(table::Contents);

impl Document {
    /// A language that is `named` overrules the file's own, here and in [`Self::pick`].
    pub fn of(
        bytes: &[u8],
        path: &Path,
        layout: &ListLayout,
        named: Language,
    ) -> Result<Self, Cause> {
        let mut contents = formats::open(bytes, path, layout)?;
        contents.language = if named.is_named() { named } else { contents.language };
        Ok(Self(contents))
    }

    /// What the layout's group, columns and rows give, which may be no entry at all.
    pub fn pick(&self, layout: &ListLayout, named: Language) -> Reading {
        let language = if named.is_named() { named } else { self.0.language };
        entries::gather(items::Items::of(&self.0, layout), language)
    }
}

#[cfg(test)]
mod tests;
