//! Users' word lists: bytes → a format's tables of cells → a choice of group and columns → entries.
//!
//! The reader is sure of plain layouts only. For any other it makes its best guess and gives every
//! doubt, so that the player can point at the right group and columns.
//!
//! `formats` makes the tables, `plan` judges each from its first rows, and `pick` follows the plan.

mod doubt;
mod encoding;
mod entries;
mod file;
mod formats;
mod groups;
mod header;
mod layout;
mod marker;
mod pick;
mod plan;
mod reading;
mod separator;
mod table;
mod title;
mod vocabulary;

use std::path::Path;

pub use file::load;
pub use formats::is_catching_panics;
pub use layout::{Column, Columns, ListLayout};
pub use reading::*;
pub use separator::Separator;

use crate::game::Language;
use {entries::Entries, pick::EntryPicker, plan::TablePlan, table::Contents};

/// Reads the list at `path`, which may be a pipe. It has at least one entry. A `language` that is
/// named overrules the file's own.
pub fn read(path: &Path, layout: &ListLayout, language: Language) -> Result<Reading, ReadError> {
    let reading = Document::open(path, layout, language)?.pick(layout, language);
    if reading.entries.is_empty() {
        return Err(ReadError { file: path.to_owned(), cause: Cause::NoWords(reading.into()) });
    }
    Ok(reading)
}

/// A file as tables of cells. A layout's separator and encoding take effect as it is opened.
#[derive(Debug)]
pub struct Document {
    contents: Contents,
}

impl Document {
    pub fn open(path: &Path, layout: &ListLayout, language: Language) -> Result<Self, ReadError> {
        let opened = file::load(path).and_then(|bytes| Self::of(&bytes, path, layout, language));
        opened.map_err(|cause| ReadError { file: path.to_owned(), cause })
    }

    /// From the bytes of the file at `path`.
    pub fn of(
        bytes: &[u8],
        path: &Path,
        layout: &ListLayout,
        language: Language,
    ) -> Result<Self, Cause> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut contents = formats::open(bytes, &extension, layout, language)?;
        for table in contents.tables.iter_mut().filter(|table| table.name.is_empty()) {
            table.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        Ok(Self { contents })
    }

    /// What the layout's group, columns and rows give, which may be no entry at all.
    pub fn pick(&self, layout: &ListLayout, language: Language) -> Reading {
        let contents = &self.contents;
        let language = if language.is_named() { language } else { contents.language };
        let plans: Vec<_> =
            contents.tables.iter().map(|table| TablePlan::of(table, contents, layout)).collect();
        // With the number of groups that had been met by the end of each table.
        let gather = |wanted: Option<&[&Group]>| {
            let (mut found, mut ends) = (Entries::new(wanted, layout, language), Vec::new());
            for (table, plan) in contents.tables.iter().zip(&plans) {
                EntryPicker { found: &mut found, contents, layout, table, plan }.pick();
                ends.push(found.groups.len());
            }
            (found, ends)
        };
        let (mut found, ends) = gather(None);
        let mut groups = std::mem::take(&mut found.groups);
        if contents.format == Format::Json {
            // Its keys come sorted as text, which puts Week 10 before Week 2.
            groups.sort_by_cached_key(|group| vocabulary::label(&group.name));
        }
        let first_sheet = ends.iter().copied().find(|&end| end > 0).unwrap_or(0);
        let played: Vec<_> = match &layout.group {
            Some(typed) => groups::chosen(&groups, typed),
            // The sheets of a workbook are separate lists, so only the first plays unasked.
            None if contents.format == Format::Workbook => (0..first_sheet).collect(),
            None => (0..groups.len()).collect(),
        };
        if played.len() < groups.len() {
            found = gather(Some(&Vec::from_iter(played.iter().map(|&at| &groups[at])))).0;
        }
        let plan = &plans[played.first().map_or(0, |at| ends.partition_point(|end| end <= at))];

        let mut doubts =
            [contents.doubts.clone(), doubt::about_layout(plan, contents, layout)].concat();
        match &layout.group {
            Some(typed) if played.is_empty() => doubts.push(Doubt::NoSuchGroup(typed.clone())),
            None if groups.len() > 1 => doubts.push(Doubt::SeveralGroups),
            _ => {}
        }
        doubts.extend(doubt::about_words(&found, contents));
        if doubts.iter().any(|doubt| matches!(doubt, Doubt::NoSuchHeader(_))) {
            found.entries.clear();
        }
        Reading {
            entries: found.entries,
            skipped: found.skipped,
            language,
            groups,
            played,
            doubts,
            columns: plan.described_columns(),
            rows: found.rows,
            format: contents.format,
            separator: contents.separator.clone(),
            skip: plan.skip,
        }
    }
}

#[cfg(test)]
mod tests;
