//! The way to the data file: opened when first needed, recovered when it fails, and never waited
//! for long.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::file::Store;
use super::recovery::{Recovery, Repair};
use super::wait_budget::WaitBudget;
use super::{Result, StoreError};

/// Until the first use of the file no key is waiting, so for a while after the program starts it
/// can wait for a window that is closing, and for an upgrade or a repair.
const FIRST_LOCK_WAIT: Duration = Duration::from_secs(1);
const FIRST_RECOVERY_WAIT: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub struct DataFile {
    home: Option<PathBuf>,
    store: Option<Store>,
    /// For reading, while the file cannot be opened for writing.
    copy: Option<Store>,
    /// A recovery may read the whole file, so it runs on a thread of its own.
    recovery: Option<Receiver<Recovery>>,
    repairs: Vec<Repair>,
    budget: WaitBudget,
    /// When the program started, until the first use of the file.
    started: Option<Instant>,
    /// A lock that has outlasted one wait is not waited for again.
    is_locked: bool,
}

impl DataFile {
    pub fn new(home: Option<PathBuf>) -> Self {
        let now = Instant::now();
        Self {
            home,
            store: None,
            copy: None,
            recovery: None,
            repairs: Vec::new(),
            budget: WaitBudget::new(now),
            started: Some(now),
            is_locked: false,
        }
    }

    pub fn is_unmade(&self) -> bool {
        self.home.as_deref().is_some_and(Store::is_unmade)
    }

    pub fn read<T>(&mut self, work: impl Fn(&Store) -> Result<T>) -> Result<T> {
        self.attempt(&work).or_else(|error| self.copy.as_ref().map_or(Err(error), work))
    }

    pub fn write<T>(&mut self, work: impl FnMut(&Store) -> Result<T>) -> Result<T> {
        let done = self.attempt(work);
        self.is_locked = matches!(done, Err(StoreError::Locked));
        done
    }

    /// Does `work`, and again after a recovery if that might help.
    fn attempt<T>(&mut self, mut work: impl FnMut(&Store) -> Result<T>) -> Result<T> {
        let begun = Instant::now();
        let deadline = begun + self.budget.left(begun);
        let started = self.started.take();
        let at_least = |wait| started.map_or(deadline, |started| deadline.max(started + wait));

        // If a recovery is too slow to wait for, the last one's failure is the best answer.
        let mut earlier = self.await_recovery(begun).err();
        let mut done = self.try_once(&mut work, at_least(FIRST_LOCK_WAIT), deadline);
        // Damage may show only after an upgrade, so a check for it gets a turn of its own.
        for suspects_damage in [false, true] {
            let is_called_for = |error: &StoreError| {
                error.calls_for_recovery()
                    && matches!(error, StoreError::Damaged) == suspects_damage
            };
            if !done.as_ref().is_err_and(is_called_for) {
                continue;
            }
            self.start_recovery(suspects_damage);
            done = match self.await_recovery(at_least(FIRST_RECOVERY_WAIT)) {
                Ok(()) => self.try_once(&mut work, deadline, deadline),
                Err(StoreError::NotReady) => Err(earlier.take().unwrap_or(StoreError::NotReady)),
                Err(error) => Err(error),
            };
        }
        self.budget.spend(begun, Instant::now());
        done
    }

    fn try_once<T>(
        &mut self,
        work: impl FnOnce(&Store) -> Result<T>,
        open_by: Instant,
        deadline: Instant,
    ) -> Result<T> {
        let home = self.home.as_deref().ok_or(StoreError::NoHome)?;
        let store = match self.store.take() {
            Some(store) => store,
            None if self.recovery.is_some() => return Err(StoreError::NotReady),
            None => Store::open(home, until(open_by))?,
        };
        self.copy = None;
        let store = self.store.insert(store);
        store.set_lock_wait(if self.is_locked { Duration::ZERO } else { until(deadline) })?;
        work(store)
    }

    fn start_recovery(&mut self, suspects_damage: bool) {
        let (Some(home), None) = (self.home.clone(), &self.recovery) else { return };
        self.store = None;
        let ((sender, receiver), wants_copy) = (mpsc::channel(), self.copy.is_none());
        let recover = move || drop(sender.send(Recovery::run(&home, suspects_damage, wants_copy)));
        self.recovery = thread::Builder::new().spawn(recover).ok().map(|_| receiver);
    }

    /// Takes in the outcome of the recovery, if there is one and it ends by `deadline`.
    fn await_recovery(&mut self, deadline: Instant) -> Result<()> {
        let Some(receiver) = &self.recovery else { return Ok(()) };
        let ended = receiver.recv_timeout(until(deadline));
        if !matches!(ended, Err(RecvTimeoutError::Timeout)) {
            self.recovery = None;
        }
        let Recovery { store, copy, repair } = ended.map_err(|_| StoreError::NotReady)?;
        self.repairs.extend(repair);
        self.copy = copy.or(self.copy.take());
        self.store = Some(store?);
        Ok(())
    }

    pub fn is_recovering(&self) -> bool {
        self.recovery.is_some()
    }

    /// The repairs that have ended since the last call.
    pub fn take_repairs(&mut self) -> Vec<Repair> {
        std::mem::take(&mut self.repairs)
    }

    /// Takes in a recovery that has ended. Its failure will show at the next use of the file.
    pub fn poll(&mut self) {
        let _ = self.await_recovery(Instant::now());
    }

    /// For the last try before the program ends: lets a recovery finish, and waits once more.
    pub fn prepare_to_close(&mut self) {
        let _ = self.await_recovery(Instant::now() + FIRST_RECOVERY_WAIT);
        (self.is_locked, self.budget) = (false, WaitBudget::new(Instant::now()));
    }

    pub fn tidy(&self) {
        if let Some(store) = &self.store {
            store.tidy();
        }
    }

    pub fn close(&mut self) {
        if let Some(store) = self.store.take() {
            store.close();
        }
    }
}

impl Drop for DataFile {
    fn drop(&mut self) {
        self.close();
    }
}

fn until(deadline: Instant) -> Duration {
    deadline.saturating_duration_since(Instant::now())
}
