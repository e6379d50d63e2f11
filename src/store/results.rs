//! Writes what a finished word, match, night or run adds to the scoreboard.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::veil::{pack, toggle};
use super::{GameId, Result};
use crate::game::{Level, Player};
use crate::play::{Play, PlayerResult};

/// `seats` has the id of each of the game's players who is a person.
pub fn add(
    db: &Connection,
    game: GameId,
    seats: &[Option<i64>],
    result: &PlayerResult,
    play: &Play,
    finished: Timestamp,
) -> Result<()> {
    let (player, kind) = (seats[result.player], result.kind.name());
    let (day, marks) = result.daily.as_ref().map(|(day, marks)| (day.to_string(), marks)).unzip();
    let (points, words) = result.high_score.unzip();
    let sql = "INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    db.prepare_cached(sql)?.execute(params![
        player,
        kind,
        result.outcome.name(),
        finished.as_microsecond(),
        game,
        result.at_move as i64,
        result.rival.and_then(|rival| seats[rival]),
        result.computer.map(Level::name),
        toggle(result.summary.clone().into()),
        day,
        marks,
        points,
        words,
        points.and(Some(play.players()[result.player] == Player::Child)),
    ])?;

    let mut add_bar = db.prepare_cached("INSERT INTO bars VALUES (?, ?, ?, ?)")?;
    for (bar, count) in (0..).zip(result.chart).filter(|(_, count)| *count > 0) {
        add_bar.execute((player, kind, bar, count))?;
    }
    for entry in &result.missed {
        let sql = "INSERT INTO missed VALUES (?1, ?2, 1, ?3)
            ON CONFLICT DO UPDATE SET times = times + 1, entry = ?3";
        db.execute(sql, (player, entry.word.text(), pack(entry)?))?;
    }
    for entry in &result.learnt {
        let sql = "DELETE FROM missed WHERE player = ? AND word = ?";
        db.execute(sql, (player, entry.word.text()))?;
    }
    Ok(())
}

/// Whether a game has a result from this move on. It reads every result, which is cheaper than an
/// index, since it is only asked when two windows have played on through a lock.
pub fn has_any_from(db: &Connection, game: GameId, first_move: usize) -> Result<bool> {
    let sql = "SELECT 1 FROM results WHERE game = ? AND move >= ? ORDER BY id DESC";
    Ok(db.prepare(sql)?.exists((game, first_move as i64))?)
}
