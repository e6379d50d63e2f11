//! Named pieces of text: the settings, and the choices that forms remember.

use std::collections::HashMap;

use rusqlite::Connection;

use super::{Result, file::Store};

pub fn set(db: &Connection, name: &str, value: &str) -> Result<()> {
    db.prepare_cached("REPLACE INTO settings VALUES (?, ?)")?.execute([name, value])?;
    Ok(())
}

impl Store {
    pub fn preferences(&self) -> Result<HashMap<String, String>> {
        self.read(|db| {
            let mut all = db.prepare_cached("SELECT name, value FROM settings")?;
            Ok(all.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
        })
    }
}
