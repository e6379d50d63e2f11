//! What a night or a run adds to the row of the match that it has reached.

use jiff::Timestamp;
use rusqlite::{Connection, Row};

use super::finale::Finale;
use super::{Claim, Result, StoreError, players, save};
use crate::game::Name;
use crate::matches::{Heading, Series, Title};

/// A series that has changed with no move: it was ended early, or somebody came or went.
#[derive(Debug)]
pub struct SeriesUpdate {
    pub claim: Claim,
    pub is_end: bool,
    pub(super) base: i64,
    pub(super) people: Vec<Name>,
    pub(super) save: Vec<u8>,
    pub(super) finale: Option<Finale>,
    pub(super) taken: Timestamp,
}

impl SeriesUpdate {
    pub fn take(claim: Claim, series: &Series, now: Timestamp) -> Result<Self> {
        Ok(Self {
            claim: if series.is_over() { claim.next_with_result() } else { claim.next() },
            is_end: series.is_over(),
            people: series.heading().people,
            base: claim.revision,
            save: save::encode_series(series)?,
            finale: Finale::of(series),
            taken: now,
        })
    }
}

/// The people's ids as a JSON array: those that are `known`, then those of any newcomers.
pub fn enrol(db: &Connection, known: Option<&str>, party: &[Name]) -> Result<String> {
    let mut ids = known.map_or(Ok(Vec::new()), parse_ids)?;
    for name in party.iter().skip(ids.len()) {
        ids.push(players::find_or_add(db, name)?);
    }
    Ok(serde_json::json!(ids).to_string())
}

fn parse_ids(ids: &str) -> Result<Vec<i64>> {
    serde_json::from_str(ids).map_err(|_| StoreError::Damaged)
}

/// The ids of the two who play now, out of those of the whole party.
pub fn seat(people: &[Name], party: &[Name], ids: &str) -> Result<[Option<i64>; 2]> {
    let ids = parse_ids(ids)?;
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
