//! Which cells of a table hold the word and the clue.

use super::{
    marker::Markers,
    separator::{Separator, words},
    title::{has_letter, is_capitalised},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    /// Cells past this number come from separators inside an unquoted clue.
    pub width: usize,
}

impl Columns {
    /// For a table with no header: the first column of text, and the next one in use.
    pub fn guess(table: &[Vec<String>], markers: Markers) -> Self {
        let word = first_text_column(table, markers);
        let widest = table.iter().map(Vec::len).max().unwrap_or(0);
        let is_in_use = |at: &usize| column(table, *at).any(has_letter);
        let clue = (word + 1..widest).find(is_in_use).unwrap_or(word + 1);
        // People put a space after a comma in a sentence; spreadsheets put none before a column.
        let further_columns = |row: &Vec<String>| {
            let further = row.get(clue + 1..)?.iter();
            Some(further.filter(|cell| !cell.starts_with(char::is_whitespace)).count())
        };
        let further = table.iter().filter_map(further_columns).min().unwrap_or(0);
        let is_clue_first =
            |row: &&Vec<String>| is_question_and_answer(&row[word.min(row.len())..]);
        let is_reversed = table.iter().filter(is_clue_first).count() * 2 > table.len();
        let width = clue + 1 + further;
        let (word, clue) = if is_reversed { (clue, word) } else { (word, clue) };
        Self { word, clue: Some(clue), width }
    }

    /// Moves a header's columns past a number column that it does not name.
    pub fn aligned_with(self, table: &[Vec<String>], markers: Markers) -> Self {
        let first = self.clue.map_or(self.word, |clue| clue.min(self.word));
        let is_numbers = column(table, self.word).all(|cell| !has_letter(markers.strip(cell)));
        let shift = first_text_column(table, markers).saturating_sub(first);
        let is_wider = table.iter().all(|row| row.len() >= self.width + shift);
        if !is_numbers && !is_wider {
            return self;
        }
        let clue = self.clue.map(|clue| clue + shift);
        Self { word: self.word + shift, clue, width: self.width + shift }
    }

    /// The word and the clue in one row's cells.
    pub fn pick(self, mut cells: Vec<&str>, separator: Separator) -> (&str, String) {
        let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |at| at + 1);
        if separator == Separator::Tab {
            // Typists press Tab as often as it takes to line a row up.
            let mut spare_tabs = 0..filled.saturating_sub(self.width);
            cells.retain(|cell| !cell.trim().is_empty() || spare_tabs.next().is_none());
        }
        let cell = |at: usize| cells.get(at).copied().unwrap_or("");
        let Some(clue) = self.clue else { return (cell(self.word), String::new()) };
        let Some(delimiter) = separator.delimiter().filter(|_| separator != Separator::Tab) else {
            return (cell(self.word), cell(clue).to_owned());
        };
        // A spreadsheet pads short rows, so only a sentence's own commas count as the clue's.
        let in_sentence = (clue + 1..filled).take_while(|&at| cell(at).starts_with(' ')).count();
        let surplus = cells.len().saturating_sub(self.width);
        let overflow = filled.saturating_sub(self.width).max(in_sentence.min(surplus));
        let parts = cells.get(clue..=clue + overflow).unwrap_or(&[]);
        let word = if self.word > clue { self.word + overflow } else { self.word };
        (cell(word), parts.join(&char::from(delimiter).to_string()))
    }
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
    let widest = table.iter().map(Vec::len).max().unwrap_or(0);
    let texts = |at| column(table, at).filter(|cell| has_letter(markers.strip(cell))).count();
    let most = (0..widest).map(texts).max().unwrap_or(0);
    (0..widest).find(|&at| texts(at) * 3 >= most).unwrap_or(0)
}

fn column(table: &[Vec<String>], at: usize) -> impl Iterator<Item = &str> {
    table.iter().filter_map(move |row| row.get(at)).map(String::as_str)
}
