//! The small writes that can wait in a queue, and the reads of what they store.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, Row};

use super::file::{Store, rows};
use super::{GameId, Result, players, saved};
use crate::game::Name;

#[derive(Clone, Debug)]
pub enum Change {
    /// Makes a saved game the latest.
    Raise(GameId),
    /// Drops a game for good, unless it has ended.
    Discard(GameId),
    Dealt(Dealt),
    /// Whether a player gets extra help.
    Child(Name, bool),
    /// A setting, or an answer that a form remembers: its name and its value.
    Preference(String, String),
}

/// A word that was dealt from a list. Words are known by their fingerprints.
#[derive(Clone, Debug)]
pub struct Dealt {
    pub list: i64,
    pub word: i64,
    /// The words that may come again, since the list was used up.
    pub forgotten: HashSet<i64>,
}

impl Store {
    /// Makes all of the changes, in order, or none.
    pub fn apply(&self, changes: &[Change]) -> Result<()> {
        self.write(|db| changes.iter().try_for_each(|change| make(db, change)))
    }

    pub fn preferences(&self) -> Result<HashMap<String, String>> {
        // One that damage has garbled goes back to its default.
        let read = |row: &Row| Ok(row.try_into().ok());
        let stored = self.read(|db| rows(db, "SELECT name, value FROM settings", [], read))?;
        Ok(stored.into_iter().flatten().collect())
    }

    /// In the order dealt.
    pub fn dealt(&self, list: i64) -> Result<Vec<i64>> {
        let sql = "SELECT word FROM dealt WHERE list = ? ORDER BY rowid";
        self.read(|db| rows(db, sql, [list], |row| row.get(0)))
    }
}

fn make(db: &Connection, change: &Change) -> Result<()> {
    match change {
        Change::Raise(id) => {
            let sql = format!("UPDATE games SET place = {} WHERE id = ? AND place", saved::TOP);
            db.execute(&sql, [id])?
        }
        Change::Discard(id) => saved::discard(db, "id = ? AND place IS NOT NULL", [id])?,
        Change::Dealt(Dealt { list, word, forgotten }) => {
            if !forgotten.is_empty() {
                let sql = "DELETE FROM dealt
                    WHERE list = ? AND word IN (SELECT value FROM json_each(?))";
                db.execute(sql, (list, serde_json::json!(forgotten).to_string()))?;
            }
            db.execute("INSERT INTO dealt VALUES (?, ?)", [list, word])?
        }
        Change::Child(name, is_child) => {
            let player = players::find_or_add(db, name)?;
            db.execute("UPDATE players SET is_child = ? WHERE id = ?", (is_child, player))?
        }
        Change::Preference(name, value) => {
            db.prepare_cached("REPLACE INTO settings VALUES (?, ?)")?.execute([name, value])?
        }
    };
    Ok(())
}
