//! What every format yields: tables of cells, which know nothing of words or clues.

use std::iter::repeat_n;

use super::reading::{Doubt, Format};
use super::{layout::Columns, marker::Markers, separator::Separator, vocabulary::*};
use crate::game::Language;

pub const MAX_COLUMNS: usize = 1 << 14;
const SAMPLED_ROWS: usize = 1000;
const SAMPLED_BYTES_IN_ROW: usize = 2000;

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

#[derive(Clone, Copy, Default)]
pub struct Row<'a> {
    /// The line it starts on, counted from 1.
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

    pub fn is_comment(&self) -> bool {
        // A spreadsheet saves a comment with a comma in quotes.
        let text = self.text.trim_start().trim_start_matches('"');
        // In `#,Word,Clue` the sign names a column of numbers.
        let cells = || text.split([',', ';', '|', '\t']).map(|cell| cell.trim_matches(is_padding));
        let is_table = |first| {
            is_in(FAILED_FORMULAS, first) || first == "#" && cells().take(5).any(names_words)
        };
        let is_hash = text.starts_with('#') && !cells().take(1).any(is_table);
        is_hash || text.starts_with("//") || text.starts_with("```")
    }
}

/// The rows that are not blank. `whole` gives a row from its first line and the text from there on.
pub fn rows<'a>(
    mut rest: &'a str,
    mut whole: impl FnMut(&'a str, &'a str) -> &'a str,
) -> impl Iterator<Item = Row<'a>> {
    let mut next_line = 1;
    std::iter::from_fn(move || {
        let expected = next_line;
        loop {
            let (line, first) = (next_line, rest.split_terminator('\n').next()?);
            let text = whole(first, rest);
            next_line += 1 + text[first.len()..].matches('\n').count() as u32;
            rest = rest.get(text.len() + 1..).unwrap_or("");
            if !text.chars().all(is_padding) {
                return Some(Row { line, text, follows_blank: line > expected });
            }
        }
    })
}

/// The first rows, cut short, from which a layout is judged.
pub fn sample<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    let rows = rows.take(SAMPLED_ROWS);
    rows.map(|row| Row { text: cut(row.text, SAMPLED_BYTES_IN_ROW), ..row }).collect()
}

/// What a `# language: es` line near the top names.
pub fn declared_language(text: &str) -> Language {
    let mut top = text.split(['\n', '\r']).take(40).map(|line| line.trim_matches(is_padding));
    let named = top.find(|line| line.starts_with('#') && name(line).starts_with("language "));
    named.and_then(|line| line.split_once(':')?.1.parse().ok()).unwrap_or_default()
}
