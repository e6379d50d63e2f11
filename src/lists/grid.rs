//! What the cells of the first rows show: runs of words, or a column of words and one of clues.

use std::collections::HashSet;

use super::header::{Header, heads_groups};
use super::marker::{Markers, are_numbered};
use super::{layout::Columns, row::Row, separator::Separator, title, vocabulary::*};

/// Which columns to read. Cells past `width` come from separators inside an unquoted clue.
#[derive(Clone, Copy)]
pub struct Places {
    pub word: usize,
    pub clue: Option<usize>,
    pub width: usize,
}

pub struct Grid<'a> {
    /// The rows of entries, without their markers and labels.
    pub rows: Vec<Vec<&'a str>>,
    /// The labels, such as `Week 3`, that open a row of several cells.
    pub labels: HashSet<&'a str>,
    separator: Option<&'a Separator>,
}

impl<'a> Grid<'a> {
    pub fn new(sample: &[Row<'a>], markers: Markers, separator: Option<&'a Separator>) -> Self {
        let (mut rows, mut labels) = (Vec::new(), HashSet::new());
        let sample = sample.iter().map(Row::cells);
        for mut row in sample.filter(|row| !heads_groups(row) && !are_numbered(row)) {
            let first = row.iter_mut().find(|cell| !cell.is_empty());
            let label = first.filter(|it| markers != Markers::None && title::names_its_row(it));
            let label = label.map(std::mem::take);
            row.iter_mut().for_each(|cell| *cell = markers.strip(cell));
            let texts = row.iter().filter(|cell| has_letter(cell)).count();
            labels.extend(label.filter(|_| texts > 1));
            rows.extend((texts > 0).then_some(row));
        }
        Self { rows, labels, separator }
    }

    pub fn widest(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(1)
    }

    /// The cells of a column that are not empty.
    pub fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().filter_map(move |row| row.get(at).copied()).filter(|it| words(it) > 0)
    }

    pub fn chosen(&self, Columns { word, clue }: Columns<usize>) -> Places {
        // Cells that only go on with a sentence make no column, nor do the spaces in a last clue.
        let cells = |row: &Vec<&str>| if is_spaced(row) { row.len() } else { tight(row) };
        let width = self.rows.iter().map(cells).max().filter(|_| !self.is_split_at_spaces());
        Places { word, clue, width: width.unwrap_or(0).max(word.max(clue.unwrap_or(0)) + 1) }
    }

    /// A header's columns, moved past a column of numbers that it does not name.
    pub fn under(&self, Header { word, clue, width, .. }: Header) -> Places {
        let shift = self.first_text_column().saturating_sub(word.min(clue.unwrap_or(word)));
        let is_wider = self.rows.iter().all(|row| row.len() >= width + shift);
        let shift = if is_wider || self.texts_in(word) == 0 { shift } else { 0 };
        Places { word: word + shift, clue: clue.map(|clue| clue + shift), width: width + shift }
    }

    /// With no header: the first column of text, and the next one in use.
    pub fn guess(&self) -> Places {
        let word = self.first_text_column();
        let is_used = |&at: &usize| self.texts_in(at) > 0 || self.is_split_at_spaces();
        let clue = (word + 1..self.widest()).find(is_used).unwrap_or(word + 1);
        let further = self.rows.iter().filter_map(|row| row.get(clue + 1..)).map(tight).min();
        let width = clue + 1 + further.filter(|_| !self.is_split_at_spaces()).unwrap_or(0);
        let is_reversed = most(&self.rows, |row| row.get(word..).is_some_and(asks_first));
        let (word, clue) = if is_reversed { (clue, word) } else { (word, clue) };
        Places { word, clue: Some(clue), width }
    }

    /// Whether there is more than the words, their clues, and numbers before them.
    pub fn has_spare_column(&self, Places { word, clue, .. }: Places) -> bool {
        let mut spare = (0..self.widest()).filter(|&at| at != word && Some(at) != clue);
        let counts = |at, cell: &str| !cell.starts_with(' ') && (at > word || has_letter(cell));
        !self.is_split_at_spaces() && spare.any(|at| self.column(at).any(|cell| counts(at, cell)))
    }

    /// Whether every cell is a word of its own, as in `cat, dog, fish`.
    pub fn is_runs(&self) -> bool {
        let texts = self.rows.iter().map(|row| row.iter().copied().filter(|it| has_letter(it)));
        let rows: Vec<Vec<_>> = texts.map(Iterator::collect).collect();
        let is_listed = self.separator.and_then(Separator::delimiter).is_some_and(|it| it != "\t");
        // One typed run leaves a separator hanging at each line break.
        let hangs = |row: &Vec<&str>| {
            row.len() > 2 && is_spaced(row) && row[row.len() - 1].trim().is_empty()
        };
        match (&rows[..], &self.rows[..]) {
            _ if self.labels.len() * 4 > rows.len() * 3 => true,
            ([row], _) => match row[..] {
                [] | [_] => false,
                [word, clue] => is_listed && words(clue) <= words(word),
                _ => row.len() > 4 || words(row[1]) < 3 || row[2..].iter().all(|c| words(c) == 1),
            },
            _ if most(&rows, |row| starts_with_clue(row)) => false,
            (_, [full @ .., last]) if !hangs(last) && full.iter().all(hangs) => true,
            _ => are_long_and_varied(&rows),
        }
    }

    fn is_split_at_spaces(&self) -> bool {
        self.separator == Some(&Separator::Space)
    }

    fn first_text_column(&self) -> usize {
        let most = (0..self.widest()).map(|at| self.texts_in(at)).max().unwrap_or(0);
        (0..self.widest()).find(|&at| self.texts_in(at) * 3 >= most).unwrap_or(0)
    }

    fn texts_in(&self, at: usize) -> usize {
        self.column(at).filter(|cell| has_letter(cell)).count()
    }
}

fn is_spaced(row: &[&str]) -> bool {
    row.get(1).is_some_and(|cell| cell.starts_with(' '))
}

/// People put a space after a comma in a sentence; spreadsheets put none before a column.
fn tight(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| !cell.starts_with(char::is_whitespace)).count()
}

/// Whether a sentence comes first and a short answer second. A saying and its topic do not count.
fn asks_first(cells: &[&str]) -> bool {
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
    let is_even = |row: &[&str]| is_spaced(row) || !row[2].starts_with(' ');
    full.iter().filter(|row| row.len() > 2 && is_even(row)).count() * 3 >= full.len() * 2
        && cells().filter(|cell| words(cell) > 2).count() * 10 <= cells().count()
        && thirds.iter().collect::<HashSet<_>>().len() * 4 > thirds.len() * 3
}
