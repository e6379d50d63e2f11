//! What every format yields: tables of cells, which know nothing of words or clues.

use std::iter::repeat_n;

use super::reading::{Cause, Doubt, Format, MAX_BYTES, MAX_CELLS};
use super::{names::label, separator::Separator, shape::*};
use crate::game::Language;

#[derive(Debug, Default)]
pub struct Contents {
    pub tables: Vec<Table>,
    pub format: Format,
    pub separator: Option<Separator>,
    pub is_spreadsheet: bool,
    pub language: Language,
    pub doubts: Vec<(u32, Doubt)>,
    /// What the whole file has spent of its budget.
    bytes: usize,
    cells: usize,
    /// The row and column of the last cell, counted from 0.
    end: (u32, usize),
}

/// A sheet, a list in JSON, or a whole file.
#[derive(Debug)]
pub struct Table {
    pub name: String,
    /// Whether the format says that the first row names the columns.
    pub has_header: bool,
    /// A line for each row, with tabs between the cells. One string keeps a long list small.
    pub text: String,
}

impl Contents {
    /// Whether people write this format, so that it may have titles, bullets and comments.
    pub fn is_typed(&self) -> bool {
        matches!(self.format, Format::Text(_) | Format::Markdown | Format::Workbook)
    }

    /// Judging a table takes about as long as reading a hundred cells.
    pub fn start_table(&mut self, name: &str, has_header: bool) -> Result<(), Cause> {
        self.tables.push(Table { name: cut(name, 100).into(), has_header, text: String::new() });
        (self.end, self.cells) = ((0, 0), self.cells + 100);
        self.put(0, 0, "")
    }

    /// Adds `text` to a cell of the last table. Cells come in order, with empty ones in the gaps.
    pub fn put(&mut self, row: u32, column: usize, text: &str) -> Result<(), Cause> {
        let down = row.saturating_sub(self.end.0) as usize;
        let across = if down > 0 { column } else { column.saturating_sub(self.end.1) };
        self.bytes += down + text.len();
        // A cell such as `cat, dog, owl` may give a word for each comma.
        self.cells += across.max(1) + text.matches(',').count();
        if self.bytes > MAX_BYTES || self.cells > MAX_CELLS {
            return Err(Cause::TooLarge);
        }
        self.end = (row.max(self.end.0), column);
        let table = &mut self.tables.last_mut().ok_or(Cause::Malformed)?.text;
        table.extend(repeat_n('\n', down).chain(repeat_n('\t', across)));
        table.extend(text.chars().map(|c| if matches!(c, '\t' | '\n' | '\r') { ' ' } else { c }));
        Ok(())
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
        cut(self.text, 2000).trim_matches(is_padding)
    }

    pub fn cells(&self) -> Vec<&'a str> {
        self.text.split('\t').collect()
    }

    pub fn is_lone(&self) -> bool {
        !self.content().contains('\t')
    }

    /// A note to oneself, or a worksheet's `Name: ____`. In `#,Word,Clue` the sign is a cell.
    pub fn is_comment(&self) -> bool {
        let (text, cells) = (self.content(), ["#,", "#;", "#\t", "# \t", "# |", "#N/A"]);
        let starts_with = |marks: &[&str]| marks.iter().any(|mark| text.starts_with(mark));
        let is_form = text.ends_with("__") && text.split("__").take(1).all(|it| words(it) < 2);
        starts_with(&["#", "//", "```"]) && !starts_with(&cells) || is_form && is_capitalised(text)
    }

    /// A comment that heads nothing, as `## Pets` and `# Week 3` do.
    pub fn is_remark(&self) -> bool {
        let name = self.content().trim_start_matches(['#', ' ']);
        self.is_comment() && !self.content().starts_with("##") && label(name).is_none()
    }
}

/// The lines of `text` that are neither blank nor the `|---|` of a table.
pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let mut previous = 0;
    let lines = text.split('\n').zip(1..).filter(|(text, _)| !text.chars().all(is_padding));
    let lines = lines
        .filter(|(text, _)| !text.starts_with('\t') || !text.contains("--") || has_letter(text));
    lines.map(move |(text, line)| Row {
        line,
        text,
        follows_blank: line > std::mem::replace(&mut previous, line) + 1,
    })
}

/// The first rows that are no rules or comments, from which a layout is judged.
pub fn sample<'a>(rows: impl Iterator<Item = Row<'a>>) -> Vec<Row<'a>> {
    let has_content = |row: &Row| row.text.contains(char::is_alphanumeric) && !row.is_comment();
    rows.filter(has_content).take(500).collect()
}
