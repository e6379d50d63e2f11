//! The copy of a user's list that a game keeps, so that it does not depend on the file staying put.

use rusqlite::{Connection, OptionalExtension};

use super::{GameId, Result, file::Store, save};
use crate::words::Entry;

/// Call it after the game's first write. The copies of games that are done with go at this point.
pub fn keep(db: &Connection, game: GameId, entries: &[Entry]) -> Result<()> {
    let sql = "DELETE FROM lists WHERE game NOT IN (SELECT id FROM games WHERE place IS NOT NULL)";
    db.execute(sql, [])?;
    db.execute("REPLACE INTO lists VALUES (?, ?)", (game, save::encode_entries(entries)?))?;
    Ok(())
}

impl Store {
    pub fn kept_list(&self, game: GameId) -> Result<Option<Vec<Entry>>> {
        self.read(|db| {
            let sql = "SELECT CAST(entries AS BLOB) FROM lists WHERE game = ?";
            let kept = db.query_row(sql, [game], |row| row.get(0)).optional()?;
            Ok(kept.and_then(|bytes| save::decode_entries(bytes).ok()))
        })
    }
}
