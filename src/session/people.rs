//! The people who have played: who they are, and renaming, merging or removing one.

use super::storage::Storage;
use crate::game::Name;
use crate::store::{LastPlayers, Store, StoreError};

/// More than this would be slower to pick from than to type.
const NAMES_OFFERED: usize = 12;

pub struct People<'a>(pub(super) &'a mut Storage);

impl People<'_> {
    pub fn last_players(self) -> LastPlayers {
        self.0.read(Store::last_players)
    }

    /// Everyone who has given a name, the latest first.
    pub fn known(self) -> Vec<Name> {
        self.0.read(Store::known_players)
    }

    /// Those who can be picked in place of typed.
    pub fn offered(self) -> Vec<Name> {
        self.known().into_iter().take(NAMES_OFFERED).collect()
    }

    /// If so, the daily word must ask who is playing, since each person has only one go.
    pub fn has_several(self) -> bool {
        self.known().len() > 1
    }

    pub fn children(self) -> Vec<Name> {
        self.0.read(Store::children)
    }

    /// Fails with [`StoreError::NameTaken`] where [`Self::merge`] could be offered.
    pub fn rename(self, old: &Name, new: &Name) -> Result<(), StoreError> {
        self.0.write_now(|store| store.rename(old, new))
    }

    /// Gives `into` all the records of `from`. What they played against each other is forgotten.
    pub fn merge(self, from: &Name, into: &Name) -> Result<(), StoreError> {
        self.0.write_now(|store| store.merge(from, into))
    }

    pub fn remove(self, name: &Name) -> Result<(), StoreError> {
        self.0.write_now(|store| store.remove(name))
    }
}
