//! Cuts a row into cells. Quotes count only where they enclose whole cells.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Terminator};

use super::separator::Separator;

/// Splits rows one at a time, so that a fault in one cannot spread to the next.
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
        let unquoted = |cell: &'r str| enclosed(cell.trim(), ('"', '"')).unwrap_or(cell.trim());
        let is_csv = row.contains('"') && self.csv(row).is_some();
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
