//! Decides from the first rows whatever the options leave open.

mod columns;
mod doubt;
mod header;
mod runs;
mod separator;
mod title;

pub(super) use doubt::odd_words;
pub(super) use title::{is_heading, names_a_list, without_list_name};

use super::options::{Columns, ListOptions};
use super::table::{Origin, Row, Separator, Splitter, Table, first_split};
use super::{layout::Layout, marker::Markers, report::Doubt};

const SAMPLED_ROWS: usize = 1000;
const SAMPLED_CHARS_IN_ROW: usize = 1000;
const MAX_ROWS_ABOVE_HEADER: usize = 8;

/// The layout, and a doubt if it was a close call.
pub(super) fn layout(
    table: &Table,
    options: &ListOptions,
    extension: &str,
) -> (Layout, Option<Doubt>) {
    let (rows, left_out) = sample(table, options.skip.unwrap_or(0));
    let given = options.separator.as_ref().filter(|_| table.origin == Origin::Text);
    let fixed = given.or(table.separator.as_ref());
    let candidates = fixed.map_or(Separator::GUESSED, std::slice::from_ref);
    // Where lines are skipped, a header is the last of them, or an unmistakable one right after.
    let header = match options.skip {
        None => header::find(&rows, 0..=MAX_ROWS_ABOVE_HEADER, candidates),
        Some(0) => None,
        Some(_) => header::find(&rows, 0..=left_out, candidates)
            .filter(|header| header.at < left_out || header.is_certain),
    };
    let is_printed = header.is_none() && fixed.is_none() && is_printed(&texts(&rows[left_out..]));
    let is_exact = is_printed || table.origin == Origin::Program;
    let (top, has_header) = match &header {
        Some(header) => (header.at + 1, true),
        None if is_exact || options.skip.is_some() => (left_out, false),
        None => {
            title::top(&rows, matches!(extension, "csv" | "tsv") || table.origin == Origin::Sheet)
        }
    };
    let last_left_out = rows[..top].last();

    let markers = if is_exact { Markers::None } else { Markers::of(&texts(&rows[top..])) };
    let is_item = |text: &&str| title::has_letter(text) && !is_heading(text.trim());
    let body: Vec<_> =
        texts(&rows[top..]).into_iter().filter(is_item).map(without_list_name).collect();
    let known = header.as_ref().map(|header| header.separator).or(fixed);
    let (separator, rival) = match known.or(is_printed.then_some(&Separator::Tab)) {
        Some(known) => (known, None),
        None => separator::guess(&body.iter().map(|text| markers.strip(text)).collect::<Vec<_>>()),
    };
    let mut splitter = Splitter::new(separator);
    let split = |row: &&str| {
        splitter.split(markers.splittable(row, separator)).map(str::to_owned).collect()
    };
    let cells: Vec<Vec<_>> = body.iter().map(split).collect();

    let may_be_runs = options.columns.is_none()
        && header.is_none()
        && !is_exact
        && separator.delimiter().is_some();
    let (columns, width) =
        match (options.columns.or(is_printed.then_some(Columns::FIRST_TWO)), &header) {
            (Some(given), _) => (given, columns::width(given, &cells, separator)),
            (None, Some(header)) => columns::aligned(header.columns, header.width, &cells, markers),
            _ if *separator == Separator::None => (Columns { word: 0, clue: None }, 1),
            _ if *separator == Separator::Space => (Columns::FIRST_TWO, 2),
            _ => columns::guess(&cells, markers),
        };
    let layout = Layout {
        separator: separator.clone(),
        takes_separator: table.origin == Origin::Text,
        skip: last_left_out.map_or(0, |row| row.line).max(options.skip.unwrap_or(0)),
        columns: (!(may_be_runs && runs::are_runs(&cells, separator, markers))).then_some(columns),
        column_count: columns::widest(&cells).max(1),
        width,
        header: last_left_out.filter(|_| has_header).map(|row| (row.line, row.text.to_owned())),
        markers,
        is_loose: given.is_none() && table.origin != Origin::Program,
    };
    let evidence = doubt::Evidence { rows: &rows[top..], cells: &cells, header, rival };
    let doubt = evidence.close_call(&layout, options);
    (layout, doubt)
}

/// The first rows past line `skip`, after the last row before it, and how many of those (0 or 1).
fn sample(table: &Table, skip: u32) -> (Vec<Row<'_>>, usize) {
    let mut rows = table.rows().peekable();
    let left_out = std::iter::from_fn(|| rows.next_if(|row| row.line <= skip)).last();
    let sample = left_out.into_iter().chain(rows.take(SAMPLED_ROWS)).map(|row| {
        let end = row.text.char_indices().nth(SAMPLED_CHARS_IN_ROW);
        Row { text: end.map_or(row.text, |(at, _)| &row.text[..at]), ..row }
    });
    (sample.collect(), left_out.iter().len())
}

/// Whether it is the form of the built-in packs and of `arcade words`, which needs no guessing.
fn is_printed(rows: &[&str]) -> bool {
    let is_printed = |(word, clue): (&str, &str)| {
        let is_tidy = word == word.trim() && word == word.to_lowercase();
        let is_csv =
            word.ends_with([',', ';']) || first_split(word).is_some_and(|at| at.is_tight());
        is_tidy && title::has_letter(word) && !clue.contains('\t') && !is_csv
    };
    let markers = Markers::of(rows);
    rows.iter().all(|row| row.split_once('\t').is_some_and(is_printed))
        && !rows.iter().all(|row| markers.marks(row))
}

fn texts<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    rows.iter().map(|row| row.text).collect()
}
