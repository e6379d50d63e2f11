//! The list of unfinished games. It is read from columns, and never from the saves themselves.

use jiff::Timestamp;
use rusqlite::{Connection, Row};

use super::claim::DROPPED;
use super::file::{Store, rows};
use super::{GameId, Result, Snapshot, series};
use crate::matches::{Heading, Title};

/// A lone game with no move may have lost its place while it is still open in some window.
const RESUMABLE: &str = "(place > 0 OR outcome IS NULL AND party IS NULL)";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: GameId,
    pub heading: Heading,
    pub last_played: Timestamp,
}

impl SavedGame {
    /// `None` if there is nothing left to resume.
    pub fn of(snapshot: &Snapshot) -> Option<Self> {
        let (id, heading) = (snapshot.id(), snapshot.game.heading().clone());
        snapshot.is_open.then_some(Self { id, heading, last_played: snapshot.taken })
    }

    fn read(db: &Connection, row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            heading: series::heading(db, row)?.map_or_else(|| match_heading(row), Ok)?,
            last_played: Timestamp::from_microsecond(row.get("touched")?).unwrap_or_default(),
        })
    }
}

/// That of the row's match, whether or not it is part of a series.
pub fn match_heading(row: &Row) -> rusqlite::Result<Heading> {
    let title = row.get::<_, String>("kind")?.parse().unwrap_or(Title::Solo);
    let people = [row.get("first")?, row.get::<_, Option<_>>("second")?];
    Ok(Heading { title, people: people.into_iter().flatten().collect() })
}

/// The place of the latest game. It is a count, so the clock has no say in the order.
pub fn next_place(db: &Connection) -> Result<i64> {
    let sql = "SELECT coalesce(max(place), 0) + 1 FROM games WHERE place IS NOT NULL";
    Ok(db.prepare_cached(sql)?.query_row([], |row| row.get(0))?)
}

/// A game with no move is listed only until the next one starts.
pub fn forget_untouched(db: &Connection) -> Result<()> {
    db.execute("UPDATE games SET place = NULL WHERE place = 0", [])?;
    Ok(())
}

pub fn raise(db: &Connection, id: GameId) -> Result<()> {
    db.execute("UPDATE games SET place = ? WHERE id = ? AND place > 0", (next_place(db)?, id))?;
    Ok(())
}

pub fn discard(db: &Connection, id: GameId) -> Result<()> {
    db.execute(&format!("UPDATE games SET {DROPPED} WHERE id = ? AND {RESUMABLE}"), [id])?;
    Ok(())
}

const LISTING: &str = "SELECT games.id, kind, touched, title, party,
                              first.name AS first, second.name AS second
                       FROM games CROSS JOIN players AS first ON first.id = player1
                       LEFT JOIN players AS second ON second.id = player2";

impl Store {
    /// Up to `most` unfinished games, the latest first. One with no move comes last, so a word
    /// that was only dealt never hides a real game.
    pub fn saved_games(&self, most: usize) -> Result<Vec<SavedGame>> {
        let sql = format!("{LISTING} WHERE place IS NOT NULL ORDER BY place DESC LIMIT ?");
        self.read(|db| rows(db, &sql, [most as i64], |row| SavedGame::read(db, row)))
    }

    /// `None` if there is nothing left to resume.
    pub fn saved_game(&self, id: GameId) -> Result<Option<SavedGame>> {
        let sql = format!("{LISTING} WHERE games.id = ? AND {RESUMABLE}");
        self.read(|db| Ok(rows(db, &sql, [id], |row| SavedGame::read(db, row))?.pop()))
    }
}
