//! Who has played: matching names, remembering the last ones, renaming and removing.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Result, Store, StoreError};
use crate::game::{Name, NameError, Seat};
use crate::matches::{Kind, MatchView};

/// The names that forms start with.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LastPlayers {
    pub first: Option<Name>,
    pub second: Option<Name>,
    pub solo: Option<Name>,
}

impl LastPlayers {
    /// Whom a solo game counts for when no name is given.
    pub fn soloist(&self) -> Name {
        self.solo.clone().unwrap_or_else(|| Name::of_seat(Seat::One))
    }
}

/// A stored name is cleaned like any other text from outside.
impl FromSql for Name {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Self::new(value.as_str()?, Seat::One).map_err(|error: NameError| FromSqlError::other(error))
    }
}

pub fn find(db: &Connection, name: &Name) -> Result<Option<i64>> {
    let mut find = db.prepare_cached("SELECT id FROM players WHERE key = ?")?;
    Ok(find.query_row([name.key()], |row| row.get(0)).optional()?)
}

/// The ids of a new game's people, who are added if new and remembered as the last players.
pub fn seat(db: &Connection, game: MatchView) -> Result<[Option<i64>; 2]> {
    let mut ids = [None; 2];
    for seat in Seat::BOTH {
        let Some(name) = game.human(seat) else { continue };
        let id = match find(db, name)? {
            Some(id) => id,
            None => {
                let sql = "INSERT INTO players (key, name) VALUES (?, ?)";
                db.execute(sql, params![name.key(), name.as_str()])?;
                db.last_insert_rowid()
            }
        };
        let place = match (game.kind(), seat) {
            (Kind::Solo, _) => "solo",
            (_, Seat::One) => "first",
            (_, Seat::Two) => "second",
        };
        db.execute("REPLACE INTO last_players VALUES (?, ?)", params![place, id])?;
        ids[seat.index()] = Some(id);
    }
    Ok(ids)
}

impl Store {
    pub fn last_players(&self) -> Result<LastPlayers> {
        let sql = "SELECT place, name FROM last_players JOIN players ON id = player";
        let mut places = self.connection.prepare_cached(sql)?;
        let mut last = LastPlayers::default();
        for row in places.query_map([], |row| Ok((row.get::<_, String>(0)?, row.get(1)?)))? {
            match row? {
                (place, name) if place == "first" => last.first = name,
                (place, name) if place == "second" => last.second = name,
                (_, name) => last.solo = name,
            }
        }
        if last.second == last.first {
            last.second = None;
        }
        Ok(last)
    }

    pub fn rename(&mut self, old: &Name, new: &Name) -> Result<()> {
        self.write(|db| {
            // A player called Computer could not be told from the opponent in their saved games.
            let is_taken = new.key() == Name::computer().key() || find(db, new)?.is_some();
            if is_taken && new.key() != old.key() {
                return Err(StoreError::NameTaken);
            }
            let sql = "UPDATE players SET key = ?, name = ? WHERE key = ?";
            db.execute(sql, params![new.key(), new.as_str(), old.key()])?;
            Ok(())
        })
    }

    /// Forgets a player and their games. Their opponents keep their own totals.
    pub fn remove(&mut self, name: &Name) -> Result<()> {
        self.write(|db| {
            let Some(id) = find(db, name)? else { return Ok(()) };
            for sql in [
                "DELETE FROM games WHERE player1 = ?1 OR player2 = ?1",
                "DELETE FROM tallies WHERE player = ?1",
                "DELETE FROM rivalries WHERE player = ?1 OR rival = ?1",
                "DELETE FROM charts WHERE player = ?1",
                "DELETE FROM results WHERE player = ?1",
                "UPDATE results SET rival = 0 WHERE rival = ?1",
                "DELETE FROM last_players WHERE player = ?1",
                "DELETE FROM players WHERE id = ?1",
            ] {
                db.execute(sql, [id])?;
            }
            Ok(())
        })
    }
}
