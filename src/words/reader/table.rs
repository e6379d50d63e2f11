//! Any file as rows: lines with content, joined where a quoted cell runs over several.

use super::cells::{Separator, Splitter, quoted};
use super::{layout::ListOptions, report::Doubt, vocabulary::*};
use crate::game::Language;

/// A quote that stays open for longer than this is a stray one.
const MAX_LINES_IN_ROW: usize = 20;

#[derive(Default)]
pub struct Table {
    /// A row on each line. Formats that have cells of their own put tabs between them.
    pub text: String,
    pub format: String,
    pub origin: Origin,
    /// What the file says about itself.
    pub declared: ListOptions,
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Text,
    /// The cells are certain, but may hold titles, numbers and comments.
    Sheet,
    /// Every row is an entry.
    Program,
}

#[derive(Clone, Copy)]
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
}

impl Table {
    pub fn of_cells(format: &str, origin: Origin) -> Self {
        let skip = (origin == Origin::Program).then_some(0);
        let declared = ListOptions { separator: Some(Separator::Tab), skip, ..Default::default() };
        Self { format: format.to_owned(), origin, declared, ..Self::default() }
    }

    /// Adds a row to a table of cells.
    pub fn push(&mut self, cells: impl IntoIterator<Item = String>) {
        let cells = cells.into_iter().map(|cell| cell.replace(['\t', '\n', '\r'], " "));
        let cells = cells.map(|cell| if cell.contains('"') { quoted(&cell) } else { cell });
        self.text += &(cells.collect::<Vec<_>>().join("\t") + "\n");
    }

    /// What the format declares, or else a `# language: es` line near the top.
    pub fn language(&self) -> Option<Language> {
        let mut top = self.text.lines().take(20).map(|line| line.trim_matches(is_padding));
        let named = top.find(|line| line.starts_with('#') && name(line).starts_with("language "));
        self.declared.language.or_else(|| named?.split_once(':')?.1.parse().ok())
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut splitters: Vec<_> = Separator::OF_CSV.iter().map(Splitter::new).collect();
        let (mut rest, mut next_line) = (self.text.as_str(), 1);
        std::iter::from_fn(move || {
            let mut follows_blank = false;
            loop {
                let (line, mut text) = (next_line, rest.split_terminator('\n').next()?);
                let is_blank = text.chars().all(is_padding);
                let is_row = !is_blank && (self.origin == Origin::Program || !is_comment(text));
                if is_row && text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 {
                    text = splitters.iter_mut().find_map(|csv| joined(rest, csv)).unwrap_or(text);
                    next_line += text.matches('\n').count() as u32;
                }
                (rest, next_line) = (rest.get(text.len() + 1..).unwrap_or(""), next_line + 1);
                if is_row {
                    return Some(Row { line, text, follows_blank });
                }
                follows_blank |= is_blank;
            }
        })
    }
}

/// The first row of `text`, unless its quotes are stray ones with other rows between them.
fn joined<'a>(text: &'a str, splitter: &mut Splitter) -> Option<&'a str> {
    let (mut end, mut quotes, separator) = (0, 0, splitter.separator);
    text.split_inclusive('\n').take(MAX_LINES_IN_ROW).find(|line| {
        (end, quotes) = (end + line.len(), quotes + line.matches('"').count());
        quotes % 2 == 0
    })?;
    let row = text[..end].trim_end_matches('\n');
    let is_spaced = separator.split(row)?.tail.starts_with(" \"");
    let is_row = |line: &str| separator.split(line).is_some_and(|at| at.is_tight() || is_spaced);
    let is_one = |cell: &str| row.contains(&quoted(cell)) && !cell.lines().skip(1).any(is_row);
    splitter.csv(row)?.iter().filter(|cell| cell.contains('\n')).all(is_one).then_some(row)
}

fn is_comment(line: &str) -> bool {
    // A spreadsheet saves a comment with a comma in quotes.
    let line = line.trim_start().trim_start_matches('"');
    // In `#,Word,Clue` the sign names a column of numbers.
    let mut cells = line.split([',', ';', '|', '\t']).map(|cell| cell.trim_matches(is_padding));
    let is_header = || cells.next() == Some("#") && cells.take(4).any(names_words);
    line.starts_with("//") || line.starts_with("```") || (line.starts_with('#') && !is_header())
}
