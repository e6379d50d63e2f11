//! Gathers the entries of the wanted groups, tidied and each word once, and counts every group.

use std::{collections::BTreeSet, hash::BuildHasher, ops::Range};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::reading::{MAX_CLUE_CHARS, Reason, Skipped, TableRow};
use super::{row::MAX_COLUMNS, row::Row, vocabulary::*};
use crate::game::{Language, Secret, SecretError};
use crate::words::Entry;

const MAX_SHOWN_ROWS: usize = 5000;
/// Far more than a word or a clue may have.
pub const MAX_CELL_BYTES: usize = 4096;

#[derive(Default)]
pub enum Wanted {
    #[default]
    All,
    FirstTable,
    Parts(FxHashSet<usize>),
}

/// The rows of a table that go by one name.
pub struct Part {
    pub table: usize,
    pub name: String,
    pub count: usize,
    pub is_wanted: bool,
    /// Whether it has a word, or a row that was unticked.
    pub is_used: bool,
}

#[derive(Default)]
pub struct Found<'a> {
    pub language: Language,
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub rows: Vec<TableRow>,
    pub parts: Vec<Part>,
    /// The place and the line of each entry that is more than letters.
    pub phrases: Vec<(usize, u32)>,
    /// The row being read, and which of its columns belong to the part.
    pub row: Row<'a>,
    pub span: Range<usize>,
    table: usize,
    part: usize,
    /// The last heading like `Week 3`, under which other headings fall.
    label: String,
    is_heading: bool,
    wanted: Wanted,
    left_out: BTreeSet<String>,
    places: FxHashMap<(usize, String), usize>,
    /// The hash of each word with its part, where `seen` cannot tell whether the part had it.
    counted: FxHashSet<u64>,
    /// From a word's hash to its index and line, which saves a second copy of every word.
    seen: FxHashMap<u32, (u32, u32)>,
}

impl<'a> Found<'a> {
    pub fn new(wanted: Wanted, left_out: BTreeSet<String>, language: Language) -> Self {
        Self { wanted, left_out, language, ..Self::default() }
    }

    pub fn begin_table(&mut self, table: usize) {
        (self.table, self.label) = (table, String::new());
        self.enter("");
    }

    /// Returns whether the row before was a heading.
    pub fn begin_row(&mut self, row: Row<'a>) -> bool {
        (self.row, self.span) = (row, 0..MAX_COLUMNS);
        std::mem::take(&mut self.is_heading)
    }

    pub fn title(&mut self, text: &str) {
        self.head(text);
        self.skip(Reason::Title);
    }

    /// Enters the part that a heading names.
    pub fn head(&mut self, text: &str) {
        let name = cut(text, MAX_CELL_BYTES).trim().trim_end_matches(':');
        self.is_heading = true;
        if label(name).is_some() {
            self.label = format!("{name} / ");
            self.enter(name);
        } else if has_letter(name) {
            self.enter(&[&self.label, name].concat());
        }
    }

    /// Makes the part called `name` the one that words join.
    pub fn enter(&mut self, name: &str) {
        let (table, name) = (self.table, single_spaced(name));
        self.part = *self.places.entry((table, name.to_lowercase())).or_insert(self.parts.len());
        if self.part == self.parts.len() {
            let is_wanted = match &self.wanted {
                Wanted::All => true,
                Wanted::FirstTable => table == 0,
                Wanted::Parts(parts) => parts.contains(&self.part),
            };
            self.parts.push(Part { table, name, count: 0, is_wanted, is_used: false });
        }
    }

    pub fn add(&mut self, word: &str, clue: &str) {
        let (word, clue) = (cut(word, MAX_CELL_BYTES), cut(clue, MAX_CELL_BYTES));
        let is_bare = word.chars().all(char::is_alphabetic);
        let is_damaged = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        if (!is_bare && is_damaged(word)) || is_damaged(clue) {
            return self.skip(Reason::Damaged);
        }
        let written = if is_bare { word } else { &single_spaced(word) };
        let word = match Secret::in_language(written, self.language) {
            Ok(word) => word,
            Err(SecretError::TooLong) => return self.skip(Reason::TooLong),
            Err(SecretError::NoLetter) if has_letter(self.row.text) => {
                return self.skip(Reason::NoWord);
            }
            Err(SecretError::NoLetter) => return self.skip(Reason::NoLetter),
        };
        let (part, hash) = (&mut self.parts[self.part], FxBuildHasher.hash_one(&word));
        let is_first_part = self.part == 0 && part.is_wanted;
        let is_counted = !is_first_part && self.counted.insert(hash.wrapping_add(self.part as u64));
        (part.count, part.is_used) = (part.count + usize::from(is_counted), true);
        if !part.is_wanted {
            return;
        }
        let mut key = hash as u32;
        while self.seen.get(&key).is_some_and(|&(at, _)| self.entries[at as usize].word != word) {
            key = key.wrapping_add(1);
        }
        let (at, first) =
            *self.seen.entry(key).or_insert((self.entries.len() as u32, self.row.line));
        if at as usize == self.entries.len() {
            part.count += usize::from(is_first_part);
            self.phrases.extend((!is_bare).then_some((self.entries.len(), first)));
            self.entries.push(word.into());
            self.show().into_iter().for_each(|row| row.is_played = true);
        } else {
            self.skip(Reason::Repeats(first));
        }
        // A repeat may supply the clue that the first line lacked.
        let mut clue = if clue.is_empty() { return } else { single_spaced(clue) };
        if !clue.is_empty() && self.entries[at as usize].clue.is_none() {
            if clue.chars().nth(MAX_CLUE_CHARS).is_some() {
                self.skip(Reason::ClueCut);
                clue = clue.chars().take(MAX_CLUE_CHARS - 3).chain("...".chars()).collect();
            }
            self.entries[at as usize].clue = Some(clue.into());
        }
    }

    /// Skips the row if it was unticked.
    pub fn leaves_out_row(&mut self) -> bool {
        let is_unticked = !self.left_out.is_empty() && self.left_out.contains(&self.key());
        if is_unticked {
            self.parts[self.part].is_used = true;
            self.skip(Reason::Unticked);
        }
        is_unticked
    }

    pub fn skip(&mut self, reason: Reason) {
        let skipped = Skipped { line: self.row.line, reason };
        // One line can hold any number of words with the same fault.
        if self.parts[self.part].is_wanted && self.skipped.last() != Some(&skipped) {
            self.skipped.push(skipped);
            self.show();
        }
    }

    /// The cells of the row that belong to the part, with the others empty.
    fn key(&self) -> String {
        let cells = cut(self.row.text, MAX_CELL_BYTES).split('\t').take(self.span.end).enumerate();
        let own = cells.map(|(at, cell)| if at < self.span.start { "" } else { cell });
        own.collect::<Vec<_>>().join("\t").trim_end().to_owned()
    }

    /// The row being read as the preview has it, if it is among the first.
    fn show(&mut self) -> Option<&mut TableRow> {
        // One line may hold any number of words, so they are counted as well as the rows.
        let has_room = self.entries.len() + self.skipped.len() <= MAX_SHOWN_ROWS;
        let (line, key) = has_room.then(|| (self.row.line, self.key()))?;
        if self.rows.last().is_none_or(|last| last.line != line || last.key != key) {
            let cells = key.split('\t').map(single_spaced).collect();
            self.rows.push(TableRow { line, cells, key, is_played: false });
        }
        self.rows.last_mut()
    }
}
