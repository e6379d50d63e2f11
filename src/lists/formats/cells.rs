//! Cuts text into cells. A row that is quoted as CSV is read as such, and other quotes are text.

use std::io::{Cursor, SeekFrom};

use crate::lists::reading::{Cause, MAX_CELLS};
use crate::lists::separator::Separator::{self, Comma, Space, Tab};
use crate::lists::shape::{most, unmarked};

/// Hands over the cells of each row, with its line counted from 0.
pub fn split(
    text: &str,
    separator: &Separator,
    is_typed: bool,
    mut take: impl FnMut(u32, Vec<&str>) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let delimiter = if let [only] = separator.marks()[..] { only } else { "" };
    if !delimiter.is_empty() && text.matches(delimiter).count() > 4 * MAX_CELLS {
        return Err(Cause::TooLarge);
    }
    let byte = delimiter.bytes().next().unwrap_or_default();
    let mut builder = csv::ReaderBuilder::new();
    let builder = builder.delimiter(byte).has_headers(false).flexible(true);
    let (mut reader, mut rest, mut line) = (builder.from_reader(Cursor::new("")), text, 0);
    while let Some(mut row) = rest.lines().next() {
        if delimiter.len() == 1
            && row.contains('"')
            && let Some(record) = record(rest, byte.into(), is_typed)
        {
            // A new reader for each row would take far longer than the reading.
            (row, *reader.get_mut()) = (record, Cursor::new(record));
            reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).or(Err(Cause::Malformed))?;
            reader.records().flatten().try_for_each(|cells| take(line, cells.iter().collect()))?;
        } else if !row.is_empty() {
            take(line, typed(row, separator, delimiter))?;
        }
        line += row.split('\n').count() as u32;
        rest = rest.get(row.len() + 1..).unwrap_or("");
    }
    Ok(())
}

/// The row of CSV that `text` opens with. Two stray quotes enclose what looks like further rows.
fn record(text: &str, delimiter: char, is_typed: bool) -> Option<&str> {
    let record = outside_quotes(text, '\n').next().filter(|it| is_csv(it, delimiter))?;
    let lines = Vec::from_iter(record.lines());
    // In a sentence, a space or the end of the line follows a comma.
    let is_row = |line: &&str| line.split_once(delimiter).is_some_and(|it| !it.1.starts_with(' '));
    let are_rows = most(&lines[1..], is_row) && !lines[0].ends_with(delimiter);
    (!is_typed || !are_rows).then_some(record)
}

/// Whether the text has quotes, and each pair encloses a whole cell.
pub fn is_csv(text: &str, delimiter: char) -> bool {
    let edges = [delimiter, '\n'];
    let (count, mut outside) = (text.matches('"').count(), text.split('"').step_by(2).enumerate());
    let is_between = |(at, part): (usize, &str)| {
        part.is_empty()
            || (at == 0 || part.starts_with(edges)) && (at == count / 2 || part.ends_with(edges))
    };
    count > 0 && count % 2 == 0 && outside.all(is_between)
}

fn typed<'a>(row: &'a str, separator: &Separator, delimiter: &str) -> Vec<&'a str> {
    // A marker such as `1 - ` is not where the line is split.
    let marker = if *separator == Tab { 0 } else { row.len() - unmarked(row).len() };
    match separator.split(&row[marker..]).map(|[head, tail]| (&row[..marker + head.len()], tail)) {
        None if row.starts_with('|') => row.split('|').collect(),
        None => vec![row],
        Some((head, tail)) if delimiter.is_empty() => vec![head.trim_end(), tail],
        Some(_) if *separator == Space => row.split_whitespace().collect(),
        Some((head, tail)) if *separator == Comma && is_csv(&tail.replace(' ', ""), ',') => {
            [head].into_iter().chain(outside_quotes(tail, ',')).collect()
        }
        Some((head, tail)) => [head].into_iter().chain(tail.split(delimiter)).collect(),
    }
}

/// `text` cut at each `mark` that is not between quotes.
fn outside_quotes(text: &str, mark: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    text.split(move |c| {
        is_quoted ^= c == '"';
        c == mark && !is_quoted
    })
}
