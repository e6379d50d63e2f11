//! The people who have played: who they are, and renaming, merging or removing one.

use super::storage::Storage;
use crate::game::Name;
use crate::store::{Change, LastPlayers, Store, StoreError};

pub struct People<'a> {
    pub(super) storage: &'a mut Storage,
    /// The current game's people, by the names that this window shows.
    pub(super) shown: &'a mut Vec<Name>,
}

impl People<'_> {
    pub fn last_players(self) -> LastPlayers {
        self.storage.read(Store::last_players)
    }

    /// Everyone who has given a name, the latest first.
    pub fn known(self) -> Vec<Name> {
        self.storage.read(Store::known_players)
    }

    /// If so, the daily word must ask who is playing, since each person has only one go.
    pub fn has_several(self) -> bool {
        self.known().len() > 1
    }

    /// Those who get extra help.
    pub fn helped(self) -> Vec<Name> {
        self.storage.read(Store::helped_players)
    }

    pub(super) fn set_helped(self, name: Name, is_helped: bool) {
        self.storage.push(Change::Helped(name, is_helped));
    }

    /// Fails with [`StoreError::NameTaken`] where [`Self::merge`] could be offered.
    pub fn rename(self, old: &Name, new: &Name) -> Result<(), StoreError> {
        self.change(|store| store.rename(old, new))
    }

    /// Gives `into` all the records of `from`. What they played against each other is forgotten.
    pub fn merge(self, from: &Name, into: &Name) -> Result<(), StoreError> {
        self.change(|store| store.merge(from, into))
    }

    pub fn remove(self, name: &Name) -> Result<(), StoreError> {
        self.change(|store| store.remove(name))
    }

    fn change(self, change: impl Fn(&Store) -> Result<(), StoreError>) -> Result<(), StoreError> {
        // A name that this window has changed itself is free for someone new.
        self.storage.write_now(change).inspect(|()| self.shown.clear())
    }
}
