//! Stored data as a game sees it. Every write joins one queue, which is emptied at once when the
//! file is healthy and otherwise as soon as it can be. A failure becomes a notice.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::link::Link;
use crate::game::text::printable;
use crate::store::{Change, Conflict, GameId, Repair, Snapshot, Store, StoreError};

const RETRY_AFTER: Duration = Duration::from_secs(1);

type Result<T> = std::result::Result<T, StoreError>;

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
    notices: Vec<String>,
}

impl Storage {
    pub fn new(home: Option<PathBuf>) -> Self {
        Self { link: Some(Link::new(home)), ..Self::closed_off() }
    }

    pub fn closed_off() -> Self {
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

    pub fn is_closed_off(&self) -> bool {
        self.link.is_none()
    }

    /// Whether there is no data file yet.
    pub fn is_unmade(&self) -> bool {
        self.link.as_ref().is_some_and(Link::is_unmade)
    }

    pub fn try_read<T>(&mut self, work: impl Fn(&Store) -> Result<T>) -> Result<T> {
        self.link.as_mut().ok_or(StoreError::NoHome)?.read(work)
    }

    /// A failure becomes a notice and an empty answer.
    pub fn read<T: Default>(&mut self, work: impl Fn(&Store) -> Result<T>) -> T {
        let Some(link) = &mut self.link else { return T::default() };
        link.read(work).map_err(|error| self.report(&error)).unwrap_or_default()
    }

    /// A write whose caller needs the answer, so it is made now, after the queue, or not at all.
    pub fn write_now(&mut self, work: impl Fn(&Store) -> Result<()>) -> Result<()> {
        self.try_flush()?;
        self.link.as_mut().ok_or(StoreError::NoHome)?.write(work)
    }

    /// Queues a change for the next [`Self::flush`]. Only a match's latest state is kept.
    pub fn push(&mut self, mut change: Change) {
        if let Change::Game(later) = &mut change {
            self.pending.retain(
                |earlier| !matches!(earlier, Change::Game(earlier) if later.supersede(earlier)),
            );
        }
        if !self.is_closed_off() && !change.is_void(&self.conflicts) {
            self.pending.push(change);
        }
    }

    pub fn defer_writes(&mut self) {
        self.is_deferring = true;
    }

    pub fn flush(&mut self) {
        if !self.is_deferring
            && let Err(error) = self.try_flush()
        {
            self.report(&error);
        }
    }

    fn try_flush(&mut self) -> Result<()> {
        self.last_try = Instant::now();
        let Some(link) = &mut self.link else { return Ok(()) };
        if self.pending.is_empty() {
            link.poll();
            return Ok(());
        }
        self.conflicts.extend(link.write(|store| store.apply(&self.pending))?);
        self.pending.clear();
        self.in_trouble = false;
        Ok(())
    }

    /// The changes that the file does not have yet, the oldest first.
    pub fn pending(&self) -> &[Change] {
        &self.pending
    }

    /// The newest first.
    pub fn pending_games(&self) -> impl Iterator<Item = &Snapshot> {
        self.pending.iter().rev().filter_map(|change| match change {
            Change::Game(game) => Some(&**game),
            _ => None,
        })
    }

    /// The words dealt from a list, in order, with those that the file does not have yet.
    pub fn dealt(&mut self, list: i64) -> Vec<i64> {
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
    pub fn take_conflict(&mut self, id: GameId) -> Option<Conflict> {
        self.conflicts.remove(&id)
    }

    pub fn next_retry(&self) -> Option<Instant> {
        let is_recovering = self.link.as_ref().is_some_and(Link::is_recovering);
        (is_recovering || !self.pending.is_empty()).then(|| self.last_try + RETRY_AFTER)
    }

    fn report(&mut self, error: &StoreError) {
        // A recovery that is still running has not failed.
        if !matches!(error, StoreError::NotReady) && !std::mem::replace(&mut self.in_trouble, true)
        {
            self.notify(format!("Games are not being saved: {error}."));
        }
    }

    pub fn is_in_trouble(&self) -> bool {
        self.in_trouble
    }

    pub fn notify(&mut self, notice: String) {
        self.notices.push(printable(&notice));
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<String> {
        let repairs = self.link.iter_mut().flat_map(Link::take_repairs);
        repairs.map(|repair| tell(&repair)).chain(self.notices.drain(..)).collect()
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
    pub fn close(&mut self) -> Option<String> {
        self.link.as_mut()?.prepare_to_close();
        let failure = self.try_flush().err();
        let lost = match self.pending_games().any(Snapshot::is_begun) {
            true => "moves",
            false => "changes",
        };
        let loss = failure.map(|error| format!("Your latest {lost} were not saved: {error}."));
        let mut link = self.link.take()?;
        link.close();
        self.pending.clear();
        let repairs = link.take_repairs();
        let news: Vec<_> = repairs.iter().map(tell).chain(loss.as_deref().map(printable)).collect();
        (!news.is_empty()).then(|| news.join("\n"))
    }
}

fn tell(Repair { aside, lost }: &Repair) -> String {
    let lost: Vec<_> = lost.iter().map(ToString::to_string).collect();
    let outcome = match lost.is_empty() {
        true => "Nothing was lost.".to_owned(),
        false => format!("Some or all of these were lost: {}.", lost.join(", ")),
    };
    printable(&format!(
        "The data file was damaged, so a new one was made from it. {outcome} The old one was moved to {}",
        aside.display()
    ))
}
