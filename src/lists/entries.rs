//! Gathers the entries of the wanted groups, tidied and each word once, and counts every group.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::reading::{MAX_CLUE_CHARS, Reason, Skipped, TableRow};
use super::{table::Row, vocabulary::*};
use crate::game::{Language, Secret, SecretError};
use crate::words::Entry;

const MAX_SHOWN_ROWS: usize = 2000;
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
    /// The first line whose word is as long as a sentence.
    pub sentence: Option<u32>,
    /// The row being read, and the place of its part.
    pub row: Row<'a>,
    part: usize,
    wanted: Wanted,
    places: FxHashMap<(usize, String), usize>,
    /// The hash of each word with its part.
    counted: FxHashSet<u64>,
    /// From a word's hash to its index and line, which saves a second copy of every word.
    seen: FxHashMap<u32, (u32, u32)>,
}

impl Found<'_> {
    pub fn new(wanted: Wanted, language: Language) -> Self {
        Self { wanted, language, ..Self::default() }
    }

    /// Makes the part called `name` the one that words join.
    pub fn enter(&mut self, table: usize, name: &str) {
        self.part = *self.places.entry((table, name.to_owned())).or_insert(self.parts.len());
        if self.part == self.parts.len() {
            let is_wanted = match &self.wanted {
                Wanted::All => true,
                Wanted::FirstTable => table == 0,
                Wanted::Parts(parts) => parts.contains(&self.part),
            };
            self.parts.push(Part { table, name: name.into(), count: 0, is_wanted, is_used: false });
        }
    }

    pub fn add(&mut self, word: &str, clue: &str) {
        let (word, clue) = (cut(word, MAX_CELL_BYTES), cut(clue, MAX_CELL_BYTES));
        if [word, clue].iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
            return self.skip(Reason::Damaged);
        }
        let is_bare = word.chars().all(char::is_alphabetic);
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
        part.count += usize::from(self.counted.insert(hash.wrapping_add(self.part as u64)));
        part.is_used = true;
        if !part.is_wanted {
            return;
        }
        if !is_bare && words(written) > 4 {
            self.sentence.get_or_insert(self.row.line);
        }
        let mut key = hash as u32;
        while self.seen.get(&key).is_some_and(|&(at, _)| self.entries[at as usize].word != word) {
            key = key.wrapping_add(1);
        }
        let (at, first) =
            *self.seen.entry(key).or_insert((self.entries.len() as u32, self.row.line));
        if at as usize == self.entries.len() {
            self.entries.push(word.into());
            self.show().into_iter().for_each(|row| row.is_played = true);
        } else {
            self.skip(Reason::Repeats(first));
        }
        // A repeat may supply the clue that the first line lacked.
        let mut clue = single_spaced(clue);
        if !clue.is_empty() && self.entries[at as usize].clue.is_none() {
            if clue.chars().nth(MAX_CLUE_CHARS).is_some() {
                self.skip(Reason::ClueCut);
                clue = clue.chars().take(MAX_CLUE_CHARS - 3).chain("...".chars()).collect();
            }
            self.entries[at as usize].clue = Some(clue.into());
        }
    }

    pub fn skip(&mut self, reason: Reason) {
        self.parts[self.part].is_used |= reason == Reason::Unticked;
        let skipped = Skipped { line: self.row.line, reason };
        // One line can hold any number of words with the same fault.
        if self.parts[self.part].is_wanted && self.skipped.last() != Some(&skipped) {
            self.skipped.push(skipped);
            self.show();
        }
    }

    /// The row being read as the preview has it, if it is among the first.
    fn show(&mut self) -> Option<&mut TableRow> {
        let (line, key) = (self.row.line, cut(self.row.text, MAX_CELL_BYTES));
        if self.rows.len() >= MAX_SHOWN_ROWS {
            return None;
        } else if self.rows.last().is_none_or(|last| last.line != line || last.key != key) {
            let cells = key.split('\t').map(single_spaced).collect();
            self.rows.push(TableRow { line, cells, key: key.to_owned(), is_played: false });
        }
        self.rows.last_mut()
    }
}
