//! Cuts text into rows: lines with content, joined where a quoted cell runs over several.

use super::cells::{Splitter, quoted};
use super::separator::Separator;
use crate::game::{Secret, text::is_printable};
use crate::words::reader::names::names_words;

/// A quote that stays open for longer than this is a stray one.
const MAX_LINES_IN_ROW: usize = 20;

/// A row on each line. Formats that have cells of their own put tabs between them.
pub struct Table {
    pub text: String,
    pub origin: Origin,
    /// The separator that the file itself names.
    pub separator: Option<Separator>,
}

/// How much of a table was left to its author, and so has to be guessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Text,
    /// The cells are certain, but may hold titles, numbers and comments.
    Sheet,
    /// Every row is an entry.
    Program,
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// The line it starts on, counted from 1.
    pub line: u32,
    pub text: &'a str,
    pub follows_blank: bool,
    /// Letters only, as nearly every line of a long list is: there is nothing to look for.
    pub is_bare_word: bool,
}

impl Table {
    pub fn of_cells(origin: Origin) -> Self {
        Self { text: String::new(), origin, separator: Some(Separator::Tab) }
    }

    /// Adds a row to a table of cells.
    pub fn push(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let written = |cell: &str| if cell.contains('"') { quoted(cell) } else { cell.to_owned() };
        let cells =
            cells.into_iter().map(|cell| written(cell.as_ref()).replace(['\t', '\n', '\r'], " "));
        self.text += &(cells.collect::<Vec<_>>().join("\t") + "\n");
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> {
        let mut splitters: Vec<_> = Separator::OF_CSV.iter().map(Splitter::new).collect();
        let (mut rest, mut next_line) = (self.text.as_str(), 1);
        std::iter::from_fn(move || {
            let mut follows_blank = false;
            while !rest.is_empty() {
                let (line, mut text) = (next_line, rest.split('\n').next()?);
                let is_bare_word = (1..Secret::MAX_CHARS).contains(&text.len())
                    && text.chars().all(char::is_alphabetic);
                let is_blank = text.chars().all(is_padding);
                let is_row = !is_blank && (self.origin == Origin::Program || !is_comment(text));
                if is_row && !is_bare_word && text.matches('"').count() % 2 == 1 {
                    text = joined(rest, &mut splitters).unwrap_or(text);
                    next_line += text.matches('\n').count() as u32;
                }
                (rest, next_line) = (rest.get(text.len() + 1..).unwrap_or(""), next_line + 1);
                if is_row {
                    return Some(Row { line, text, follows_blank, is_bare_word });
                }
                follows_blank |= is_blank;
            }
            None
        })
    }
}

/// The row that `text` starts with, if it has cells with line breaks, and not just two stray
/// quotes with other rows between them.
fn joined<'a>(text: &'a str, splitters: &mut [Splitter]) -> Option<&'a str> {
    let (mut end, mut quotes) = (0, 0);
    text.split_inclusive('\n').take(MAX_LINES_IN_ROW).find(|line| {
        (end, quotes) = (end + line.len(), quotes + line.matches('"').count());
        quotes % 2 == 0
    })?;
    let row = text[..end].trim_end_matches('\n');
    let fits = |(separator, splitter): (&Separator, &mut Splitter)| {
        let is_spaced = separator.split(row)?.tail.starts_with(" \"");
        let is_row =
            |line: &str| separator.split(line).is_some_and(|at| at.is_tight() || is_spaced);
        let is_one_cell = |cell: &str| {
            let is_broken = cell.contains('\n');
            !is_broken || row.contains(&quoted(cell)) && !cell.lines().skip(1).any(is_row)
        };
        splitter.csv(row)?.iter().all(is_one_cell).then_some(row)
    };
    Separator::OF_CSV.iter().zip(splitters).find_map(fits)
}

/// What a spreadsheet or an editor leaves around the content of a row.
pub fn is_padding(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '"') || c.is_whitespace() || !is_printable(c)
}

fn is_comment(line: &str) -> bool {
    // A spreadsheet saves a comment with a comma in quotes.
    let line = line.trim_start().trim_start_matches('"');
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("//") || line.starts_with("```");
    };
    // In `#,Word,Clue` the sign names a column of numbers.
    let mut cells = rest.trim_start_matches(['"', ' ']).split([',', ';', '|', '\t']);
    !(cells.next() == Some("") && cells.take(4).any(names_words))
}
