//! What every format yields: tables of cells, which know nothing of words or clues.

use std::iter::repeat_n;

use super::reading::{Doubt, Format};
use super::{layout::Columns, separator::Separator, vocabulary::*};
use crate::game::Language;

pub const MAX_COLUMNS: usize = 1 << 14;
/// A layout is judged from this many rows.
pub const SAMPLED_ROWS: usize = 1000;

#[derive(Debug, Default)]
pub struct Contents {
    pub tables: Vec<Table>,
    pub format: Format,
    /// What the cells of a text were split by.
    pub separator: Option<Separator>,
    pub is_spreadsheet: bool,
    pub language: Language,
    /// Where the format itself says which columns hold the word and the clue.
    pub columns: Option<Columns>,
    pub doubts: Vec<Doubt>,
}

impl Contents {
    pub fn of(format: Format, tables: Vec<Table>) -> Self {
        Self { format, tables, ..Self::default() }
    }

    /// What stood between the cells, if a clue could hold it too.
    pub fn delimiter(&self) -> Option<&str> {
        self.separator.as_ref()?.delimiter().filter(|&it| it != "\t")
    }

    /// Whether people write this format, so that it may have titles, bullets and comments.
    pub fn is_typed(&self) -> bool {
        matches!(self.format, Format::Text(_) | Format::Markdown | Format::Workbook)
    }
}

/// A sheet, a list in JSON, or a whole file.
#[derive(Debug, Default)]
pub struct Table {
    pub name: String,
    /// Whether the format says that the first row names the columns.
    pub has_header: bool,
    /// Each row on its own line, with tabs between cells. One string keeps a long list small.
    pub text: String,
    /// The row and column of the last cell, counted from 0.
    pub end: (u32, usize),
}

impl Table {
    /// Adds `text` to a cell. Cells come in order, and the gaps between them are empty.
    pub fn put(&mut self, row: u32, column: usize, text: &str) {
        if row > self.end.0 {
            self.text.extend(repeat_n('\n', (row - self.end.0) as usize));
            self.end = (row, 0);
        }
        self.text.extend(repeat_n('\t', column.saturating_sub(self.end.1)));
        self.end.1 = column.max(self.end.1);
        let is_plain = !text.bytes().any(|byte| matches!(byte, b'\t' | b'\n' | b'\r'));
        let text = if is_plain { text } else { &text.replace(['\t', '\n', '\r'], " ") };
        self.text += text;
    }
}

#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    /// Counted from 1.
    pub line: u32,
    pub text: &'a str,
    pub follows_blank: bool,
}

impl<'a> Row<'a> {
    pub fn content(&self) -> &'a str {
        self.text.trim_matches(is_padding)
    }

    pub fn cells(&self) -> Vec<&'a str> {
        self.text.split('\t').take(MAX_COLUMNS).collect()
    }
}

/// The lines of `text` that are not blank.
pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let mut previous = 0;
    let lines = text.split('\n').zip(1..).filter(|(text, _)| !text.chars().all(is_padding));
    lines.map(move |(text, line)| {
        let follows_blank = line > previous + 1;
        previous = line;
        Row { line, text, follows_blank }
    })
}

/// The first rows, cut short.
pub fn sample<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    rows.take(SAMPLED_ROWS).map(|row| Row { text: cut(row.text, 2000), ..row }).collect()
}
