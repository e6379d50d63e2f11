//! Writes each move of a game with its results, and reads the game back.

use std::sync::Arc;

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};

use super::file::{Store, rows, time};
use super::game::{Game, GameId};
use super::veil::{pack, unpack};
use super::{Result, StoreError, players, results, saved};
use crate::game::{Goal, Name, Player};
use crate::play::{Mode, Move, Play};
use crate::words::WordList;

/// A game's copy of a longer list has this many of its words, which is more than anyone plays.
const MOST_WORDS_KEPT: usize = 20_000;

impl Store {
    /// Stores all of `game` that the file lacks, or none of it, and brings its names up to date.
    ///
    /// Fails with [`StoreError::Overtaken`] if another window has moved first, and with
    /// [`StoreError::Discarded`] if another has dropped the game.
    pub fn save(&self, game: &mut Game) -> Result<()> {
        let Some(id) = game.id else { return Ok(()) };
        let (rows, names) = self.write(|db| write(db, id, game))?;
        (game.rows, game.moves_stored, game.names) = (Some(rows), game.play.moves().len(), names);
        (game.results, game.is_overdue) = (Vec::new(), false);
        Ok(())
    }

    /// Replays a stored game. Its people have the names that they go by now.
    pub fn game(&self, id: GameId) -> Result<Game> {
        self.read(|db| {
            let sql =
                "SELECT CAST(setup AS BLOB), touched FROM games WHERE id = ? AND setup IS NOT NULL";
            let stored = db.query_row(sql, [id], |row| row.try_into()).optional()?;
            let (setup, touched) = stored.ok_or(StoreError::Discarded)?;

            let sql =
                "SELECT follows, CAST(move AS BLOB) FROM moves WHERE game = ? ORDER BY number";
            let mut moves: Vec<Move> = Vec::new();
            for (follows, made) in rows(db, sql, [id], |row| <(u32, _)>::try_from(row))? {
                // After a row that damage has cost, the later ones make no sense.
                if follows as usize <= moves.len() {
                    moves.truncate(follows as usize);
                    moves.push(unpack(made)?);
                }
            }
            let play =
                Play::replay(unpack(setup)?, moves).map_err(|_| StoreError::UnreadableSave)?;

            let names = names(db, id, &play)?;
            let mut game = Game::new(Some(id), play, names, time(touched));
            (game.rows, game.moves_stored) = (Some(next_row(db, id)?), game.play.moves().len());
            let sql = "SELECT CAST(entries AS BLOB) FROM lists WHERE game = ?";
            let list = db.query_row(sql, [id], |row| row.get(0)).optional()?;
            let list = list.and_then(|entries| unpack(entries).ok());
            game.list = list.map(|entries| Arc::new(WordList::Own(entries)));
            Ok(game)
        })
    }

    /// The names that the players of a stored game go by now.
    pub fn names(&self, id: GameId, play: &Play) -> Result<Vec<Name>> {
        self.read(|db| names(db, id, play))
    }

    /// The daily word that a player has begun or finished on a day.
    pub fn daily_game(&self, player: &Name, day: Date) -> Result<Option<GameId>> {
        self.read(|db| find_daily(db, player, day))
    }
}

/// Returns how many rows the game now has, and its players' names.
pub(super) fn write(db: &Connection, id: GameId, game: &Game) -> Result<(usize, Vec<Name>)> {
    let sql = "SELECT setup IS NULL, place IS NULL FROM games WHERE id = ?";
    let stored = db.prepare_cached(sql)?.query_row([id], |row| row.try_into()).optional()?;
    let has_ended = match stored {
        Some((true, _)) => return Err(StoreError::Discarded),
        Some((false, has_ended)) => has_ended,
        None => create(db, id, game).map(|()| false)?,
    };
    if has_ended {
        return Err(StoreError::Overtaken(id));
    }
    let rows = add_moves(db, id, game)?;
    let seats = seat_people(db, id, game)?;
    for (result, finished) in &game.results {
        results::add(db, id, &seats, result, &game.play, *finished)?;
    }

    if stored.is_none() || !game.results.is_empty() {
        players::raise(db, id)?;
    }

    let place = if game.play.is_over() {
        db.execute("DELETE FROM lists WHERE game = ?", [id])?;
        "NULL"
    } else if game.play.is_worth_keeping() {
        saved::TOP
    } else {
        "0"
    };
    let sql = format!("UPDATE games SET touched = ?, place = {place} WHERE id = ?");
    db.prepare_cached(&sql)?.execute((game.touched.as_microsecond(), id))?;
    Ok((rows, names(db, id, &game.play)?))
}

