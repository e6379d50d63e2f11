//! Cuts the lines of a text into cells, with quotes as CSV has them.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord, Terminator};

use crate::lists::{separator::Separator, vocabulary::enclosed};

/// A quote that stays open for longer than this is a stray one.
const MAX_LINES_IN_ROW: usize = 20;

/// Each row with its line, counted from 0. A quoted cell may run over several lines.
pub fn rows<'a>(
    mut rest: &'a str,
    separator: &'a Separator,
) -> impl Iterator<Item = (u32, &'a str)> {
    let (mut splitter, mut next) = (Splitter::new(separator), 0);
    std::iter::from_fn(move || {
        let (line, mut row) = (next, rest.split_terminator('\n').next()?);
        if row.bytes().filter(|&byte| byte == b'"').count() % 2 == 1 && !row.starts_with('#') {
            row = splitter.joined(rest).unwrap_or(row);
            next += row.matches('\n').count() as u32;
        }
        (next, rest) = (next + 1, rest.get(row.len() + 1..).unwrap_or(""));
        Some((line, row))
    })
}

/// Splits rows one at a time, so that a stray quote in one cannot spread to the next.
pub struct Splitter<'a> {
    separator: &'a Separator,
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
        let unquoted = |cell: &'r str| enclosed(cell.trim(), ("\"", "\"")).unwrap_or(cell.trim());
        match self.separator.delimiter() {
            _ if is_csv => Box::new(self.record.iter()),
            Some(" ") => Box::new(row.split_whitespace()),
            Some(delimiter) => Box::new(row.split(delimiter)),
            None => match self.separator.split(row) {
                Some(split) => Box::new([split.head, split.tail].map(unquoted).into_iter()),
                None => Box::new([row].into_iter()),
            },
        }
    }

    /// The cells of `row`, if it is well-formed CSV.
    fn csv(&mut self, row: &str) -> Option<&StringRecord> {
        let &[delimiter] = self.separator.delimiter()?.as_bytes() else { return None };
        let reader = self.reader.get_or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).terminator(Terminator::Any(0));
            builder.has_headers(false).flexible(true).from_reader(Cursor::default())
        });
        // CSV takes a quote for text unless it touches its delimiter, as in `"a", "b"` it does not.
        let touching = if row.contains("\"\"") { row } else { &row.replace("\", \"", "\",\"") };
        *reader.get_mut().get_mut() = touching.trim_matches(' ').to_owned();
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        reader.read_record(&mut self.record).ok()?;
        // `csv` makes something of any text, so the cells must spell the row again.
        self.record.iter().try_fold(reader.get_ref().get_ref().as_str(), |rest, cell| {
            let written = if rest.starts_with('"') { &quoted(cell) } else { cell };
            Some(rest.strip_prefix(written)?.get(1..).unwrap_or(""))
        })?;
        Some(&self.record)
    }

    /// The first row of `text`, unless its quotes are stray ones with other rows between them.
    fn joined<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        let (mut end, mut quotes, separator) = (0, 0, self.separator);
        text.split_inclusive('\n').take(MAX_LINES_IN_ROW).find(|line| {
            (end, quotes) = (end + line.len(), quotes + line.matches('"').count());
            quotes % 2 == 0
        })?;
        let row = text[..end].trim_end_matches('\n');
        let is_row = |line| separator.split(line).is_some_and(|at| at.is_tight());
        let mut long_cells = self.csv(row)?.iter().filter(|cell| cell.contains('\n'));
        let is_whole = |cell: &str| row.contains(&quoted(cell));
        long_cells.all(|cell| is_whole(cell) && !cell.lines().skip(1).any(is_row)).then_some(row)
    }
}

fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}
