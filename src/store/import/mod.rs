//! Turns formats 1 to 3 into the current one, once. Nothing else knows them.
//!
//! The released steps bring a file to format 3, whose tables are then copied by SQL. Each game that
//! can still be opened is played again through today's rules, and stored like any other.

mod replay;
mod saves;
mod word;

use std::path::Path;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, OptionalExtension};

use super::file::{rows, time};
use super::veil::{pack, unpack};
use super::{Game, GameId, Result, games};
use crate::lists::{self, ListLayout};
use crate::play::{Source, Words};
use crate::words::{Entry, WordList};
use saves::{OldEntry, Save};

/// Step N takes the tables from format N to N + 1.
pub const STEPS: [&str; 3] =
    [include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];

/// A finished daily word can be opened again on its day, which ends within this time anywhere.
const DAILY_LIFE: SignedDuration = SignedDuration::from_hours(48);

/// `schema` makes the current tables. Call it inside a transaction.
pub fn run(db: &Connection, format: i32, schema: &str) -> Result<()> {
    let copies = [include_str!("scores.sql"), include_str!("settings.sql")];
    let steps = [&STEPS[format as usize..], &[include_str!("before.sql"), schema], &copies];
    steps.concat().into_iter().try_for_each(|step| db.execute_batch(step))?;
    copy_missed_words(db)?;

    // A game with no move is kept only until the next is stored, so it goes last.
    let sql =
        "SELECT id, place FROM old_games WHERE place NOTNULL OR day NOTNULL AND outcome NOTNULL
        ORDER BY place IS 0";
    for (id, place) in rows(db, sql, [], |row| row.try_into())? {
        copy_game(db, id, place)?;
    }

    db.execute_batch(include_str!("after.sql"))?;
    let sql = "SELECT 'DROP TABLE ' || name FROM sqlite_schema
        WHERE type = 'table' AND name GLOB 'old_[a-z]*'";
    let drops: Vec<String> = rows(db, sql, [], |row| row.get(0))?;
    Ok(db.execute_batch(&drops.join(";"))?)
}

fn copy_missed_words(db: &Connection) -> Result<()> {
    let sql =
        "SELECT player, times, CAST(entry AS BLOB) FROM old_missed JOIN players ON id = player";
    for (player, times, entry) in rows(db, sql, [], |row| <(i64, i64, _)>::try_from(row))? {
        for entry in entries(entry).unwrap_or_default() {
            let row = (player, entry.word.text(), times, pack(&entry)?);
            db.execute("INSERT OR IGNORE INTO missed VALUES (?, ?, ?, ?)", row)?;
        }
    }
    Ok(())
}

/// A saved game has a `place`. Any other is a finished daily word.
fn copy_game(db: &Connection, id: GameId, place: Option<i64>) -> Result<()> {
    let Some(mut game) = old_game(db, id)? else { return Ok(()) };
    if place.is_none() {
        let daily = game.results.pop().and_then(|(result, _)| result.daily);
        let sql = "UPDATE results SET marks = ?2
            WHERE (player, day) = (SELECT player1, day FROM old_games WHERE id = ?1)";
        db.prepare_cached(sql)?.execute((id, daily.map(|(_, marks)| marks)))?;
        if Timestamp::now().duration_since(game.touched) > DAILY_LIFE {
            return Ok(());
        }
    }
    games::write(db, id, &game)?;
    db.execute("UPDATE games SET place = ? WHERE id = ? AND place NOTNULL", (place, id))?;
    Ok(())
}

/// `None` if its save cannot be read.
fn old_game(db: &Connection, id: GameId) -> Result<Option<Game>> {
    let sql = "SELECT CAST(save AS BLOB), CAST(series AS BLOB), outcome NOTNULL,
        CAST(touched AS INTEGER), (SELECT CAST(entries AS BLOB) FROM old_lists WHERE game = id)
        FROM old_games WHERE id = ?";
    let (current, series, is_counted, touched, kept): (_, Option<_>, _, _, Option<_>) =
        db.prepare_cached(sql)?.query_row([id], |row| row.try_into())?;
    let (Ok(current), Ok(series)) = (unpack(current), series.map(unpack).transpose()) else {
        return Ok(None);
    };
    let sql =
        "SELECT name FROM old_seats JOIN players ON id = player WHERE game = ? ORDER BY arrival";
    let people = rows(db, sql, [id], |row| row.get(0))?;
    let save = Save { current, series, is_counted, people, touched: time(touched) };

    let mut list = save.own_list().or_else(|| entries(kept?));
    if list.is_none() && save.series.is_some() {
        list = read_file(db, save.words())?;
    }
    Ok(save.replay(id, list.map(WordList::Own).map(Arc::new)))
}

fn entries(bytes: Vec<u8>) -> Option<Vec<Entry>> {
    Some(unpack::<Vec<OldEntry>>(bytes).ok()?.iter().filter_map(OldEntry::load).collect())
}

/// Release 1.1 kept no copy of a run's list, and kept how to read it among the settings. A pipe
/// is left alone, since it could keep the player waiting.
fn read_file(db: &Connection, words: Words) -> Result<Option<Vec<Entry>>> {
    let Source::File(path) = &words.source else { return Ok(None) };
    let sql = "SELECT value FROM settings WHERE name = 'list.' || ?";
    let layout: Option<String> = db.query_row(sql, [path], |row| row.get(0)).optional()?;
    let layout = layout.and_then(|json| serde_json::from_str::<ListLayout>(&json).ok());
    let (path, layout) = (Path::new(path), layout.unwrap_or(words.layout));
    let reading = path.is_file().then(|| lists::read(path, &layout, words.language).ok());
    Ok(reading.flatten().map(|reading| reading.entries))
}
