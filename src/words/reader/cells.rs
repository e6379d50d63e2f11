//! What stands between a word and its clue, and how it cuts a row into cells.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Terminator};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use self::Separator::*;
use super::vocabulary::words;

/// Shown by a name such as `commas`, and parsed from that, from `comma`, or from the text itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Separator {
    #[strum(to_string = "nothing", serialize = "none", serialize = "")]
    Nothing,
    #[strum(to_string = "tabs", serialize = "tab", serialize = "\t", serialize = "\\t")]
    Tab,
    #[strum(to_string = "semicolons", serialize = "semicolon", serialize = ";")]
    Semicolon,
    #[strum(to_string = "bars", serialize = "bar", serialize = "pipe", serialize = "|")]
    Bar,
    #[strum(to_string = "commas", serialize = "comma", serialize = ",")]
    Comma,
    #[strum(to_string = "dashes", serialize = "dash")]
    Dash,
    #[strum(to_string = "equals signs", serialize = "equals")]
    Equals,
    #[strum(to_string = "colons", serialize = "colon")]
    Colon,
    /// Columns lined up with the space bar.
    #[strum(to_string = "spaces")]
    Spaces,
    #[strum(to_string = "single spaces", serialize = "space", serialize = " ")]
    Space,
    #[strum(default, to_string = "{0:?}")]
    Text(String),
}

/// A row cut at the first separator that is not inside a quoted word.
#[derive(Clone, Copy)]
pub struct Split<'a> {
    pub separator: &'a Separator,
    pub head: &'a str,
    pub tail: &'a str,
}

impl Separator {
    /// Those to offer a player. Where they are guessed, earlier ones win ties.
    pub const USUAL: &[Self] =
        &[Tab, Semicolon, Bar, Comma, Dash, Equals, Colon, Spaces, Space, Nothing];
    pub(super) const GUESSED: &[Self] = Self::USUAL.split_at(8).0;
    pub(super) const OF_CSV: &[Self] = Self::USUAL.split_at(4).0;

    /// The text between cells, for the separators that make any number of columns.
    pub fn delimiter(&self) -> Option<&str> {
        match self {
            Tab => Some("\t"),
            Semicolon => Some(";"),
            Bar => Some("|"),
            Comma => Some(","),
            Space => Some(" "),
            Text(text) => Some(text),
            Nothing | Dash | Equals | Colon | Spaces => None,
        }
    }

    pub fn split<'a>(&'a self, row: &'a str) -> Option<Split<'a>> {
        let quoted_word = row.trim_start().strip_prefix('"').and_then(|row| row.split_once('"'));
        let rest = quoted_word.map_or(row, |(_, rest)| rest);
        rest.char_indices().find_map(|(at, c)| {
            let (head, from) = row.split_at(row.len() - rest.len() + at);
            let tail = from.strip_prefix(self.delimiter().unwrap_or(&from[..c.len_utf8()]))?;
            let is_open = tail.chars().take(1).all(char::is_whitespace);
            let is_here = match (self, c) {
                (Dash, '-' | '–') => is_open && !head.is_empty(),
                (Dash, '—') | (Equals, '=') => true,
                (Colon, ':') => !is_inside_number(head, tail) && !tail.starts_with("//"),
                (Spaces, ' ') => tail.starts_with(' ') && head.ends_with(|c| c > ' '),
                _ => self.delimiter().is_some(),
            };
            is_here.then_some(Split { separator: self, head, tail })
        })
    }
}

impl Split<'_> {
    /// Whether it is written as programs write columns, and as people do not write prose.
    pub fn is_tight(&self) -> bool {
        let touches = !self.is_thousands() && self.tail.starts_with(|c: char| !c.is_whitespace());
        *self.separator == Tab || (touches && !matches!(self.separator, Dash | Equals | Spaces))
    }

    /// Whether this row alone shows a word and its clue, rather than one punctuated phrase.
    pub fn is_clue(&self) -> bool {
        let (head, tail) = (self.head.trim(), self.tail.trim());
        match self.separator {
            Tab => !tail.is_empty() && !head.is_empty() && !head.ends_with([',', ';', ':']),
            Comma | Colon => {
                let clause = self.tail.split(',').next().unwrap_or(tail);
                let goes_on = [" and ", " or ", " but "].iter().any(|&and| clause.starts_with(and));
                let defines = !goes_on && words(head) <= 2 && words(clause) >= words(head) + 2;
                self.is_tight() || defines || self.head.ends_with('"') || tail.starts_with('"')
            }
            // Not the hanging hyphen of `pre- and post-war`.
            Dash => self.head.ends_with(char::is_whitespace) || !self.tail.starts_with(' '),
            other => *other != Spaces,
        }
    }

    pub fn is_thousands(&self) -> bool {
        *self.separator == Comma && is_inside_number(self.head, self.tail)
    }
}

