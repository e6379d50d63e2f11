//! What the cells of the first rows show: runs of words, or a column of words and one of clues.

use std::collections::HashSet;

use super::cells::{Separator, Splitter};
use super::{header::Header, layout::Columns, marker::Markers, vocabulary::*};

pub struct Grid<'a> {
    pub rows: Vec<Vec<String>>,
    separator: &'a Separator,
    markers: Markers,
}

impl<'a> Grid<'a> {
    pub fn new(items: &[&str], separator: &'a Separator, markers: Markers) -> Self {
        let mut splitter = Splitter::new(separator);
        let items = items.iter().map(|item| markers.splittable(item, separator));
        let rows = items.map(|item| splitter.split(item).map(str::to_owned).collect()).collect();
        Self { rows, separator, markers }
    }

    pub fn widest(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(1)
    }

    /// The columns to read, and the width of the table.
    pub fn columns(&self, chosen: Option<Columns>, header: Option<&Header>) -> (Columns, usize) {
        // Cells that only go on with a sentence make no column.
        let cells = |row: &Vec<String>| if is_spaced(row) { row.len() } else { count_tight(row) };
        let width = self.rows.iter().map(cells).max().unwrap_or(0);
        let needed = |chosen: Columns| chosen.word.max(chosen.clue.unwrap_or(0)) + 1;
        match (chosen, header, self.separator) {
            // The spaces in a last clue are its own.
            (Some(chosen), _, Separator::Space) => (chosen, needed(chosen)),
            (Some(chosen), ..) => (chosen, needed(chosen).max(width)),
            (_, Some(header), _) => self.align(header.columns, header.width),
            (.., Separator::Nothing) => (Columns { word: 0, clue: None }, 1),
            (.., Separator::Space) => (Columns { word: 0, clue: Some(1) }, 2),
            _ => self.guess(),
        }
    }

    /// Whether every cell is a word of its own, as in `cat, dog, fish`.
    pub fn is_runs(&self) -> bool {
        let texts = self.rows.iter().map(|row| row.iter().map(|cell| self.markers.strip(cell)));
        let rows: Vec<Vec<_>> = texts.map(|row| row.filter(|c| has_letter(c)).collect()).collect();
        let hangs = |row: &Vec<String>| row.last().is_some_and(|cell| cell.trim().is_empty());
        let is_wrapped = |row: &Vec<String>| hangs(row) && row.len() > 2 && is_spaced(row);
        let is_numbered = |it: &&String| has_letter(it) && Markers::Evident.label(it).is_some();
        match (&rows[..], &self.rows[..]) {
            // A numbered list may be set in columns side by side.
            _ if most(&self.rows, |row| row.iter().filter(is_numbered).count() > 1) => true,
            ([row], _) => match row[..] {
                [] | [_] => false,
                [word, clue] => *self.separator != Separator::Tab && words(clue) <= words(word),
                _ => row.len() > 4 || words(row[1]) < 3 || row[2..].iter().all(|c| words(c) == 1),
            },
            _ if most(&rows, |row| starts_with_clue(row)) => false,
            // One typed run leaves a separator hanging at each line break.
            (_, [full @ .., last]) if !hangs(last) && full.iter().all(is_wrapped) => true,
            _ => are_long_and_varied(&rows),
        }
    }

    /// With no header: the first column of text, and the next one in use.
    fn guess(&self) -> (Columns, usize) {
        let word = self.first_text_column();
        let clue = (word + 1..self.widest()).find(|&at| self.texts_in(at) > 0).unwrap_or(word + 1);
        let further = self.rows.iter().filter_map(|row| row.get(clue + 1..)).map(count_tight).min();
        let width = clue + 1 + further.unwrap_or(0);
        let is_reversed = most(&self.rows, |row| row.get(word..).is_some_and(asks_first));
        let (word, clue) = if is_reversed { (clue, word) } else { (word, clue) };
        (Columns { word, clue: Some(clue) }, width)
    }

    /// Moves a header's columns past a number column that it does not name.
    fn align(&self, Columns { word, clue }: Columns, width: usize) -> (Columns, usize) {
        let shift = self.first_text_column().saturating_sub(word.min(clue.unwrap_or(word)));
        let is_wider = self.rows.iter().all(|row| row.len() >= width + shift);
        let shift = if is_wider || self.texts_in(word) == 0 { shift } else { 0 };
        (Columns { word: word + shift, clue: clue.map(|clue| clue + shift) }, width + shift)
    }

    fn first_text_column(&self) -> usize {
        let most = (0..self.widest()).map(|at| self.texts_in(at)).max().unwrap_or(0);
        (0..self.widest()).find(|&at| self.texts_in(at) * 3 >= most).unwrap_or(0)
    }

    fn texts_in(&self, at: usize) -> usize {
        let column = self.rows.iter().filter_map(|row| row.get(at));
        column.filter(|cell| has_letter(self.markers.strip(cell))).count()
    }
}

fn most<T>(rows: &[T], test: impl Fn(&T) -> bool) -> bool {
    rows.iter().filter(|row| test(row)).count() * 2 > rows.len()
}

/// People put a space after a comma in a sentence; spreadsheets put none before a column.
fn count_tight(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.starts_with(char::is_whitespace)).count()
}

fn is_spaced(row: &[String]) -> bool {
    row.get(1).is_some_and(|cell| cell.starts_with(' '))
}

/// Whether a sentence comes first and a short answer second. A saying and its topic do not count.
fn asks_first(cells: &[String]) -> bool {
    let [first, second, ..] = cells else { return false };
    let is_asked = first.trim_end().ends_with(['?', '.']) || first.contains("__");
    let is_sentence = is_asked || (is_capitalised(first) && !is_capitalised(second));
    is_sentence && words(first) > 2 && words(second) <= 2 && has_letter(second)
}

/// Whether the second cell is longer than the first, or alone opens with a capital.
fn starts_with_clue(row: &[&str]) -> bool {
    let [word, clue, ..] = row else { return false };
    words(clue) > words(word) || (is_capitalised(clue) && !is_capitalised(word))
}

/// Whether most rows but the last have three short cells or more, and no column of topics.
fn are_long_and_varied(rows: &[Vec<&str>]) -> bool {
    let [full @ .., _last] = rows else { return false };
    let thirds: Vec<_> = rows.iter().filter_map(|row| row.get(2)).collect();
    let cells = || rows.iter().flatten();
    // In `cat,small, furry` the spacing changes where the clue's own commas begin.
    let is_even = |row: &[&str]| row[1].starts_with(' ') || !row[2].starts_with(' ');
    full.iter().filter(|row| row.len() > 2 && is_even(row)).count() * 3 >= full.len() * 2
        && cells().filter(|cell| words(cell) > 2).count() * 10 <= cells().count()
        && thirds.iter().collect::<HashSet<_>>().len() * 4 > thirds.len() * 3
}
