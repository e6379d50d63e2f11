//! Stored data as a game sees it: opened when first needed, and allowed to fail.

use std::path::PathBuf;

use crate::game::text::printable;
use crate::store::{Store, StoreError};

#[derive(Debug)]
pub struct Storage {
    home: Option<PathBuf>,
    closed_off: bool,
    store: Option<Store>,
    /// Set by a failure, until a write succeeds.
    in_trouble: bool,
    notices: Vec<String>,
}

impl Storage {
    pub fn new(home: Option<PathBuf>) -> Self {
        Self { home, closed_off: false, store: None, in_trouble: false, notices: Vec::new() }
    }

    /// For piped games, which neither read nor write stored data.
    pub fn closed_off() -> Self {
        let mut storage = Self::new(None);
        storage.closed_off = true;
        storage
    }

    pub fn is_closed_off(&self) -> bool {
        self.closed_off
    }

    /// Does `work`. If the file proves damaged it is set aside, and `work` is done on a new one.
    pub fn attempt<T>(
        &mut self,
        mut work: impl FnMut(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match self.open().and_then(&mut work) {
            Err(error) if error.hints_at_damage() => {
                self.store = None;
                let home = self.home.as_deref().ok_or(StoreError::NoHome)?;
                if let Some(aside) = Store::set_aside_if_damaged(home)? {
                    let aside = printable(&aside.to_string_lossy());
                    self.notices.push(format!(
                        "The data file was damaged, so a new one was started. It was moved to {aside}"
                    ));
                }
                self.open().and_then(work)
            }
            done => done,
        }
    }

    fn open(&mut self) -> Result<&mut Store, StoreError> {
        let store = match self.store.take() {
            Some(store) => store,
            None => Store::open(self.home.as_deref().ok_or(StoreError::NoHome)?)?,
        };
        Ok(self.store.insert(store))
    }

    /// As [`Self::attempt`], but a failure becomes a notice and an empty answer.
    pub fn read<T: Default>(&mut self, work: impl FnMut(&mut Store) -> Result<T, StoreError>) -> T {
        self.attempt_or_notify(work).unwrap_or_default()
    }

    /// As [`Self::read`], for a write: its success shows that saving works again.
    pub fn write<T>(&mut self, work: impl FnMut(&mut Store) -> Result<T, StoreError>) -> Option<T> {
        self.attempt_or_notify(work).inspect(|_| self.in_trouble = false)
    }

    fn attempt_or_notify<T>(
        &mut self,
        work: impl FnMut(&mut Store) -> Result<T, StoreError>,
    ) -> Option<T> {
        if self.closed_off {
            return None;
        }
        let trouble = match self.attempt(work) {
            Ok(done) => return Some(done),
            Err(error @ StoreError::UnreadableSave) => format!("Sorry, {error}."),
            Err(error) => printable(&format!("Games are not being saved: {error}.")),
        };
        if !std::mem::replace(&mut self.in_trouble, true) {
            self.notices.push(trouble);
        }
        None
    }

    pub fn is_in_trouble(&self) -> bool {
        self.in_trouble
    }

    /// What the player has not yet been told.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Housekeeping that waits for the disk, for when the screen is already drawn.
    pub fn tidy(&self) {
        if let Some(store) = &self.store {
            store.tidy();
        }
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some(store) = self.store.take() {
            store.close();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    const VERSION_1: &[u8] = include_bytes!("../../tests/fixtures/version-1.db");

    #[test]
    fn damage_past_the_header_is_set_aside_as_it_was() {
        let mut scribbled = VERSION_1.to_vec();
        scribbled[1024..].fill(0x55);
        for damaged in [&scribbled, &VERSION_1[..VERSION_1.len() / 3], &VERSION_1[..70]] {
            let home = tempfile::TempDir::new().unwrap();
            fs::write(home.path().join("arcade.db"), damaged).unwrap();
            let mut storage = Storage::new(Some(home.path().into()));
            assert!(storage.attempt(|store| store.all_cards()).unwrap().is_empty());
            assert!(storage.take_notices()[0].ends_with("damaged-1.db"));
            assert!(fs::read(home.path().join("damaged-1.db")).unwrap() == damaged);
        }
    }
}
