//! Decides from the first rows how all of a file is to be read.

use super::{
    cells::Splitter,
    columns::Columns,
    header,
    marker::Markers,
    rows::{Row, Rows, is_padding},
    runs::are_runs,
    separator::{Separator, first_split},
    title,
};

const SAMPLED_ROWS: usize = 1000;
const SAMPLED_CHARS_IN_ROW: usize = 1000;
const MAX_ROWS_ABOVE_HEADER: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    /// One entry a line.
    Lines,
    /// Any number of words on a line.
    Runs(Separator),
    Table(Separator, Columns),
}

pub(super) struct Layout<'a> {
    /// How many rows at the top are titles.
    pub titles: usize,
    /// The text of the header row, which follows them.
    pub header: Option<&'a str>,
    pub markers: Markers,
    pub shape: Shape,
}

impl<'a> Layout<'a> {
    pub fn of(rows: Rows<'a>, declared: Option<Separator>, from_spreadsheet: bool) -> Self {
        let sample: Vec<_> = rows.take(SAMPLED_ROWS).map(shortened).collect();
        Self::headed(&sample, declared)
            .or_else(|| Self::printed(&sample).filter(|_| declared.is_none()))
            .unwrap_or_else(|| Self::guessed(&sample, declared, from_spreadsheet))
    }

    /// A header row settles the separator and the columns, and all above it is title.
    fn headed(sample: &[Row<'a>], declared: Option<Separator>) -> Option<Self> {
        let candidates = declared.as_ref().map_or(&Separator::ALL[..], std::slice::from_ref);
        let top = sample.iter().enumerate().take(MAX_ROWS_ABOVE_HEADER + 1);
        let mut tries = top.flat_map(|row| candidates.iter().map(move |&sep| (row, sep)));
        tries.find_map(|((at, row), separator)| {
            separator.split(row.text)?;
            let mut splitter = Splitter::new(separator);
            let cells = splitter.split(row.text);
            let columns = header::columns(&cells)?;
            // `question,answer` can also be one more entry in a list of pairs.
            let is_pair = |row: &Row| {
                let split = separator.split(row.text.trim_matches(is_padding));
                split.is_some_and(|split| split.head.trim().chars().all(char::is_alphabetic))
            };
            let is_entry = sample[..at].iter().any(is_pair) && !header::is_certain(&cells);
            if is_entry || Markers::Evident.marks(row.text) {
                return None;
            }
            let body = texts(&sample[at + 1..]);
            let markers = Markers::of(&body);
            let columns = columns.aligned_with(&table(&body, separator, markers), markers);
            let shape = Shape::Table(separator, columns);
            Some(Self { titles: at, header: Some(row.text), markers, shape })
        })
    }

    /// The form of the built-in packs and of `arcade words`, which needs no guessing.
    fn printed(sample: &[Row]) -> Option<Self> {
        let rows = texts(sample);
        let markers = Markers::of(&rows);
        let is_printed = |row: &&str| {
            row.split_once('\t').is_some_and(|(word, clue)| {
                let is_tidy = word == word.trim() && word == word.to_lowercase();
                let is_csv = word.ends_with([',', ';'])
                    || first_split(word).is_some_and(|split| split.is_tight());
                is_tidy && title::has_letter(word) && !clue.contains('\t') && !is_csv
            })
        };
        let shape = Shape::Table(Separator::Tab, Columns { word: 0, clue: Some(1), width: 2 });
        (rows.iter().all(is_printed) && !rows.iter().all(|row| markers.marks(row)))
            .then_some(Self { titles: 0, header: None, markers: Markers::None, shape })
    }

    fn guessed(sample: &[Row<'a>], declared: Option<Separator>, from_spreadsheet: bool) -> Self {
        let markers = Markers::of(&texts(sample));
        let titles = title::count(sample, markers);
        let (header, body) = match &sample[titles..] {
            [first, rest @ ..] if title::is_lone_header(first, rest, from_spreadsheet) => {
                (Some(first.text), texts(rest))
            }
            rows => (None, texts(rows)),
        };
        let markers = Markers::of(&body);
        let is_item = |text: &&str| title::has_letter(text) && !title::is_heading(text.trim());
        let body: Vec<_> = body.into_iter().filter(is_item).map(without_list_name).collect();
        let items: Vec<_> = body.iter().map(|text| markers.strip(text)).collect();
        let shape = declared.or_else(|| Separator::of(&items)).map_or(Shape::Lines, |separator| {
            let table = table(&body, separator, markers);
            if separator.delimiter().is_some() && are_runs(&table, separator, markers) {
                Shape::Runs(separator)
            } else {
                Shape::Table(separator, Columns::guess(&table, markers))
            }
        });
        Self { titles, header, markers, shape }
    }
}

/// The words of `Week 1: cat, dog, fish`, or any other row unchanged.
pub(super) fn without_list_name(row: &str) -> &str {
    let is_name = |name: &str| {
        name.len() <= SAMPLED_CHARS_IN_ROW
            && first_split(name).is_none()
            && (title::names_a_list(name) || header::names_words(name))
    };
    match row.split_once(':') {
        Some((name, words)) if is_name(name) && words.contains([',', ';']) => words,
        _ => row,
    }
}

/// The part of a row to split. With tabs, a marker may have a column of its own, so it stays.
pub(super) fn splittable(row: &str, separator: Separator, markers: Markers) -> &str {
    if separator == Separator::Tab { row } else { markers.strip(row) }
}

fn table(rows: &[&str], separator: Separator, markers: Markers) -> Vec<Vec<String>> {
    let mut splitter = Splitter::new(separator);
    let cells = |row: &&str| {
        let cells = splitter.split(splittable(row, separator, markers));
        cells.into_iter().map(str::to_owned).collect()
    };
    rows.iter().map(cells).collect()
}

fn texts<'a>(rows: &[Row<'a>]) -> Vec<&'a str> {
    rows.iter().map(|row| row.text).collect()
}

fn shortened(row: Row) -> Row {
    let end = row.text.char_indices().nth(SAMPLED_CHARS_IN_ROW);
    Row { text: end.map_or(row.text, |(at, _)| &row.text[..at]), ..row }
}