fn create(db: &Connection, id: GameId, game: &Game) -> Result<()> {
    let setup = game.play.setup();
    let day = setup.words.source.day();
    if let Some(day) = day
        && let Some(begun) = find_daily(db, &game.names[0], day)?
    {
        return Err(StoreError::Overtaken(begun));
    }
    // A game with no move is kept only until the next starts. A window that still has it open
    // stores it afresh with its first move.
    db.execute("DELETE FROM games WHERE place = 0", [])?;

    let day = day.map(|day| day.to_string());
    db.execute("INSERT INTO games VALUES (?, ?, 0, 0, ?)", (id, pack(setup)?, day))?;
    let needs_a_copy = match setup.mode {
        Mode::Solo { goal: Goal::Retry, .. } => true,
        Mode::Solo { goal: Goal::OneWord, shifty: false, .. } => false,
        _ => setup.words.source.is_users_list(),
    };
    if let (Some(list), true) = (&game.list, needs_a_copy) {
        let step = list.len().div_ceil(MOST_WORDS_KEPT).max(1);
        let kept = Vec::from_iter(list.entries().step_by(step));
        db.execute("REPLACE INTO lists VALUES (?, ?)", (id, pack(&kept)?))?;
    }
    Ok(())
}

/// Returns how many rows the game has after that.
fn add_moves(db: &Connection, id: GameId, game: &Game) -> Result<usize> {
    let (known, found) = (game.rows.unwrap_or(0), next_row(db, id)?);
    // The whole game is written again if the file has lost some of it, or if a result that the
    // players have seen must stand over another window's moves, which it does unless that window
    // has a result too.
    let overrules =
        found > known && game.is_overdue && !results::has_any_from(db, id, game.moves_stored)?;
    let (mut number, first) =
        if found < known || overrules { (found, 0) } else { (known, game.moves_stored) };
    let mut insert = db.prepare_cached("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?)")?;
    for (follows, made) in game.play.moves().iter().enumerate().skip(first) {
        if insert.execute(params![id, number as i64, follows as i64, pack(made)?])? == 0 {
            return Err(StoreError::Overtaken(id));
        }
        number += 1;
    }
    if overrules {
        // The other window may have seated newcomers of its own.
        let starters = game.play.setup().players.len() as i64;
        db.execute("DELETE FROM seats WHERE game = ? AND seat >= ?", (id, starters))?;
    }
    Ok(number)
}

fn next_row(db: &Connection, id: GameId) -> Result<usize> {
    let sql = "SELECT coalesce(max(number) + 1, 0) FROM moves WHERE game = ?";
    Ok(db.prepare_cached(sql)?.query_row([id], |row| row.get::<_, u32>(0))? as usize)
}

/// Gives a row to each person who has none, and returns each seat's player. From then on they are
/// known by id, so a rename does not matter.
fn seat_people(db: &Connection, id: GameId, game: &Game) -> Result<Vec<Option<i64>>> {
    let mut seats = vec![None; game.names.len()];
    let sql = "SELECT seat, player FROM seats WHERE game = ?";
    for (seat, player) in rows(db, sql, [id], |row| <(u32, i64)>::try_from(row))? {
        if let Some(own) = seats.get_mut(seat as usize) {
            *own = Some(player);
        }
    }
    for (seat, name) in game.people() {
        if seats[seat].is_none() {
            let is_alone = game.names.len() == 1;
            let player = players::seat(db, name, seat, is_alone)?;
            // Another window has given this name to somebody who is already here.
            if seats.contains(&Some(player)) {
                return Err(StoreError::Overtaken(id));
            }
            db.execute("INSERT INTO seats VALUES (?, ?, ?)", (id, seat as i64, player))?;
            seats[seat] = Some(player);
        }
    }
    Ok(seats)
}

fn names(db: &Connection, id: GameId, play: &Play) -> Result<Vec<Name>> {
    let mut people = players::seated(db, id)?.into_iter();
    let name = |it: &Player| if it.is_computer() { Some(Name::computer()) } else { people.next() };
    play.players().iter().map(name).collect::<Option<_>>().ok_or(StoreError::UnreadableSave)
}

fn find_daily(db: &Connection, player: &Name, day: Date) -> Result<Option<GameId>> {
    let sql = "SELECT games.id FROM games CROSS JOIN seats ON game = games.id
        JOIN players ON players.id = player WHERE day = ? AND key = ?";
    Ok(db.query_row(sql, [day.to_string(), player.key()], |row| row.get(0)).optional()?)
}
