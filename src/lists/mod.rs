//! Users' word lists: bytes → a format's tables of cells → a choice of group and columns → entries.
//!
//! The reader is sure of plain layouts only. For any other it makes its best guess and gives every
//! doubt, so that the player can point at the right group and columns.

mod doubt;
mod encoding;
mod entries;
mod file;
mod formats;
mod grid;
mod groups;
mod header;
mod layout;
mod marker;
mod picker;
mod reading;
mod row;
mod separator;
mod shape;
mod table;
mod title;
mod vocabulary;
mod walk;

use std::path::Path;

pub use file::load;
pub use formats::is_catching_panics;
pub use layout::{Column, Columns, Layout};
pub use reading::*;
pub use separator::Separator;

use crate::game::Language;
use {entries::Found, entries::Wanted, shape::Shape, table::Contents};

/// Reads the list at `path`, which may be a pipe. It has at least one entry. A `language` that is
/// named overrules the file's own.
pub fn read(path: &Path, layout: &Layout, language: Language) -> Result<Reading, ReadError> {
    let reading = Document::open(path, layout, language)?.pick(layout, language);
    if reading.entries.is_empty() {
        return Err(ReadError { file: path.to_owned(), cause: Cause::NoWords(reading.into()) });
    }
    Ok(reading)
}

/// A file as tables of cells. A layout's separator, skip and encoding take effect as it is opened.
#[derive(Debug)]
pub struct Document {
    /// What a group with no name of its own is called.
    name: String,
    contents: Contents,
}

impl Document {
    pub fn open(path: &Path, layout: &Layout, language: Language) -> Result<Self, ReadError> {
        let opened = file::load(path).and_then(|bytes| Self::of(&bytes, path, layout, language));
        opened.map_err(|cause| ReadError { file: path.to_owned(), cause })
    }

    /// From the bytes of the file at `path`.
    pub fn of(
        bytes: &[u8],
        path: &Path,
        layout: &Layout,
        language: Language,
    ) -> Result<Self, Cause> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, contents: formats::open(bytes, &extension, layout, language)? })
    }

    /// What the layout's group, columns and rows give, which may be no entry at all.
    pub fn pick(&self, layout: &Layout, language: Language) -> Reading {
        let contents = &self.contents;
        let language = if language.is_named() { language } else { contents.language };
        let shapes: Vec<_> =
            contents.tables.iter().map(|table| Shape::of(table, contents, layout)).collect();
        let gather = |wanted| {
            let mut found = Found::new(wanted, layout.left_out.clone(), language);
            walk::gather(contents, &shapes, layout, &mut found);
            found
        };
        // The sheets of a workbook are separate lists, so only the first plays unasked.
        let is_workbook = contents.format == Format::Workbook;
        let mut found = gather(if is_workbook { Wanted::FirstTable } else { Wanted::All });
        let (parts, groups) = groups::named(&found.parts, contents, &self.name);
        let chosen = layout.group.as_deref().map(|typed| groups::chosen(&groups, typed));
        if let Some(chosen) = chosen.as_ref().filter(|chosen| !chosen.is_empty()) {
            found = gather(Wanted::Parts(chosen.iter().map(|&at| parts[at]).collect()));
        }
        let played: Vec<_> =
            (0..parts.len()).filter(|&at| found.parts[parts[at]].is_wanted).collect();
        let table = played.first().map_or(0, |&at| found.parts[parts[at]].table);
        let mut doubts = [&contents.doubts[..], &shapes[table].doubts].concat();
        match (&layout.group, chosen.as_deref()) {
            (Some(typed), Some([])) => doubts.push(Doubt::NoSuchGroup(typed.clone())),
            (None, _) if groups.len() > 1 => doubts.push(Doubt::SeveralGroups),
            _ => {}
        }
        doubts.extend(doubt::about_words(&found, contents));
        if doubts.iter().any(|it| matches!(it, Doubt::NoSuchGroup(_) | Doubt::NoSuchHeader(_))) {
            found.entries.clear();
        }
        Reading {
            entries: found.entries,
            skipped: found.skipped,
            language,
            groups,
            played,
            doubts,
            columns: shapes[table].columns(),
            rows: found.rows,
            format: contents.format,
            separator: contents.separator.clone(),
            skip: shapes[table].skip,
        }
    }
}

#[cfg(test)]
mod tests;
