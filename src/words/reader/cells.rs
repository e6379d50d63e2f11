//! Splits a row into cells. Quotes count only where they enclose a whole cell.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Terminator};

use super::separator::Separator;

/// Splits rows one at a time, so that a fault in one cannot spread to the next.
pub(super) struct Splitter {
    separator: Separator,
    /// Reused, since building a reader costs far more than reading a row.
    reader: Reader<Cursor<Vec<u8>>>,
    cells: StringRecord,
}

impl Splitter {
    pub fn new(separator: Separator) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator.delimiter().unwrap_or(b','))
            .terminator(Terminator::Any(0))
            .has_headers(false)
            .flexible(true)
            .from_reader(Cursor::default());
        Self { separator, reader, cells: StringRecord::new() }
    }

    /// The cells, untrimmed. Prose separators such as a dash give at most two.
    pub fn split(&mut self, row: &str) -> Vec<&str> {
        self.cells.clear();
        match (self.separator.delimiter(), self.separator.split(row)) {
            (Some(delimiter), _) => {
                if self.read_csv(row, delimiter).is_err() {
                    self.cells.push_field(row);
                }
            }
            (None, Some(split)) => self.cells.extend([split.head, split.tail].map(unquoted)),
            (None, None) => self.cells.push_field(row),
        }
        self.cells.iter().collect()
    }

    fn read_csv(&mut self, row: &str, delimiter: u8) -> csv::Result<bool> {
        let mended = self.reader.get_mut().get_mut();
        mended.clear();
        for cell in raw_cells(row, delimiter) {
            // CSV takes a quote as text unless it is the first byte of its cell.
            if is_quoted(cell.trim()) {
                mended.extend(cell.trim().as_bytes());
            } else {
                mended.extend(cell.starts_with('"').then_some(b' '));
                mended.extend(cell.as_bytes());
            }
            mended.push(delimiter);
        }
        mended.pop();
        self.reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        self.reader.read_record(&mut self.cells)
    }
}

/// The cells with their quotes still on, one at a time, for a row may be the whole file.
pub(super) fn raw_cells(row: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let delimiter = char::from(delimiter);
    let mut rest = Some(row);
    std::iter::from_fn(move || {
        let text = rest?;
        let quoted = quoted_length(text, |next| next == delimiter).unwrap_or(0);
        let end = text[quoted..].find(delimiter).map_or(text.len(), |at| quoted + at);
        rest = text.get(end + 1..);
        Some(&text[..end])
    })
}

/// The length of the quoted cell that `text` starts with, if it starts with one.
pub(super) fn quoted_length(text: &str, ends_cell: impl Fn(char) -> bool) -> Option<usize> {
    let is_space = |c: char| c.is_whitespace() && !ends_cell(c);
    let cell = text.trim_start_matches(is_space);
    let after = &cell[closing_quote(cell)? + 1..];
    let next = after.trim_start_matches(is_space).chars().next();
    next.is_none_or(&ends_cell).then_some(text.len() - after.len())
}

/// Where the quote that `text` starts with is closed. A doubled quote closes nothing.
pub(super) fn closing_quote(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        (_, rest) = rest.split_once('"')?;
        match rest.strip_prefix('"') {
            Some(after_double) => rest = after_double,
            None => return Some(text.len() - rest.len() - 1),
        }
    }
}

/// Where a quote opens a cell that `line` does not close.
pub(super) fn unclosed_quote(line: &str) -> Option<usize> {
    let mut from = 0;
    loop {
        let at = from + line[from..].find('"')?;
        let previous = line[..at].trim_end_matches(' ').chars().next_back();
        from = at + 1;
        if previous.is_none_or(|c| Separator::delimited_by(c).is_some()) {
            let Some(length) = closing_quote(&line[at..]) else { return Some(at) };
            from += length;
        }
    }
}

fn is_quoted(cell: &str) -> bool {
    closing_quote(cell).is_some_and(|at| at + 1 == cell.len())
}

/// A word without the quotes or Markdown bold around it, or a stray quote at either end.
pub(super) fn unquoted_word(word: &str) -> &str {
    let word = word.trim();
    let word = word.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(word);
    let enclosed = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('\'', '\''), ('‘', '’')]
        .into_iter()
        .filter_map(|(open, close)| Some((word.strip_prefix(open)?.strip_suffix(close)?, close)))
        .find(|(inner, close)| !inner.contains(*close));
    match enclosed {
        Some((inner, _)) => inner,
        None if word.trim_matches('"').contains('"') => word,
        None => word.trim_matches('"'),
    }
}

fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    if is_quoted(cell) { &cell[1..cell.len() - 1] } else { cell }
}