/// The earliest separator in `row` that has text after it, runs of spaces aside.
pub fn first_split(row: &str) -> Option<Split<'_>> {
    splits(row).min_by_key(|split| split.head.len())
}

pub fn splits(row: &str) -> impl Iterator<Item = Split<'_>> {
    let is_bare = row.chars().all(|c| c == ' ' || c.is_alphanumeric());
    let separators = Separator::GUESSED.iter().filter(move |&own| !is_bare && *own != Spaces);
    let splits = separators.filter_map(move |own| own.split(row));
    splits.filter(|split| !split.tail.trim().is_empty() && !split.is_thousands())
}

/// As in `20,000` or `10:30`.
fn is_inside_number(head: &str, tail: &str) -> bool {
    head.ends_with(|c: char| c.is_ascii_digit()) && tail.starts_with(|c: char| c.is_ascii_digit())
}

/// Splits rows one at a time, so that a stray quote in one cannot spread to the next.
pub struct Splitter<'a> {
    pub separator: &'a Separator,
    /// Built for the first row with a quote and then reused, since building is slow.
    reader: Option<Reader<Cursor<String>>>,
    record: StringRecord,
}

impl<'a> Splitter<'a> {
    pub fn new(separator: &'a Separator) -> Self {
        Self { separator, reader: None, record: StringRecord::new() }
    }

    /// The cells, untrimmed and one at a time. Prose separators such as a dash give at most two.
    pub fn split<'r>(&'r mut self, row: &'r str) -> Box<dyn Iterator<Item = &'r str> + 'r> {
        let is_csv = row.contains('"') && self.csv(row).is_some();
        let unquoted = |cell: &'r str| enclosed(cell.trim(), ('"', '"')).unwrap_or(cell.trim());
        match (self.separator.delimiter(), self.separator.split(row)) {
            _ if is_csv => Box::new(self.record.iter()),
            (Some(" "), _) => Box::new(row.split_whitespace()),
            (Some(delimiter), _) => Box::new(row.split(delimiter)),
            (None, Some(split)) => Box::new([split.head, split.tail].map(unquoted).into_iter()),
            (None, None) => Box::new([row].into_iter()),
        }
    }

    /// The cells of `row`, if it is well-formed CSV but for spaces around its quoted cells.
    pub fn csv(&mut self, row: &str) -> Option<&StringRecord> {
        let &[delimiter] = self.separator.delimiter()?.as_bytes() else { return None };
        let reader = self.reader.get_or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).terminator(Terminator::Any(0));
            builder.has_headers(false).flexible(true).from_reader(Cursor::default())
        });
        *reader.get_mut().get_mut() = unpadded(row, delimiter.into());
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        reader.read_record(&mut self.record).ok()?;
        // `csv` makes something of any text, so the cells must spell the row again.
        self.record.iter().try_fold(reader.get_ref().get_ref().as_str(), |rest, cell| {
            let written = if rest.starts_with('"') { &quoted(cell) } else { cell };
            Some(rest.strip_prefix(written)?.get(1..).unwrap_or(""))
        })?;
        Some(&self.record)
    }
}

/// CSV takes a quote for text unless it touches its delimiter, which in `"a", "b"` one does not.
fn unpadded(row: &str, delimiter: char) -> String {
    let is_space = |c: char| c.is_whitespace() && c != delimiter;
    let is_edge = |c: Option<char>| c.is_none_or(|c| c == delimiter);
    let mut parts: Vec<_> = row.split('"').collect();
    for outside in parts.iter_mut().step_by(2) {
        let start = outside.trim_start_matches(is_space);
        let start = if is_edge(start.chars().next()) { start } else { *outside };
        let end = start.trim_end_matches(is_space);
        *outside = if is_edge(end.chars().next_back()) { end } else { start };
    }
    parts.join("\"")
}

pub fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// A word without the quotes or Markdown bold around it, or a stray quote at either end.
pub fn unquoted_word(word: &str) -> &str {
    let word = word.trim();
    let word = word.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(word);
    let quotes = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('\'', '\''), ('‘', '’')];
    let bare = Some(word.trim_matches('"')).filter(|bare| !bare.contains('"'));
    quotes.into_iter().find_map(|quotes| enclosed(word, quotes)).or(bare).unwrap_or(word)
}

fn enclosed(text: &str, (open, close): (char, char)) -> Option<&str> {
    text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
}
