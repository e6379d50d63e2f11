//! The rows of a text or a table, with their line numbers.

use super::vocabulary::*;

pub const MAX_COLUMNS: usize = 1 << 14;
const SAMPLED_ROWS: usize = 1000;
const SAMPLED_BYTES_IN_ROW: usize = 2000;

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
