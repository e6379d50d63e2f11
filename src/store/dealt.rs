//! Remembers which words have been dealt, so that none comes twice.

use std::collections::HashSet;

use rusqlite::Connection;

use super::Result;
use super::file::{Store, rows};

/// A word that was dealt from a list. Words are known by their fingerprints.
#[derive(Debug)]
pub struct Dealt {
    pub list: i64,
    pub word: i64,
    /// The words that may come again, since the list was used up.
    pub forgotten: HashSet<i64>,
}

pub fn add(db: &Connection, dealt: &Dealt) -> Result<()> {
    if !dealt.forgotten.is_empty() {
        let sql = "DELETE FROM dealt WHERE list = ? AND word IN (SELECT value FROM json_each(?))";
        db.execute(sql, (dealt.list, serde_json::json!(dealt.forgotten).to_string()))?;
    }
    db.execute("INSERT INTO dealt VALUES (?, ?)", [dealt.list, dealt.word])?;
    Ok(())
}

impl Store {
    /// In the order dealt.
    pub fn dealt(&self, list: i64) -> Result<Vec<i64>> {
        let sql = "SELECT word FROM dealt WHERE list = ? ORDER BY rowid";
        self.read(|db| rows(db, sql, [list], |row| row.get(0)))
    }
}
