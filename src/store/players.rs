//! Who has played: matching names, remembering the last ones, renaming and removing.

use std::collections::HashMap;

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Batch, Connection, OptionalExtension, fallible_iterator::FallibleIterator};

use super::file::{Store, rows};
use super::{GameId, Result, StoreError, saved};
use crate::game::{Name, Seat};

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

/// A stored name is cleaned like any other text from outside, so a garbled one can be renamed.
impl FromSql for Name {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        let text = String::from_utf8_lossy(value.as_bytes()?);
        Self::new(&text, Seat::One).map_err(|_| FromSqlError::InvalidType)
    }
}

pub fn find(db: &Connection, name: &Name) -> Result<Option<i64>> {
    let mut find = db.prepare_cached("SELECT id FROM players WHERE key = ?")?;
    Ok(find.query_row([name.key()], |row| row.get(0)).optional()?)
}

fn existing(db: &Connection, name: &Name) -> Result<i64> {
    find(db, name)?.ok_or_else(|| StoreError::NoSuchPlayer(name.clone()))
}

pub fn find_or_add(db: &Connection, name: &Name) -> Result<i64> {
    if let Some(id) = find(db, name)? {
        return Ok(id);
    }
    db.execute("INSERT INTO players (key, name) VALUES (?, ?)", (name.key(), name.as_str()))?;
    Ok(db.last_insert_rowid())
}

/// `Player 1` and `Player 2` stand for whoever did not give a name.
fn is_default(name: &Name) -> bool {
    Seat::BOTH.into_iter().any(|seat| Name::of_seat(seat).is(name))
}

/// The id of somebody who takes a seat. They are added if new, and forms remember them.
pub fn seat(db: &Connection, name: &Name, seat: usize, is_alone: bool) -> Result<i64> {
    let player = find_or_add(db, name)?;
    let places: &[_] = if is_alone { &["solo"] } else { &["first", "second"] };
    if let Some(place) = places.get(seat)
        && !is_default(name)
    {
        db.execute("REPLACE INTO last_players VALUES (?, ?)", (place, player))?;
    }
    Ok(player)
}

/// Makes a game's people the latest to have played.
pub fn raise(db: &Connection, game: GameId) -> Result<()> {
    let sql = "UPDATE players SET latest = (SELECT max(latest) + 1 FROM players)
        WHERE id IN (SELECT player FROM seats WHERE game = ?)";
    Ok(db.prepare_cached(sql)?.execute([game]).map(drop)?)
}

/// A game's people, in order of arrival.
pub fn seated(db: &Connection, game: GameId) -> Result<Vec<Name>> {
    let sql = "SELECT name FROM seats JOIN players ON id = player WHERE game = ? ORDER BY seat";
    rows(db, sql, [game], |row| row.get(0))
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

    /// Everyone who gave a name, the latest to play first.
    pub fn known_players(&self) -> Result<Vec<Name>> {
        let sql = "SELECT name FROM players ORDER BY latest DESC, key";
        let names = self.read(|db| rows(db, sql, [], |row| row.get(0)))?;
        Ok(names.into_iter().filter(|name| !is_default(name)).collect())
    }

    /// Those who get extra help.
    pub fn children(&self) -> Result<Vec<Name>> {
        self.read(|db| rows(db, "SELECT name FROM players WHERE is_child", [], |row| row.get(0)))
    }

    pub fn rename(&self, old: &Name, new: &Name) -> Result<()> {
        self.write(|db| {
            let id = existing(db, old)?;
            if new.is(&Name::computer()) && !new.is(old) {
                return Err(StoreError::NameReserved);
            }
            let sql = "SELECT name FROM players WHERE key = ? AND id != ?";
            if let Some(owner) = db.query_row(sql, (new.key(), id), |row| row.get(0)).optional()? {
                return Err(StoreError::NameTaken(owner));
            }
            let sql = "UPDATE players SET key = ?, name = ? WHERE id = ?";
            Ok(db.execute(sql, (new.key(), new.as_str(), id)).map(drop)?)
        })
    }

    /// Joins the records of two names that are one person. `into` keeps its name.
    pub fn merge(&self, from: &Name, into: &Name) -> Result<()> {
        // A game that has both cannot go on. Of two daily words on one day the first to be
        // finished stands, since the other was played knowing the answer.
        let void = "id IN (
            SELECT game FROM seats WHERE player IN (?1, ?2) GROUP BY game HAVING count(*) = 2
            UNION SELECT id FROM (
                SELECT id, row_number() OVER (PARTITION BY day ORDER BY place NOTNULL, touched) AS n
                FROM games JOIN seats ON game = id WHERE day NOTNULL AND player IN (?1, ?2)
            ) WHERE n > 1)";
        self.write(|db| {
            let both = [existing(db, from)?, existing(db, into)?];
            if both[0] != both[1] {
                saved::discard(db, void, both)?;
                let steps = Batch::new(db, include_str!("merge.sql"));
                steps.for_each(|mut step| step.execute(both).map(drop))?;
            }
            Ok(())
        })
    }

    /// Forgets a player and their games. Their rivals keep their own totals.
    pub fn remove(&self, name: &Name) -> Result<()> {
        self.write(|db| {
            let player = find(db, name)?;
            saved::discard(db, "id IN (SELECT game FROM seats WHERE player = ?)", [player])?;
            Ok(db.execute("DELETE FROM players WHERE id = ?", [player]).map(drop)?)
        })
    }

    /// A read about one player, whose answer is empty for a name that is not known.
    pub(super) fn about<T: Default>(
        &self,
        name: &Name,
        work: impl FnOnce(&Connection, i64) -> Result<T>,
    ) -> Result<T> {
        self.read(|db| find(db, name)?.map_or(Ok(T::default()), |player| work(db, player)))
    }
}
