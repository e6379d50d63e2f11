//! Adds a finished game to the running totals behind the scoreboard.

use rusqlite::{Connection, params};

use super::{MISS_BARS, Result, veil};
use crate::game::{Hangman, Level, Seat};
use crate::matches::{MatchView, Outcome};

pub fn record(db: &Connection, id: i64, game: MatchView, now: i64) -> Result<()> {
    let sql = "SELECT player1, player2 FROM games WHERE id = ?";
    let players: [Option<i64>; 2] =
        db.query_row(sql, [id], |row| Ok([row.get(0)?, row.get(1)?]))?;
    let (kind, level) = (game.kind().name(), game.computer().map_or("", Level::name));
    for seat in Seat::BOTH {
        let (Some(player), Some(outcome)) = (players[seat.index()], game.outcome(seat)) else {
            continue;
        };
        let rival = players[seat.other().index()].unwrap_or(0);
        let [won, lost, tied] = Outcome::ALL.map(|each| each == outcome);
        let number: i64 = db.query_row(
            "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?3, ?3) ON CONFLICT DO UPDATE SET
                 wins = wins + ?3, losses = losses + ?4, ties = ties + ?5,
                 streak = (streak + 1) * ?3, best_streak = max(best_streak, (streak + 1) * ?3)
             RETURNING wins + losses + ties",
            params![player, kind, won, lost, tied],
            |row| row.get(0),
        )?;
        if rival != 0 || !level.is_empty() {
            db.execute(
                "INSERT INTO rivalries VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET
                     wins = wins + ?5, losses = losses + ?6, ties = ties + ?7",
                params![player, kind, rival, level, won, lost, tied],
            )?;
        }
        let mut chart = db.prepare_cached(
            "INSERT INTO charts VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
        )?;
        for bar in bars(game, seat) {
            chart.execute(params![player, kind, bar as u32])?;
        }
        let summary = veil::toggle(summary(game, seat).into_bytes());
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            params![player, kind, number, rival, level, now, outcome.name(), summary],
        )?;
        db.execute("UPDATE players SET last_result = ? WHERE id = ?", [id, player])?;
    }
    Ok(())
}

/// The bar of the chart that each of a player's words or picks adds to.
fn bars(game: MatchView, seat: Seat) -> Vec<usize> {
    let misses = |word: &Hangman| usize::from(word.misses()).min(MISS_BARS - 1);
    match game {
        MatchView::Duel(game) => {
            let own = game.duel().words().filter(|(guesser, _)| *guesser == seat);
            own.map(|(_, word)| misses(word)).collect()
        }
        MatchView::Solo(game) => vec![misses(game.word())],
        MatchView::Rpslk(game) => {
            let picks = game.rpslk().throws().iter().filter_map(|throw| throw.pick(seat).gesture());
            picks.map(|gesture| gesture.index()).collect()
        }
    }
}

/// The solo word, or the score from this seat's side.
fn summary(game: MatchView, seat: Seat) -> String {
    match game {
        MatchView::Duel(game) => {
            format!("{}-{}", game.duel().score(seat), game.duel().score(seat.other()))
        }
        MatchView::Solo(game) => game.word().secret().text().to_owned(),
        MatchView::Rpslk(game) => {
            format!("{}-{}", game.rpslk().score(seat), game.rpslk().score(seat.other()))
        }
    }
}
