//! Holds the list in play, and deals from it without repeats.

use std::time::SystemTime;

use rand::Rng;

use super::library::{Library, ListError};
use super::list_file::{ListFile, is_unchanged, modified};
use super::notice::Notice;
use super::storage::Storage;
use crate::game::Level;
use crate::matches::{Choices, Run, SoloMatch, Source, Words};
use crate::store::{Change, Dealt, GameId};
use crate::words::{Deal, Entry, WordList, fingerprint};

/// A game's copy of a longer list has this many of its words, which is more than anyone plays.
const MOST_KEPT: usize = 20_000;

/// Whether earlier games have a say in the word dealt, and this one in later games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Memory {
    Stored,
    ThisGameOnly,
}

/// It is kept between games, since a large file is slow to read and a pipe can be read only once.
#[derive(Debug)]
pub struct Dealer {
    pub words: Words,
    pub list: WordList,
    /// When its file was last changed.
    modified: Option<SystemTime>,
    /// The words dealt in this game, where no stored record has them.
    seen: Vec<i64>,
}

impl Dealer {
    /// For a new game, whose words have been located. `last` serves again if nothing has changed.
    pub fn open(
        choices: &Choices,
        last: Option<Self>,
        storage: &mut Storage,
    ) -> Result<Self, ListError> {
        let words = &choices.words;
        let modified = if let Source::File(path) = &words.source { modified(path) } else { None };
        let list = match last.filter(|last| last.serves(words)) {
            _ if words.source == Source::Missed => {
                let missed =
                    storage.read(|store| store.missed_words(Some(&choices.who.first().name)));
                if missed.is_empty() {
                    return Err(ListError::NothingMissed);
                }
                WordList::Own(missed.into_iter().map(|missed| missed.entry).collect())
            }
            Some(last) => last.list,
            None => {
                let (list, reading) = Library::load(words)?;
                if let Some(reading) = reading.filter(|reading| !reading.doubts.is_empty()) {
                    storage.notify(Notice::Unsure(reading.into()));
                }
                list
            }
        };
        Ok(Self { words: words.clone(), list, modified, seen: Vec::new() })
    }

    pub fn of(ListFile { path, layout, language, reading, loaded, .. }: ListFile) -> Self {
        let words = Words { source: Source::File(path), language, layout };
        let list = WordList::Own(reading.entries);
        Self { words, list, modified: loaded.modified, seen: Vec::new() }
    }

    /// Whether its list is still the one that these words stand for.
    pub fn serves(&self, words: &Words) -> bool {
        match &words.source {
            _ if self.words != *words => false,
            Source::File(path) => is_unchanged(path, self.modified),
            _ => true,
        }
    }

    /// For a saved game: its own copy of a user's list. Release 1.1 kept none, so then the file is
    /// read, unless it is something that could keep the player waiting, such as a pipe.
    pub fn reopen(
        choices: &Choices,
        game: Option<GameId>,
        storage: &mut Storage,
    ) -> Result<Self, ListError> {
        let words = choices.words.clone();
        match game.and_then(|game| storage.read(|store| store.kept_list(game))) {
            Some(kept) => {
                Ok(Self { words, list: WordList::Own(kept), modified: None, seen: Vec::new() })
            }
            None if matches!(&words.source, Source::File(path) if !path.is_file()) => {
                Err(ListError::Empty)
            }
            None => Self::open(choices, None, storage),
        }
    }

    /// The change that lets a game go on without its file.
    pub fn copy_for(&self, game: GameId) -> Option<Change> {
        let WordList::Own(entries) = &self.list else { return None };
        let step = entries.len().div_ceil(MOST_KEPT).max(1);
        Some(Change::List(game, entries.iter().step_by(step).cloned().collect()))
    }

    pub fn deal(
        &mut self,
        level: Option<Level>,
        memory: Memory,
        storage: &mut Storage,
        rng: &mut impl Rng,
    ) -> Result<Entry, ListError> {
        let deal = self.list.deal(level, &self.dealt(memory, storage), rng);
        let deal = deal.ok_or(ListError::Empty)?;
        self.remember(&deal, memory, storage);
        Ok(deal.entry)
    }

    /// `None` when the run has no word left.
    pub fn deal_for(
        &mut self,
        run: &mut Run,
        memory: Memory,
        storage: &mut Storage,
        rng: &mut impl Rng,
    ) -> Option<SoloMatch> {
        // A retry repeats words on purpose, so it has no part in the record of those dealt.
        let memory = if run.retried().is_some() { Memory::ThisGameOnly } else { memory };
        let dealt = if memory == Memory::Stored { self.dealt(memory, storage) } else { Vec::new() };
        let (game, deal) = run.deal(&self.list, &dealt, rng)?;
        self.remember(&deal, memory, storage);
        Some(game)
    }

    /// The built-in packs share one id.
    fn id(&self) -> i64 {
        match &self.words.source {
            Source::File(path) => fingerprint(&path.to_string_lossy()),
            Source::Missed => 1,
            _ => 0,
        }
    }

    fn dealt(&self, memory: Memory, storage: &mut Storage) -> Vec<i64> {
        match memory {
            Memory::Stored => storage.dealt(self.id()),
            Memory::ThisGameOnly => self.seen.clone(),
        }
    }

    fn remember(&mut self, deal: &Deal, memory: Memory, storage: &mut Storage) {
        let word = fingerprint(deal.entry.word.text());
        if memory == Memory::ThisGameOnly {
            self.seen.retain(|_| !deal.starts_over);
            return self.seen.push(word);
        }
        // Only the pack or group that is used up starts over.
        let forgotten = deal.starts_over.then(|| self.list.words().map(fingerprint).collect());
        let forgotten = forgotten.unwrap_or_default();
        storage.push(Change::Dealt(Dealt { list: self.id(), word, forgotten }));
    }
}
