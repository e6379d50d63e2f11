//! The words of users' lists that each player has yet to solve.

use std::slice;

use rusqlite::Connection;

use super::file::{Store, rows};
use super::{Result, save};
use crate::game::Name;
use crate::words::Entry;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MissedWord {
    pub player: Name,
    pub entry: Entry,
    pub times: u32,
}

pub fn add(db: &Connection, player: i64, entry: &Entry) -> Result<()> {
    db.execute(
        "INSERT INTO missed VALUES (?1, ?2, 1, ?3)
         ON CONFLICT DO UPDATE SET times = times + 1, entry = ?3",
        (player, entry.word.text(), save::encode_entries(slice::from_ref(entry))?),
    )?;
    Ok(())
}

pub fn clear(db: &Connection, player: i64, entry: &Entry) -> Result<()> {
    db.execute("DELETE FROM missed WHERE player = ? AND word = ?", (player, entry.word.text()))?;
    Ok(())
}

impl Store {
    /// One player's or everyone's: by player, and then the most often missed first.
    pub fn missed_words(&self, player: Option<&Name>) -> Result<Vec<MissedWord>> {
        let sql = "SELECT name, times, CAST(entry AS BLOB) FROM players JOIN missed ON player = id
                   WHERE ?1 IS NULL OR key = ?1 ORDER BY key, times DESC, word";
        let stored =
            self.read(|db| rows(db, sql, [player.map(Name::key)], |row| row.try_into()))?;
        let word = |(player, times, bytes)| {
            Some(MissedWord { player, entry: save::decode_entries(bytes).ok()?.pop()?, times })
        };
        Ok(stored.into_iter().filter_map(word).collect())
    }
}
