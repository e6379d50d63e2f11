//! The one pass over every row, which finds its words and clues by the file's layout.

use super::{
    cells::{Splitter, raw_cells, unquoted_word},
    entries::Entries,
    layout::{Layout, Shape, splittable, without_list_name},
    marker::{Markers, numbered_items},
    report::Reason,
    rows::{Row, Rows, is_padding},
    separator::{Separator, lone_split},
    title::{is_heading, names_a_list},
};

/// Splitting takes memory for each cell, so a longer row of a table is cut off here.
const MAX_ROW_BYTES: usize = 64 << 10;

pub(super) fn entries(rows: Rows, layout: &Layout) -> Entries {
    let mut scan = Scan { markers: layout.markers, entries: Entries::default() };
    let mut splitter = None;
    for (at, row) in rows.enumerate() {
        if at < layout.titles {
            scan.entries.skip(row.line, Reason::Title);
            continue;
        }
        // Pasted lists repeat their header, but below the top a lone `word` is a word.
        let is_header = |header: &str| {
            at == layout.titles || (header == row.text && !header.chars().all(char::is_alphabetic))
        };
        if layout.header.is_some_and(is_header) {
            scan.entries.skip(row.line, Reason::Header);
            continue;
        }
        match layout.shape {
            Shape::Lines if row.is_bare_word => scan.entries.add_tidy(row.line, row.text, ""),
            Shape::Lines => scan.line(row),
            Shape::Runs(separator) => scan.run(row, separator),
            Shape::Table(separator, columns) => {
                let text = splittable(bounded(row.text), separator, layout.markers);
                let cells = splitter.get_or_insert_with(|| Splitter::new(separator)).split(text);
                if cells.len() == 1 && columns.word == 0 {
                    scan.line(row);
                } else {
                    let (word, clue) = columns.pick(cells, separator);
                    scan.item(row.line, word, &clue);
                }
            }
        }
    }
    scan.entries
}

struct Scan {
    markers: Markers,
    entries: Entries,
}

impl Scan {
    /// A row with no columns, which may still have a clue written its own way.
    fn line(&mut self, row: Row) {
        let text = row.text.split_once(" # ").map_or(row.text, |(text, _comment)| text).trim();
        let item = self.markers.strip(bounded(text));
        match lone_split(item) {
            Some(split) => {
                let clue = unquoted_word(split.tail.trim_end_matches([',', ';']));
                self.entries.add(row.line, unquoted_word(split.head), clue);
            }
            None if row.follows_blank && !self.markers.marks(row.text) && names_a_list(item) => {
                self.entries.skip(row.line, Reason::Title);
            }
            None => {
                for item in numbered_items(text) {
                    self.item(row.line, bounded(item).trim_end_matches([',', ';']), "");
                }
            }
        }
    }

    fn run(&mut self, row: Row, separator: Separator) {
        let words = without_list_name(row.text);
        if words.len() < row.text.len() {
            self.entries.skip(row.line, Reason::ListName);
        }
        let delimiter = separator.delimiter().unwrap_or(b',');
        let is_filled = |cell: &&str| !cell.chars().all(is_padding);
        let mut cells = raw_cells(words, delimiter).filter(is_filled).enumerate().peekable();
        while let Some((at, cell)) = cells.next() {
            let mut word = bounded(cell).trim();
            // The list may end as a sentence does.
            if at > 0 && cells.peek().is_none() {
                word = word.strip_prefix("and ").unwrap_or(word);
                word = word.strip_suffix('.').filter(|bare| !bare.contains('.')).unwrap_or(word);
            }
            self.item(row.line, word, "");
        }
    }

    fn item(&mut self, line: u32, word: &str, clue: &str) {
        let word = self.markers.strip(unquoted_word(word));
        if self.markers != Markers::None && clue.trim().is_empty() && is_heading(word) {
            self.entries.skip(line, Reason::Title);
        } else {
            self.entries.add(line, unquoted_word(word), clue);
        }
    }
}

fn bounded(text: &str) -> &str {
    (0..=MAX_ROW_BYTES.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or("")
}
