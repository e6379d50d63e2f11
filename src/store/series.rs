//! What a night or a run adds to the row of the match that it has reached.

use jiff::Timestamp;
use rusqlite::{Connection, Row};

use super::finale::Finale;
use super::{Claim, Result, StoreError, players, save};
use crate::game::Name;
use crate::matches::{Heading, Series, Title};

/// A series that has ended with no move, as when it is ended early.
#[derive(Debug)]
pub struct SeriesEnd {
    pub claim: Claim,
    pub(super) base: i64,
    pub(super) save: Vec<u8>,
    pub(super) finale: Option<Finale>,
    pub(super) taken: Timestamp,
}

impl SeriesEnd {
    pub fn take(claim: Claim, series: &Series, now: Timestamp) -> Result<Self> {
        Ok(Self {
            claim: claim.next_with_result(),
            base: claim.revision,
            save: save::encode_series(series)?,
            finale: Finale::of(series),
            taken: now,
        })
    }
}

/// The people's ids as a JSON array. Those who are new are added.
pub fn enrol(db: &Connection, party: &[Name]) -> Result<String> {
    let ids = party.iter().map(|name| players::find_or_add(db, name));
    Ok(serde_json::json!(ids.collect::<Result<Vec<_>>>()?).to_string())
}

/// The ids of the two who play now, out of those of the whole party.
pub fn seat(people: &[Name], party: &[Name], ids: &str) -> Result<[Option<i64>; 2]> {
    let ids: Vec<i64> = serde_json::from_str(ids).map_err(|_| StoreError::Damaged)?;
    let id =
        |name: &Name| party.iter().zip(&ids).find(|(each, _)| *each == name).map(|(_, id)| *id);
    Ok([0, 1].map(|seat| people.get(seat).and_then(id)))
}

/// The title and people of a row's series, if it has one.
pub fn heading(db: &Connection, row: &Row) -> rusqlite::Result<Option<Heading>> {
    let Some(title) = row.get::<_, Option<String>>("title")? else { return Ok(None) };
    let mut names = db.prepare_cached(
        "SELECT name FROM json_each(?) AS each JOIN players ON players.id = value ORDER BY each.key",
    )?;
    let names = names.query_map([row.get_ref("party")?], |row| row.get(0))?;
    let title = title.parse().unwrap_or(Title::Night);
    Ok(Some(Heading { title, people: names.collect::<rusqlite::Result<_>>()? }))
}
