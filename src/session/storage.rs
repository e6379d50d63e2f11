//! Stored data as a game sees it. What cannot be written at once waits in order, and a failure
//! becomes a notice.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::notice::Notice;
use crate::store::{Change, DataFile, Game, GameId, Result, Store, StoreError};

const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Storage {
    /// `None` for piped games, which neither read nor write stored data.
    file: Option<DataFile>,
    /// The games that were left while the file lacked some of their moves, the oldest first.
    waiting: Vec<Game>,
    changes: Vec<Change>,
    last_try: Instant,
    /// Set once the player has been told of a failure, until a write succeeds.
    is_in_trouble: bool,
    notices: Vec<Notice>,
}

impl Storage {
    pub fn new(home: Option<PathBuf>) -> Self {
        Self { file: Some(DataFile::new(home)), ..Self::closed_off() }
    }

    pub fn closed_off() -> Self {
        let (waiting, changes, notices) = Default::default();
        Self {
            file: None,
            waiting,
            changes,
            last_try: Instant::now(),
            is_in_trouble: false,
            notices,
        }
    }

    pub fn is_closed_off(&self) -> bool {
        self.file.is_none()
    }

    /// Whether there is no data file yet.
    pub fn is_unmade(&self) -> bool {
        self.file.as_ref().is_some_and(DataFile::is_unmade)
    }

    pub fn try_read<T>(&mut self, work: impl Fn(&Store) -> Result<T>) -> Result<T> {
        self.file.as_mut().ok_or(StoreError::NoHome)?.read(work)
    }

    /// A failure becomes a notice and an empty answer.
    pub fn read<T: Default>(&mut self, work: impl Fn(&Store) -> Result<T>) -> T {
        let Some(file) = &mut self.file else { return T::default() };
        file.read(work).map_err(|error| self.report(error)).unwrap_or_default()
    }

    /// A write whose caller needs the answer, so it is made now, after the queue, or not at all.
    pub fn write_now(&mut self, work: impl Fn(&Store) -> Result<()>) -> Result<()> {
        self.write_queue()?;
        self.file.as_mut().ok_or(StoreError::NoHome)?.write(work)
    }

    /// Queues a change for the next [`Self::save`].
    pub fn push(&mut self, change: Change) {
        if !self.is_closed_off() {
            self.changes.push(change);
        }
    }

    /// Queues a game that is being left, if the file lacks any of it.
    pub fn keep(&mut self, game: Option<Game>) {
        self.waiting.extend(game.filter(Game::is_unsaved));
    }

    /// Writes the queue, and then what the file lacks of the game in play. It fails only if
    /// another window has overtaken or discarded that game. Any other trouble is waited out.
    pub fn save(&mut self, game: Option<&mut Game>) -> Result<()> {
        let mut game = game.filter(|game| game.is_unsaved());
        let saved = self
            .write_queue()
            .and_then(|()| game.as_mut().map_or(Ok(()), |game| self.write_game(game)));
        match saved {
            Err(StoreError::Overtaken(_) | StoreError::Discarded) | Ok(()) => saved,
            Err(error) => {
                game.into_iter().for_each(Game::fall_behind);
                self.report(error);
                Ok(())
            }
        }
    }

    fn write_queue(&mut self) -> Result<()> {
        self.last_try = Instant::now();
        self.file.iter_mut().for_each(DataFile::poll);
        while !self.waiting.is_empty() {
            let mut game = self.waiting.remove(0);
            match self.write_game(&mut game) {
                Err(StoreError::Overtaken(_) | StoreError::Discarded) | Ok(()) => {}
                Err(error) => {
                    self.waiting.insert(0, game);
                    return Err(error);
                }
            }
        }
        if let (Some(file), false) = (&mut self.file, self.changes.is_empty()) {
            file.write(|store| store.apply(&self.changes))?;
            self.changes.clear();
            self.recover();
        }
        Ok(())
    }

    fn write_game(&mut self, game: &mut Game) -> Result<()> {
        let file = self.file.as_mut().ok_or(StoreError::NoHome)?;
        let saved = file.write(|store| store.save(game));
        match (&saved, game.overdue_results()) {
            (Ok(()), _) | (Err(StoreError::Overtaken(_) | StoreError::Discarded), 0) => {
                self.recover()
            }
            (Err(StoreError::Overtaken(_) | StoreError::Discarded), lost) => {
                self.is_in_trouble = false;
                self.notices.retain(|notice| !matches!(notice, Notice::SavingAgain));
                self.notify(Notice::ResultsLost(lost));
            }
            (Err(_), _) => {}
        }
        saved
    }

    fn recover(&mut self) {
        if std::mem::take(&mut self.is_in_trouble) {
            self.notify(Notice::SavingAgain);
        }
    }

    fn report(&mut self, error: StoreError) {
        // A recovery that is still running has not failed.
        if !matches!(error, StoreError::NotReady)
            && !std::mem::replace(&mut self.is_in_trouble, true)
        {
            self.notify(Notice::NotSaving(error));
        }
    }

    pub fn waiting(&self) -> &[Game] {
        &self.waiting
    }

    pub fn take_waiting(&mut self, id: GameId) -> Option<Game> {
        let place = self.waiting.iter().position(|game| game.id == Some(id))?;
        Some(self.waiting.remove(place))
    }

    /// The changes that the file does not have yet, the oldest first.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    pub fn is_discarding(&self, id: GameId) -> bool {
        self.changes.iter().any(|change| matches!(change, Change::Discard(own) if *own == id))
    }

    /// The words dealt from a list, in order, with those that the file does not have yet.
    pub fn dealt(&mut self, list: i64) -> Vec<i64> {
        let mut words = self.read(|store| store.dealt(list));
        for change in &self.changes {
            if let Change::Dealt(dealt) = change
                && dealt.list == list
            {
                words.retain(|word| !dealt.forgotten.contains(word));
                words.push(dealt.word);
            }
        }
        words
    }

    pub fn next_retry(&self, game: Option<&Game>) -> Option<Instant> {
        let is_behind = game.is_some_and(Game::is_unsaved)
            || !(self.waiting.is_empty() && self.changes.is_empty())
            || self.file.as_ref().is_some_and(DataFile::is_recovering);
        is_behind.then(|| self.last_try + RETRY_AFTER)
    }

    pub fn is_saving(&self) -> bool {
        !self.is_in_trouble
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let repairs = self.file.iter_mut().flat_map(DataFile::take_repairs);
        repairs.map(Notice::Repaired).chain(self.notices.drain(..)).collect()
    }

    pub fn tidy(&self) {
        self.file.iter().for_each(DataFile::tidy);
    }

    pub fn close(&mut self) -> Vec<Notice> {
        let Some(file) = &mut self.file else { return Vec::new() };
        file.prepare_to_close();
        self.notices.clear();
        match self.write_queue() {
            Err(error) if self.waiting.iter().any(|game| game.play.is_begun()) => {
                self.notify(Notice::MovesLost(error));
            }
            Err(error) => self.notify(Notice::ChangesLost(error)),
            Ok(()) => {}
        }
        self.file.iter_mut().for_each(DataFile::close);
        let notices = self.take_notices();
        *self = Self::closed_off();
        notices
    }
}
