//! Writes each move of a game, and reads the game back.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};

use super::file::Store;
use super::{Claim, GameId, Result, Snapshot, StoredGame, daily, players, results, saved};
use crate::game::Name;

/// Why a snapshot was not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// This game stands in its place: another window moved first, or began the same daily word.
    Overtaken(GameId),
    /// It was discarded, or one of its players was removed.
    Dropped,
}

/// Stores a game as it stands, and its result if it has just ended.
pub fn put(db: &Connection, snapshot: &Snapshot) -> Result<Option<Conflict>> {
    let (id, game) = (snapshot.id(), &snapshot.game);
    let sql = "SELECT revision, outcome, player1, player2 FROM games WHERE id = ?";
    let stored: Option<(i64, Option<String>, i64, Option<i64>)> =
        db.prepare_cached(sql)?.query_row([id], |row| row.try_into()).optional()?;
    let (people, had_ended) = match stored {
        Some((_, Some(outcome), ..)) if outcome == "dropped" => return Ok(Some(Conflict::Dropped)),
        Some((revision, ..)) if revision > snapshot.base => {
            return Ok(Some(Conflict::Overtaken(id)));
        }
        Some((_, outcome, first, second)) => ([Some(first), second], outcome.is_some()),
        None => {
            if let (Some(player), Some(day)) = (&game.people[0], snapshot.day)
                && let Some(begun) = find_daily(db, player, day)?
            {
                return Ok(Some(Conflict::Overtaken(begun)));
            }
            saved::forget_untouched(db)?;
            (players::seat(db, snapshot.kind, &game.people)?, false)
        }
    };
    let place = match (snapshot.is_open(), snapshot.is_begun) {
        (false, _) => None,
        (true, false) => Some(0),
        (true, true) => Some(saved::next_place(db)?),
    };
    let sql = "REPLACE INTO games VALUES (?, ?, ?, ?, NULL, ?, ?, ?, ?, ?, NULL, NULL, ?, NULL)";
    db.prepare_cached(sql)?.execute(params![
        id,
        snapshot.kind.name(),
        people[0],
        people[1],
        snapshot.day.map(|day| day.to_string()),
        game.claim.revision,
        place,
        snapshot.taken.as_microsecond(),
        snapshot.ending.as_ref().map(|ending| ending.outcome().name()),
        game.save,
    ])?;
    if let Some(ending) = snapshot.ending.as_ref().filter(|_| !had_ended) {
        results::record(db, people, ending, snapshot.taken)?;
    }
    if let (Some(player), Some(day), Some(_)) = (people[0], snapshot.day, &snapshot.ending) {
        daily::recount(db, player, Some(day))?;
    }
    Ok(None)
}

fn find_daily(db: &Connection, player: &Name, day: Date) -> Result<Option<GameId>> {
    let sql = "SELECT games.id FROM players JOIN games ON player1 = players.id
               WHERE key = ? AND day = ?";
    Ok(db.query_row(sql, [player.key(), day.to_string()], |row| row.get(0)).optional()?)
}

impl Store {
    /// The daily word that a player has begun or finished on a day.
    pub fn daily_game(&self, player: &Name, day: Date) -> Result<Option<GameId>> {
        self.read(|db| find_daily(db, player, day))
    }

    /// `None` if it was dropped. Its people have the names that they go by now.
    pub fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let sql = "SELECT revision, first.name, second.name, CAST(save AS BLOB) FROM games
                   JOIN players AS first ON first.id = player1
                   LEFT JOIN players AS second ON second.id = player2
                   WHERE games.id = ? AND outcome IS NOT 'dropped'";
        self.read(|db| {
            let game = db.prepare_cached(sql)?.query_row([id], |row| {
                let claim = Claim { id, revision: row.get(0)? };
                Ok(StoredGame { claim, people: [row.get(1)?, row.get(2)?], save: row.get(3)? })
            });
            Ok(game.optional()?)
        })
    }
}
