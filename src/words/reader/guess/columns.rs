//! Which cells of a table hold the word and the clue, and how many cells a row should have.

use super::title::{has_letter, is_capitalised};
use crate::words::reader::table::{Separator, words};
use crate::words::reader::{marker::Markers, options::Columns};

/// For a table with no header: the first column of text, and the next one in use.
pub(super) fn guess(table: &[Vec<String>], markers: Markers) -> (Columns, usize) {
    let word = first_text_column(table, markers);
    let is_in_use = |at: &usize| column(table, *at).any(has_letter);
    let clue = (word + 1..widest(table)).find(is_in_use).unwrap_or(word + 1);
    let further = table.iter().filter_map(|row| row.get(clue + 1..)).map(tight_cells).min();
    let is_clue_first = |row: &&Vec<String>| row.get(word..).is_some_and(is_question_and_answer);
    let is_reversed = table.iter().filter(is_clue_first).count() * 2 > table.len();
    let width = clue + 1 + further.unwrap_or(0);
    let (word, clue) = if is_reversed { (clue, word) } else { (word, clue) };
    (Columns { word, clue: Some(clue) }, width)
}

/// Moves a header's columns past a number column that it does not name.
pub(super) fn aligned(
    named: Columns,
    width: usize,
    table: &[Vec<String>],
    markers: Markers,
) -> (Columns, usize) {
    let first = named.word.min(named.clue.unwrap_or(named.word));
    let is_numbers = column(table, named.word).all(|cell| !has_letter(markers.strip(cell)));
    let shift = first_text_column(table, markers).saturating_sub(first);
    let is_wider = table.iter().all(|row| row.len() >= width + shift);
    let shift = if is_numbers || is_wider { shift } else { 0 };
    (Columns { word: named.word + shift, clue: named.clue.map(|clue| clue + shift) }, width + shift)
}

/// The width of a table whose columns were given. Spaces inside a last clue are the clue's own.
pub(super) fn width(given: Columns, table: &[Vec<String>], separator: &Separator) -> usize {
    let is_spaced = |row: &[String]| row.get(1).is_some_and(|cell| cell.starts_with(' '));
    let cells = |row: &Vec<String>| if is_spaced(row) { row.len() } else { tight_cells(row) };
    let most = table.iter().map(cells).max().filter(|_| *separator != Separator::Space);
    most.unwrap_or(0).max(given.last() + 1)
}

pub(super) fn widest(table: &[Vec<String>]) -> usize {
    table.iter().map(Vec::len).max().unwrap_or(0)
}

/// People put a space after a comma in a sentence; spreadsheets put none before a column.
fn tight_cells(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.starts_with(char::is_whitespace)).count()
}

/// Whether a sentence comes first and a short answer second. A saying and its topic do not count.
fn is_question_and_answer(cells: &[String]) -> bool {
    let [first, second, ..] = cells else { return false };
    let is_sentence = first.trim_end().ends_with(['?', '.'])
        || first.contains("__")
        || (is_capitalised(first) && !is_capitalised(second));
    is_sentence && words(first) > 2 && words(second) <= 2 && has_letter(second)
}

fn first_text_column(table: &[Vec<String>], markers: Markers) -> usize {
    let texts = |at| column(table, at).filter(|cell| has_letter(markers.strip(cell))).count();
    let most = (0..widest(table)).map(texts).max().unwrap_or(0);
    (0..widest(table)).find(|&at| texts(at) * 3 >= most).unwrap_or(0)
}

fn column(table: &[Vec<String>], at: usize) -> impl Iterator<Item = &str> {
    table.iter().filter_map(move |row| row.get(at)).map(String::as_str)
}
