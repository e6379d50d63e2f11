//! The one pass over every row, which gathers the entries: tidied, bounded and each word once.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::cells::{Separator, Split, Splitter, splits, unquoted_word};
use super::layout::{Columns, Layout};
use super::report::{MAX_CLUE_CHARS, Reason, Reason::Repeats, Reason::RepeatsItself, Skipped};
use super::{marker::*, table::Row, table::Table, title, vocabulary::*};
use crate::game::{Language, Secret, SecretError, text::clean};
use crate::words::Entry;

/// Splitting takes memory for each cell, so a longer row of a table is cut off here.
const MAX_ROW_BYTES: usize = 64 << 10;

pub fn collect(table: &Table, layout: &Layout, language: Language) -> (Vec<Entry>, Vec<Skipped>) {
    let mut found = Found { markers: layout.markers, language, ..Found::default() };
    let mut splitter = Splitter::new(&layout.separator);
    for row in table.rows() {
        let is_bare_word = row.text.chars().all(char::is_alphabetic);
        let is_header = layout.header.as_deref() == Some(row.text);
        // Pasted lists repeat their header, but below the top a lone `word` is a word.
        if row.line <= layout.skip || (is_header && !is_bare_word) {
            found.skip(row.line, if is_header { Reason::Header } else { Reason::Title });
        } else if is_bare_word && layout.width == 1 {
            // Nearly every line of a long list is one, and has nothing to look for.
            found.word(row.line, row.text);
        } else if let Some(columns) = layout.columns {
            let text = layout.markers.splittable(cut(row.text, MAX_ROW_BYTES), &layout.separator);
            let cells: Vec<_> = splitter.split(text).collect();
            if layout.is_loose && cells.len() == 1 && columns.word == 0 {
                found.line(row);
            } else {
                let (word, clue) = pick(layout, columns, cells);
                found.item(row.line, word, &clue);
            }
        } else {
            found.run(row, &mut splitter);
        }
    }
    (found.entries, found.skipped)
}

/// The word and the clue in one row's cells.
fn pick<'a>(layout: &Layout, columns: Columns, mut cells: Vec<&'a str>) -> (&'a str, String) {
    let filled = cells.iter().rposition(|cell| !cell.trim().is_empty()).map_or(0, |at| at + 1);
    if layout.separator == Separator::Tab && layout.takes_separator {
        // Typists press Tab as often as it takes to line a row up.
        let mut spare_tabs = 0..filled.saturating_sub(layout.width);
        cells.retain(|cell| !cell.trim().is_empty() || spare_tabs.next().is_none());
    }
    let cell = |at: usize| cells.get(at).copied().unwrap_or("");
    let delimiter = layout.separator.delimiter().filter(|&delimiter| delimiter != "\t");
    let (Some(clue), Some(delimiter)) = (columns.clue, delimiter) else {
        return (cell(columns.word), columns.clue.map_or("", cell).to_owned());
    };
    // A spreadsheet pads short rows, so only a sentence's own commas count as the clue's.
    let in_sentence = (clue + 1..filled).take_while(|&at| cell(at).starts_with(' ')).count();
    let surplus = cells.len().saturating_sub(layout.width);
    let overflow = filled.saturating_sub(layout.width).max(in_sentence.min(surplus));
    let word = if columns.word > clue { columns.word + overflow } else { columns.word };
    (cell(word), cells.get(clue..=clue + overflow).unwrap_or(&[]).join(delimiter))
}

#[derive(Default)]
struct Found {
    markers: Markers,
    language: Language,
    entries: Vec<Entry>,
    skipped: Vec<Skipped>,
    /// From a word's hash to its index and line, which saves a second copy of every word.
    seen: FxHashMap<u32, (u32, u32)>,
}

impl Found {
    /// A row with no columns, which may still have a clue written its own way.
    fn line(&mut self, row: Row) {
        let text = row.text.split_once(" # ").map_or(row.text, |(text, _comment)| text).trim();
        let item = self.markers.strip(cut(text, MAX_ROW_BYTES));
        if let Some(split) = splits(item).filter(Split::is_clue).min_by_key(|it| it.head.len()) {
            let clue = unquoted_word(split.tail.trim_end_matches([',', ';']));
            self.add(row.line, unquoted_word(split.head), clue);
        } else if row.follows_blank && !self.markers.marks(row.text) && title::names_a_list(item) {
            self.skip(row.line, Reason::Title);
        } else {
            let items = numbered_items(text).map(|item| cut(item, MAX_ROW_BYTES));
            items.for_each(|item| self.item(row.line, item.trim_end_matches([',', ';']), ""));
        }
    }

    /// A row whose every cell is a word.
    fn run(&mut self, row: Row, splitter: &mut Splitter) {
        let words = title::without_list_name(row.text);
        if words.len() < row.text.len() {
            self.skip(row.line, Reason::ListName);
        }
        let cells = splitter.split(words).filter(|cell| !cell.chars().all(is_padding));
        let mut cells = cells.enumerate().peekable();
        while let Some((at, cell)) = cells.next() {
            let mut word = cut(cell, MAX_ROW_BYTES).trim();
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
        if self.markers != Markers::None && clue.trim().is_empty() && title::is_heading(word) {
            return self.skip(line, Reason::Title);
        }
        self.add(line, unquoted_word(word), clue);
    }

    fn add(&mut self, line: u32, word: &str, clue: &str) {
        if [word, clue].iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
            return self.skip(line, Reason::Damaged);
        }
        let word = if word.contains(char::is_whitespace) { &single_spaced(word) } else { word };
        let Some(index) = self.word(line, word) else { return };
        // A repeat may supply the clue that the first line lacked.
        let mut clue = single_spaced(clue);
        if !clue.is_empty() && self.entries[index].clue.is_none() {
            if clue.chars().nth(MAX_CLUE_CHARS).is_some() {
                self.skip(line, Reason::ClueCut);
                clue = clue.chars().take(MAX_CLUE_CHARS - 3).chain("...".chars()).collect();
            }
            self.entries[index].clue = Some(clue.into());
        }
    }

    /// Where `word` is among the entries, which it joins if it is new and can be played.
    fn word(&mut self, line: u32, word: &str) -> Option<usize> {
        let word = Secret::in_language(word, self.language).map_err(|error| match error {
            SecretError::NoLetter => self.skip(line, Reason::NoLetter),
            SecretError::TooLong => self.skip(line, Reason::TooLong),
        });
        let word = word.ok()?;
        let mut key = FxBuildHasher.hash_one(&word) as u32;
        while self.seen.get(&key).is_some_and(|&(at, _)| self.entries[at as usize].word != word) {
            key = key.wrapping_add(1);
        }
        let (at, first) = *self.seen.entry(key).or_insert((self.entries.len() as u32, line));
        match self.entries.get(at as usize) {
            None => self.entries.push(word.into()),
            Some(_) => self.skip(line, if first == line { RepeatsItself } else { Repeats(first) }),
        }
        Some(at as usize)
    }

    fn skip(&mut self, line: u32, reason: Reason) {
        // One line can hold any number of words with the same fault.
        let skipped = Some(Skipped { line, reason });
        self.skipped.extend(skipped.filter(|new| self.skipped.last() != Some(new)));
    }
}

fn single_spaced(text: &str) -> String {
    let (mut spaced, mut previous) = (clean(text), None);
    spaced.retain(|c| previous.replace(c) != Some(' ') || c != ' ');
    spaced
}
