//! The words of users' lists that each player has yet to solve.

use super::Result;
use super::file::{Store, rows};
use super::veil::unpack;
use crate::game::Name;
use crate::words::Entry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedWord {
    pub player: Name,
    pub entry: Entry,
    pub times: u32,
}

impl Store {
    /// One player's or everyone's: by player, and then the most often missed first.
    pub fn missed_words(&self, player: Option<&Name>) -> Result<Vec<MissedWord>> {
        let sql = "SELECT name, CAST(entry AS BLOB), times FROM players JOIN missed ON player = id
            WHERE ?1 IS NULL OR key = ?1 ORDER BY key, times DESC, word";
        let stored =
            self.read(|db| rows(db, sql, [player.map(Name::key)], |row| row.try_into()))?;
        let word =
            |(player, entry, times)| Some(MissedWord { player, entry: unpack(entry).ok()?, times });
        Ok(stored.into_iter().filter_map(word).collect())
    }
}
