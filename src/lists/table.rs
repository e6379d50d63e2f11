//! What every format yields: tables of cells, which know nothing of words or clues.

use std::iter::repeat_n;

use super::reading::{Doubt, Format};
use super::row::{Row, rows};
use super::{layout::Columns, marker::Markers, separator::Separator, vocabulary::*};
use crate::game::Language;

#[derive(Debug, Default)]
pub struct Contents {
    pub tables: Vec<Table>,
    pub format: Format,
    /// What the cells of a text were split by.
    pub separator: Option<Separator>,
    /// Whether a row of one cell may hold a clue too, written in a way of its own.
    pub is_loose: bool,
    pub language: Language,
    pub columns: Option<Columns>,
    pub doubts: Vec<Doubt>,
}

impl Contents {
    pub fn of(format: Format, tables: Vec<Table>) -> Self {
        Self { format, tables, ..Self::default() }
    }

    /// Whether people write this format, so that it may have comments.
    pub fn is_typed(&self) -> bool {
        matches!(self.format, Format::Text(_) | Format::Markdown | Format::Workbook)
    }
}

/// A sheet, a list in JSON, or a whole file.
#[derive(Debug, Default)]
pub struct Table {
    pub name: String,
    /// The last line of its titles and header.
    pub skip: u32,
    pub markers: Markers,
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

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        rows(&self.text, |line, _| line)
    }
}

/// What a `# language: es` line near the top names.
pub fn declared_language(text: &str) -> Language {
    let mut top = text.split(['\n', '\r']).take(40).map(|line| line.trim_matches(is_padding));
    let named = top.find(|line| line.starts_with('#') && name(line).starts_with("language "));
    named.and_then(|line| line.split_once(':')?.1.parse().ok()).unwrap_or_default()
}
