//! Named pieces of text: the settings, and the choices that forms remember.

use std::collections::HashMap;

use rusqlite::Connection;

use super::Result;
use super::file::{Store, rows};

pub fn set(db: &Connection, name: &str, value: &str) -> Result<()> {
    db.prepare_cached("REPLACE INTO settings VALUES (?, ?)")?.execute([name, value])?;
    Ok(())
}

impl Store {
    pub fn preferences(&self) -> Result<HashMap<String, String>> {
        let sql = "SELECT name, value FROM settings";
        self.read(|db| rows(db, sql, [], |row| row.try_into())).map(HashMap::from_iter)
    }
}
