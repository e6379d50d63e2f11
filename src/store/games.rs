//! Writes each move of a game, and reads the game back.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};

use super::file::Store;
use super::snapshot::Stored;
use super::{Claim, Conflict, GameId, Result, SeriesUpdate, Snapshot, StoredGame};
use super::{daily, players, results, saved, series};
use crate::game::Name;
use crate::matches::Title;

/// Who plays a stored game. They are known by id from its first write, so renames do not matter.
struct Cast {
    seats: [Option<i64>; 2],
    party: Option<String>,
}

/// Stores a game as it stands, and its result if it has just ended.
pub fn put(db: &Connection, snapshot: &Snapshot) -> Result<Option<Conflict>> {
    let (id, game) = (snapshot.id(), &snapshot.game);
    let people = &game.current.heading.people;
    let mut cast = match claim(db, id, snapshot.replaces_up_to())? {
        Err(conflict) => return Ok(Some(conflict)),
        Ok(Some(cast)) => cast,
        Ok(None) => {
            if let (Some(player), Some(day)) = (people.first(), snapshot.day)
                && let Some(begun) = find_daily(db, player, day)?
            {
                return Ok(Some(Conflict::Overtaken(begun)));
            }
            saved::forget_untouched(db)?;
            Cast { seats: players::seat(db, &game.current.heading)?, party: None }
        }
    };
    if let Some(series) = &game.series {
        let ids = series::enrol(db, cast.party.as_deref(), &series.heading.people)?;
        cast =
            Cast { seats: series::seat(people, &series.heading.people, &ids)?, party: Some(ids) };
    }
    let place = match (snapshot.is_open, snapshot.is_begun) {
        (false, _) => None,
        (true, false) => Some(0),
        (true, true) => Some(saved::next_place(db)?),
    };
    let sql = "REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, ?, ?, ?, ?)";
    db.prepare_cached(sql)?.execute(params![
        id,
        <&str>::from(game.current.heading.title),
        cast.seats[0],
        cast.seats[1],
        snapshot.day.map(|day| day.to_string()),
        game.claim.revision,
        place,
        snapshot.taken.as_microsecond(),
        snapshot.ending.as_ref().map(|ending| ending.outcome().name()),
        game.series.as_ref().map(|series| <&str>::from(series.heading.title)),
        cast.party,
        game.current.save,
        game.series.as_ref().map(|series| &series.save),
    ])?;
    if let Some(ending) = &snapshot.ending {
        results::record(db, cast.seats, ending, snapshot.taken)?;
        if let (Some(player), Some(day)) = (cast.seats[0], snapshot.day) {
            daily::recount(db, player, Some(day))?;
        }
    }
    snapshot.finale.iter().try_for_each(|finale| finale.record(db, id, snapshot.taken))?;
    Ok(None)
}

/// Stores a change to a series that came with no move.
pub fn update_series(db: &Connection, update: &SeriesUpdate) -> Result<Option<Conflict>> {
    let Claim { id, revision } = update.claim;
    let known = match claim(db, id, update.base)? {
        Err(conflict) => return Ok(Some(conflict)),
        Ok(cast) => cast.and_then(|cast| cast.party),
    };
    let party = series::enrol(db, known.as_deref(), &update.people)?;
    let sql = "UPDATE games SET revision = ?, place = iif(?, NULL, place), party = ?, series = ?
               WHERE id = ?";
    db.execute(sql, params![revision, update.is_end, party, update.save, id])?;
    update.finale.iter().try_for_each(|finale| finale.record(db, id, update.taken))?;
    Ok(None)
}

/// Checks that a write which follows revision `base` may be made. `None` for a new game.
fn claim(db: &Connection, id: GameId, base: i64) -> Result<Result<Option<Cast>, Conflict>> {
    let sql = "SELECT outcome IS 'dropped', revision > ?, player1, player2, party
               FROM games WHERE id = ?";
    let stored: Option<(bool, bool, _, _, _)> =
        db.prepare_cached(sql)?.query_row((base, id), |row| row.try_into()).optional()?;
    Ok(match stored {
        None => Ok(None),
        Some((true, ..)) => Err(Conflict::Dropped),
        Some((_, true, ..)) => Err(Conflict::Overtaken(id)),
        Some((_, _, first, second, party)) => Ok(Some(Cast { seats: [first, second], party })),
    })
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
        let sql = "SELECT revision, CAST(save AS BLOB), CAST(series AS BLOB), kind, title, party,
                          first.name AS first, second.name AS second FROM games
                   JOIN players AS first ON first.id = player1
                   LEFT JOIN players AS second ON second.id = player2
                   WHERE games.id = ? AND outcome IS NOT 'dropped'";
        self.read(|db| {
            let game = db.prepare_cached(sql)?.query_row([id], |row| {
                let claim = Claim { id, revision: row.get(0)? };
                let mut current = Stored { heading: saved::match_heading(row)?, save: row.get(1)? };
                let series = match series::heading(db, row)? {
                    Some(heading) => Some(Stored { heading, save: row.get(2)? }),
                    None => None,
                };
                if let (Title::Party, Some(night)) = (current.heading.title, &series) {
                    current.heading.people.clone_from(&night.heading.people);
                }
                Ok(StoredGame { claim, current, series })
            });
            Ok(game.optional()?)
        })
    }
}
