//! Named pieces of text: the settings, and the choices that forms remember.

use std::collections::HashMap;

use super::{Result, Store};

pub type Preferences = HashMap<String, String>;

impl Store {
    pub fn preferences(&self) -> Result<Preferences> {
        let mut all = self.connection.prepare_cached("SELECT name, value FROM settings")?;
        Ok(all.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
    }

    pub fn save_preferences(&mut self, changes: &[(String, String)]) -> Result<()> {
        self.write(|db| {
            for (name, value) in changes {
                db.execute("REPLACE INTO settings VALUES (?, ?)", [name, value])?;
            }
            Ok(())
        })
    }
}
