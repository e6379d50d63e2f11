//! Games in progress: storing each move, and finding them again.

use jiff::{Timestamp, civil::Date};
use rusqlite::{Connection, OptionalExtension, params};

use super::{Result, Store, StoreError, players, results, save};
use crate::game::{Name, Seat};
use crate::matches::{Match, MatchView, Outcome, Source};

/// A window's claim on a stored game: which one, and how far it had got when last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveHandle {
    id: i64,
    moves: i64,
}

/// What came of storing a game.
#[derive(Debug)]
pub struct Update {
    pub handle: SaveHandle,
    /// The stored game, if it had got further than the one offered and so stands in its place.
    pub overtaken_by: Option<Match>,
}

impl Store {
    /// Stores a game as it now stands, and its result if it has ended. With no `handle` it is a
    /// new game. It is not stored if another window has moved first, or if it is a daily word
    /// that its player has already begun.
    pub fn save(&mut self, handle: Option<SaveHandle>, game: MatchView) -> Result<Update> {
        let (bytes, moves) = (save::encode(game)?, game.moves() as i64);
        let outcome = game.outcome(Seat::One).map(Outcome::name);
        self.write(|db| {
            let now = Timestamp::now().as_microsecond();
            let mut id = None;
            if let Some(handle) = handle {
                let mut update = db.prepare_cached(
                    "UPDATE games SET moves = ?, touched = ?, outcome = ?, save = ?
                     WHERE id = ? AND moves = ?",
                )?;
                if update.execute(params![moves, now, outcome, bytes, handle.id, handle.moves])? > 0
                {
                    id = Some(handle.id);
                } else if let Some(ahead) = load(db, handle.id)? {
                    return Ok(overtaken(ahead));
                }
            }
            let id = match id {
                Some(id) => id,
                None => {
                    let [first, second] = players::seat(db, game)?;
                    let day = daily_date(game).map(|day| day.to_string());
                    if let Some(begun) = begun_daily(db, first, day.as_deref())? {
                        return Ok(overtaken(begun));
                    }
                    db.execute(
                        "INSERT INTO games (player1, player2, day, moves, touched, outcome, save)
                         VALUES (?, ?, ?, ?, ?, ?, ?)",
                        params![first, second, day, moves, now, outcome, bytes],
                    )?;
                    db.last_insert_rowid()
                }
            };
            if outcome.is_some() {
                results::record(db, id, game, now)?;
            }
            Ok(Update { handle: SaveHandle { id, moves }, overtaken_by: None })
        })
    }

    /// The unfinished game that was moved in last. One with no move yet counts only while it is
    /// the newest and there is no other, so a word dealt and left never hides a real game.
    pub fn latest_unfinished(&self) -> Result<Option<(SaveHandle, Match)>> {
        let mut ids = self.connection.prepare(
            "SELECT * FROM (SELECT id FROM games WHERE outcome IS NULL AND moves > 0
                            ORDER BY touched DESC LIMIT 20)
             UNION ALL
             SELECT id FROM games WHERE id = (SELECT max(id) FROM games) AND outcome IS NULL",
        )?;
        let mut found = Ok(None);
        for id in ids.query_map([], |row| row.get(0))? {
            found = load(&self.connection, id?);
            // One unreadable save must not bar the way to the others.
            if !matches!(found, Err(StoreError::UnreadableSave)) {
                break;
            }
        }
        found
    }

    /// How many days in a row a player has solved the daily word, up to `day`. A streak is still
    /// alive on a day that has not been played yet.
    pub fn daily_streak(&self, player: &Name, day: Date) -> Result<u32> {
        let mut days = self.connection.prepare(
            "SELECT day, outcome = 'won' FROM games JOIN players ON players.id = player1
             WHERE key = ? AND day <= ? AND outcome IS NOT NULL ORDER BY day DESC",
        )?;
        let mut rows = days.query(params![player.key(), day.to_string()])?;
        let (mut streak, mut expected) = (0, Some(day));
        while let Some(row) = rows.next()? {
            let played = row.get::<_, String>(0)?.parse::<Date>().ok();
            let follows = played == expected || streak == 0 && played == day.yesterday().ok();
            if !follows || !row.get::<_, bool>(1)? {
                break;
            }
            streak += 1;
            expected = played.and_then(|played| played.yesterday().ok());
        }
        Ok(streak)
    }
}

fn overtaken((handle, game): (SaveHandle, Match)) -> Update {
    Update { handle, overtaken_by: Some(game) }
}

fn daily_date(game: MatchView) -> Option<Date> {
    match game {
        MatchView::Solo(solo) => match solo.setup.source {
            Source::Daily(day) => Some(day),
            _ => None,
        },
        _ => None,
    }
}

fn begun_daily(
    db: &Connection,
    player: Option<i64>,
    day: Option<&str>,
) -> Result<Option<(SaveHandle, Match)>> {
    let Some(day) = day else { return Ok(None) };
    let sql = "SELECT id FROM games WHERE player1 = ? AND day = ?";
    let id = db.query_row(sql, params![player, day], |row| row.get(0)).optional()?;
    id.map_or(Ok(None), |id| load(db, id))
}

fn load(db: &Connection, id: i64) -> Result<Option<(SaveHandle, Match)>> {
    let sql = "SELECT moves, save, first.name, second.name FROM games
               JOIN players AS first ON first.id = player1
               LEFT JOIN players AS second ON second.id = player2 WHERE games.id = ?";
    let row = db.query_row(sql, [id], |row| {
        let second = row.get::<_, Option<Name>>(3)?.unwrap_or_else(|| Name::of_seat(Seat::Two));
        Ok((row.get(0)?, row.get(1)?, [row.get(2)?, second]))
    });
    let Some((moves, bytes, names)) = row.optional()? else { return Ok(None) };
    Ok(Some((SaveHandle { id, moves }, save::decode(bytes, names)?)))
}
