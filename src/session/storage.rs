//! Stored data as a game sees it. Every write joins one queue, which is emptied at once when the
//! file is healthy and otherwise as soon as it can be. A failure becomes a notice.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::link::Link;
use super::notice::Notice;
use crate::store::{Change, Conflict, GameId, Result, Snapshot, Store, StoreError};

const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Storage {
    /// `None` for piped games, which neither read nor write stored data.
    link: Option<Link>,
    pending: Vec<Change>,
    conflicts: HashMap<GameId, Conflict>,
    last_try: Instant,
    /// Until [`Self::tidy`], writes only join the queue.
    is_deferring: bool,
    /// Set once the player has been told of a failure, until a write succeeds.
    in_trouble: bool,
    notices: Vec<Notice>,
}

impl Storage {
    pub(super) fn new(home: Option<PathBuf>) -> Self {
        Self { link: Some(Link::new(home)), ..Self::closed_off() }
    }

    pub(super) fn closed_off() -> Self {
        Self {
            link: None,
            pending: Vec::new(),
            conflicts: HashMap::new(),
            last_try: Instant::now(),
            is_deferring: false,
            in_trouble: false,
            notices: Vec::new(),
        }
    }

    /// Whether input is piped.
    pub fn is_closed_off(&self) -> bool {
        self.link.is_none()
    }

    /// Whether there is no data file yet.
    pub(super) fn is_unmade(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_unmade)
    }

    pub(super) fn try_read<T>(&mut self, work: impl Fn(&Store) -> Result<T>) -> Result<T> {
        self.link.as_mut().ok_or(StoreError::NoHome)?.read(work)
    }

    /// A failure becomes a notice and an empty answer.
    pub(super) fn read<T: Default>(&mut self, work: impl Fn(&Store) -> Result<T>) -> T {
        let Some(link) = &mut self.link else { return T::default() };
        link.read(work).map_err(|error| self.report(error)).unwrap_or_default()
    }

    /// A write whose caller needs the answer, so it is made now, after the queue, or not at all.
    pub(super) fn write_now(&mut self, work: impl Fn(&Store) -> Result<()>) -> Result<()> {
        self.try_flush()?;
        self.link.as_mut().ok_or(StoreError::NoHome)?.write(work)
    }

    /// Queues a change for the next [`Self::flush`]. Only a match's latest state is kept.
    pub(super) fn push(&mut self, mut change: Change) {
        if let Change::Game(later) = &mut change {
            self.pending.retain(
                |earlier| !matches!(earlier, Change::Game(earlier) if later.supersede(earlier)),
            );
        }
        if !self.is_closed_off() && !change.is_void(&self.conflicts) {
            self.pending.push(change);
        }
    }

    /// Lets the first frame come before the new game is stored. It has no move yet to lose.
    pub fn defer_writes(&mut self) {
        self.is_deferring = true;
    }

    pub(super) fn flush(&mut self) {
        if !self.is_deferring
            && let Err(error) = self.try_flush()
        {
            self.report(error);
        }
    }

    fn try_flush(&mut self) -> Result<()> {
        self.last_try = Instant::now();
        let Some(link) = &mut self.link else { return Ok(()) };
        if self.pending.is_empty() {
            link.poll();
            return Ok(());
        }
        let conflicts = link.write(|store| store.apply(&self.pending)).inspect_err(|_| {
            self.pending.iter_mut().for_each(Change::fall_behind);
        })?;
        let lost =
            self.pending.drain(..).filter(|change| change.is_lost_result(&conflicts)).count();
        self.conflicts.extend(conflicts);
        if std::mem::take(&mut self.in_trouble) && lost == 0 {
            self.notify(Notice::SavingAgain);
        }
        self.notices.extend((lost > 0).then_some(Notice::ResultsLost(lost)));
        Ok(())
    }

    /// The changes that the file does not have yet, the oldest first.
    pub(super) fn pending(&self) -> &[Change] {
        &self.pending
    }

    /// The newest first.
    pub(super) fn pending_games(&self) -> impl Iterator<Item = &Snapshot> {
        self.pending.iter().rev().filter_map(|change| match change {
            Change::Game(game) => Some(&**game),
            _ => None,
        })
    }

    /// The words dealt from a list, in order, with those that the file does not have yet.
    pub(super) fn dealt(&mut self, list: i64) -> Vec<i64> {
        let mut words = self.read(|store| store.dealt(list));
        for change in &self.pending {
            if let Change::Dealt(dealt) = change
                && dealt.list == list
            {
                words.retain(|word| !dealt.forgotten.contains(word));
                words.push(dealt.word);
            }
        }
        words
    }

    /// Why a game's latest snapshot was refused, if it was.
    pub(super) fn take_conflict(&mut self, id: GameId) -> Option<Conflict> {
        self.conflicts.remove(&id)
    }

    /// Tries again to store what is unsaved, if it is time to.
    pub fn retry(&mut self, now: Instant) {
        if self.next_retry().is_some_and(|due| due <= now) {
            self.flush();
        }
    }

    /// When to call [`Self::retry`]. `None` while everything is saved.
    pub fn next_retry(&self) -> Option<Instant> {
        let is_recovering = self.link.as_ref().is_some_and(Link::is_recovering);
        (is_recovering || !self.pending.is_empty()).then(|| self.last_try + RETRY_AFTER)
    }

    fn report(&mut self, error: StoreError) {
        // A recovery that is still running has not failed.
        if !matches!(error, StoreError::NotReady) && !std::mem::replace(&mut self.in_trouble, true)
        {
            self.notify(Notice::NotSaving(error));
        }
    }

    pub fn is_in_trouble(&self) -> bool {
        self.in_trouble
    }

    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.push(notice);
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        let repairs = self.link.iter_mut().flat_map(Link::take_repairs);
        repairs.map(Notice::Repaired).chain(self.notices.drain(..)).collect()
    }

    /// Housekeeping that waits for the disk, for when the screen is already drawn.
    pub fn tidy(&mut self) {
        self.is_deferring = false;
        self.flush();
        if let Some(link) = &self.link {
            link.tidy();
        }
    }

    /// Tries the queue once more and closes the file. Returns what is left to say of it.
    #[must_use]
    pub fn close(&mut self) -> Vec<Notice> {
        let Some(link) = &mut self.link else { return Vec::new() };
        link.prepare_to_close();
        self.notices.clear();
        if let Err(error) = self.try_flush() {
            let has_moves = self.pending_games().any(Snapshot::is_begun);
            self.notify(if has_moves {
                Notice::MovesLost(error)
            } else {
                Notice::ChangesLost(error)
            });
        }
        self.link.iter_mut().for_each(Link::close);
        let notices = self.take_notices();
        *self = Self::closed_off();
        notices
    }
}
