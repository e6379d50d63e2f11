//! Who has played: matching names, remembering the last ones, renaming and removing.

use std::collections::HashMap;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, params};

use super::claim::DROPPED;
use super::file::{Store, rows};
use super::{Result, StoreError};
use crate::game::{Name, NameError, Seat};
use crate::matches::{Heading, Title};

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

pub fn existing(db: &Connection, name: &Name) -> Result<i64> {
    find(db, name)?.ok_or_else(|| StoreError::NoSuchPlayer(name.clone()))
}

pub fn find_or_add(db: &Connection, name: &Name) -> Result<i64> {
    if let Some(id) = find(db, name)? {
        return Ok(id);
    }
    db.execute(
        "INSERT INTO players (key, name) VALUES (?, ?)",
        params![name.key(), name.as_str()],
    )?;
    Ok(db.last_insert_rowid())
}

pub fn set_helped(db: &Connection, name: &Name, is_helped: bool) -> Result<()> {
    db.execute("UPDATE players SET helped = ? WHERE id = ?", (is_helped, find_or_add(db, name)?))?;
    Ok(())
}

/// `Player 1` and `Player 2` stand for whoever did not give a name.
fn is_default(name: &Name) -> bool {
    Seat::BOTH.into_iter().any(|seat| Name::of_seat(seat).key() == name.key())
}

/// The ids of a new game's people, who are added if new and remembered as the last players.
pub fn seat(db: &Connection, Heading { title, people }: &Heading) -> Result<[Option<i64>; 2]> {
    let places = if *title == Title::Solo { ["solo"; 2] } else { ["first", "second"] };
    let mut ids = [None; 2];
    for ((name, place), id) in people.iter().zip(places).zip(&mut ids) {
        *id = Some(find_or_add(db, name)?);
        if !is_default(name) {
            db.execute("REPLACE INTO last_players VALUES (?, ?)", params![place, *id])?;
        }
    }
    Ok(ids)
}

/// Forgets a player and their games. Their opponents keep their own totals.
pub fn forget(db: &Connection, id: i64) -> Result<()> {
    let games = format!(
        "UPDATE games SET {DROPPED} WHERE ?1 IN (player1, player2)
         OR party IS NOT NULL AND ?1 IN (SELECT value FROM json_each(party))"
    );
    for sql in [
        &games,
        "DELETE FROM tallies WHERE player = ?1",
        "DELETE FROM rivalries WHERE ?1 IN (player, rival)",
        "DELETE FROM charts WHERE player = ?1",
        "DELETE FROM results WHERE player = ?1",
        "UPDATE results SET rival = 0 WHERE rival = ?1",
        "DELETE FROM tonight WHERE player = ?1",
        // Wins over them go under rival -1, since their id may pass to a new player.
        "INSERT INTO tonight SELECT player, -1, wins, played FROM tonight WHERE rival = ?1
         ON CONFLICT DO UPDATE SET wins = wins + excluded.wins",
        "DELETE FROM tonight WHERE rival = ?1",
        "DELETE FROM high_scores WHERE player = ?1",
        "DELETE FROM missed WHERE player = ?1",
        "DELETE FROM last_players WHERE player = ?1",
        "DELETE FROM players WHERE id = ?1",
    ] {
        db.execute(sql, [id])?;
    }
    Ok(())
}

impl Store {
    pub fn last_players(&self) -> Result<LastPlayers> {
        let sql = "SELECT place, name FROM last_players JOIN players ON id = player";
        let places: Vec<(String, Name)> =
            self.read(|db| rows(db, sql, [], |row| row.try_into()))?;
        let mut places: HashMap<_, _> = places.into_iter().collect();
        let [first, second, solo] = ["first", "second", "solo"].map(|place| places.remove(place));
        Ok(LastPlayers { second: second.filter(|name| Some(name) != first.as_ref()), first, solo })
    }

    /// Everyone who gave a name: the latest to finish a game first, after any newcomer who is
    /// still in their first.
    pub fn known_players(&self) -> Result<Vec<Name>> {
        let sql = "SELECT name FROM players
                   ORDER BY last_result IS NULL AND id IN (SELECT player FROM last_players) DESC,
                            last_result DESC, key";
        let names = self.read(|db| rows(db, sql, [], |row| row.get(0)))?;
        Ok(names.into_iter().filter(|name| !is_default(name)).collect())
    }

    pub fn helped_players(&self) -> Result<Vec<Name>> {
        self.read(|db| rows(db, "SELECT name FROM players WHERE helped", [], |row| row.get(0)))
    }

    pub fn rename(&self, old: &Name, new: &Name) -> Result<()> {
        self.write(|db| {
            let id = existing(db, old)?;
            let sql = "SELECT name FROM players WHERE key = ? AND id != ?";
            let owner = db.query_row(sql, params![new.key(), id], |row| row.get(0)).optional()?;
            // A player called Computer could not be told from the opponent in their saved games.
            if new.key() == Name::computer().key() && new.key() != old.key() {
                return Err(StoreError::NameReserved);
            }
            if let Some(owner) = owner {
                return Err(StoreError::NameTaken(owner));
            }
            let sql = "UPDATE players SET key = ?, name = ? WHERE id = ?";
            db.execute(sql, params![new.key(), new.as_str(), id])?;
            Ok(())
        })
    }

    pub fn remove(&self, name: &Name) -> Result<()> {
        self.write(|db| find(db, name)?.map_or(Ok(()), |id| forget(db, id)))
    }
}
