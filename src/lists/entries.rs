//! Gathers the entries of the wanted groups, tidied and each word once.

use std::{hash::BuildHasher, ops::Range};

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::reading::{Group, MAX_CLUE_CHARS, SkipReason, Skipped, TableRow};
use super::{layout::ListLayout, table::Row, vocabulary::*};
use crate::game::{Language, Secret, SecretError};
use crate::words::Entry;

const MAX_SHOWN_ROWS: usize = 5000;
/// Far more than a word or a clue may have.
pub const MAX_CELL_BYTES: usize = 4096;

#[derive(Default)]
pub struct Entries<'a> {
    pub language: Language,
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub rows: Vec<TableRow>,
    /// Those that have been met with a word in them, which only the wanted ones can be.
    pub groups: Vec<Group>,
    /// The place and the line of each entry that is more than letters.
    pub phrases: Vec<(usize, u32)>,
    /// The row being read, and which of its columns belong to the group.
    pub row: Row<'a>,
    pub span: Range<usize>,
    left_out: FxHashSet<&'a str>,
    /// The names of the groups to gather, in lower case, unless all are wanted.
    wanted: Option<FxHashSet<String>>,
    /// The group that words now join, unless it is not wanted, and its place once it has one.
    group: Option<(String, Option<usize>)>,
    places: FxHashMap<String, usize>,
    /// From a word's hash to its entry's place, line and group, which saves a copy of every word.
    seen: FxHashMap<u32, [u32; 3]>,
    /// The entries that are also in another group than their first, with that group.
    shared: FxHashSet<(u32, u32)>,
}

impl<'a> Entries<'a> {
    pub fn new(wanted: Option<&[&Group]>, layout: &'a ListLayout, language: Language) -> Self {
        let wanted = wanted.map(|all| all.iter().map(|it| it.name.to_lowercase()).collect());
        let left_out = layout.left_out.iter().map(String::as_str).collect();
        Self { wanted, left_out, language, ..Self::default() }
    }

    pub fn enter(&mut self, name: &str) {
        let name = single_spaced(cut(name, 200));
        let is_wanted = self.wanted.as_ref().is_none_or(|all| all.contains(&name.to_lowercase()));
        self.group = is_wanted.then_some((name, None));
    }

    /// The place of the group that words now join, which is listed from its first word on.
    fn group_of(&mut self, word: &str) -> Option<usize> {
        let (name, place) = self.group.as_mut()?;
        if place.is_none() && has_letter(word) {
            let at = *self.places.entry(name.to_lowercase()).or_insert(self.groups.len());
            self.groups
                .extend((at == self.groups.len()).then(|| Group { name: name.clone(), count: 0 }));
            *place = Some(at);
        }
        Some(place.unwrap_or(0))
    }

    pub fn add(&mut self, word: &str, clue: &str) {
        let Some(group) = self.group_of(word) else { return };
        let is_bare = word.chars().all(char::is_alphabetic);
        let is_damaged = |text: &str| text.contains(char::REPLACEMENT_CHARACTER);
        if !self.left_out.is_empty() && self.left_out.contains(&*self.key()) {
            return self.skip(SkipReason::Unticked);
        } else if (!is_bare && is_damaged(word)) || is_damaged(clue) {
            return self.skip(SkipReason::Damaged);
        }
        let written = if is_bare { word } else { &single_spaced(word) };
        let at = match Secret::in_language(written, self.language) {
            Ok(word) => self.place_of(word, group as u32),
            Err(SecretError::TooLong) => return self.skip(SkipReason::TooLong),
            Err(_) if has_letter(self.row.text) => return self.skip(SkipReason::NoWord),
            Err(SecretError::NoLetter) => return self.skip(SkipReason::NoLetter),
        };
        if !is_bare && self.phrases.last().is_none_or(|&(last, _)| last < at) {
            self.phrases.push((at, self.row.line));
        }
        // A repeat may supply the clue that the first line lacked.
        if !clue.is_empty() && self.entries[at].clue.is_none() {
            let mut clue = single_spaced(cut(clue, MAX_CELL_BYTES));
            if clue.chars().nth(MAX_CLUE_CHARS).is_some() {
                self.skip(SkipReason::ClueCut);
                clue = clue.chars().take(MAX_CLUE_CHARS - 3).chain("...".chars()).collect();
            }
            self.entries[at].clue = (!clue.is_empty()).then(|| clue.into());
        }
    }

    /// The place of the word's entry, which is made unless the word is a repeat.
    fn place_of(&mut self, word: Secret, group: u32) -> usize {
        let mut key = FxBuildHasher.hash_one(word.text()) as u32;
        while self.seen.get(&key).is_some_and(|&[at, ..]| self.entries[at as usize].word != word) {
            key = key.wrapping_add(1);
        }
        let next = self.entries.len() as u32;
        let [at, line, first] = *self.seen.entry(key).or_insert([next, self.row.line, group]);
        let is_new_here = at == next || group != first && self.shared.insert((at, group));
        self.groups
            .get_mut(group as usize)
            .into_iter()
            .for_each(|it| it.count += usize::from(is_new_here));
        if at == next {
            self.entries.push(word.into());
            self.show().into_iter().for_each(|row| row.is_played = true);
        } else {
            self.skip(SkipReason::Repeats(line));
        }
        at as usize
    }

    pub fn skip(&mut self, reason: SkipReason) {
        let skipped = Skipped { line: self.row.line, reason };
        // One line can hold any number of words with the same fault.
        if self.group.is_some() && self.skipped.last() != Some(&skipped) {
            self.skipped.push(skipped);
            self.show();
        }
    }

    /// The cells of the row that belong to the group, with the others empty.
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
