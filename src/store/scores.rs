//! Reads the scoreboard. Every query here costs the same however many games are stored.

use std::fmt;

use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row, params};

use super::{Result, Store, players, veil};
use crate::game::{Gesture, Level, Name, Rules, text::clean};
use crate::matches::{Kind, Outcome};

/// Words are charted by their misses from 0 to 9, and 10 or more.
pub const MISS_BARS: usize = 11;
const RECENT_GAMES: u32 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
}

impl Tally {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { wins: row.get("wins")?, losses: row.get("losses")?, ties: row.get("ties")? })
    }
}

/// One player's totals in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub tally: Tally,
    pub streak: u32,
    pub best_streak: u32,
}

/// One player's totals over all games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: Name,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    Person(Name),
    Computer(Level),
}

impl Rival {
    /// `None` in solo, and for a player who has been removed.
    fn read(row: &Row) -> rusqlite::Result<Option<Self>> {
        let computer = row.get::<_, String>("level")?.parse().ok().map(Self::Computer);
        Ok(computer.or(row.get::<_, Option<Name>>("name")?.map(Self::Person)))
    }
}

impl fmt::Display for Rival {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person(name) => name.fmt(f),
            Self::Computer(level) => write!(f, "{} ({level})", Name::computer()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    pub finished: Timestamp,
    pub outcome: Outcome,
    pub rival: Option<Rival>,
    /// The solo word, or the score.
    pub summary: String,
}

/// All that the scoreboard knows of one player in one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    pub record: Record,
    /// Most played first.
    pub rivals: Vec<(Rival, Tally)>,
    /// Words by their misses, or picks by gesture: each bar's label and count.
    pub chart: Vec<(String, u32)>,
    /// Newest first.
    pub recent: Vec<Recent>,
}

impl Store {
    /// Players who have finished a game, the latest first.
    pub fn standings(&self, most: u32) -> Result<Vec<Standing>> {
        let mut standings = self.connection.prepare_cached(
            "SELECT name, sum(wins) AS wins, sum(losses) AS losses, sum(ties) AS ties
             FROM (SELECT * FROM players WHERE last_result IS NOT NULL
                   ORDER BY last_result DESC LIMIT ?)
             CROSS JOIN tallies ON player = id GROUP BY id ORDER BY last_result DESC, key",
        )?;
        let read = |row: &Row| Ok(Standing { name: row.get(0)?, tally: Tally::read(row)? });
        Ok(standings.query_map([most], read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// Every player's card for each game that they have finished, by name.
    pub fn all_cards(&self) -> Result<Vec<(Name, Kind, Card)>> {
        let mut standings = self.standings(u32::MAX)?;
        standings.sort_by_cached_key(|standing| standing.name.key());
        let mut cards = Vec::new();
        for Standing { name, .. } in standings {
            for kind in Kind::ALL {
                cards.extend(self.card(&name, kind)?.map(|card| (name.clone(), kind, card)));
            }
        }
        Ok(cards)
    }

    /// `None` until the player has finished a game of this kind.
    pub fn card(&self, name: &Name, kind: Kind) -> Result<Option<Card>> {
        // One snapshot, in case another window finishes a game between the queries.
        let _snapshot = self.connection.unchecked_transaction()?;
        let Some(player) = players::find(&self.connection, name)? else { return Ok(None) };
        let sql = "SELECT * FROM tallies WHERE player = ? AND kind = ?";
        let record =
            self.connection.prepare_cached(sql)?.query_row(params![player, kind.name()], |row| {
                let (streak, best_streak) = (row.get("streak")?, row.get("best_streak")?);
                Ok(Record { tally: Tally::read(row)?, streak, best_streak })
            });
        let Some(record) = record.optional()? else { return Ok(None) };
        Ok(Some(Card {
            record,
            rivals: self.rivals(player, kind)?,
            chart: self.chart(player, kind)?,
            recent: self.recent(player, kind)?,
        }))
    }

    fn rivals(&self, player: i64, kind: Kind) -> Result<Vec<(Rival, Tally)>> {
        let mut rivals = self.connection.prepare_cached(
            "SELECT name, level, wins, losses, ties FROM rivalries LEFT JOIN players ON id = rival
             WHERE player = ? AND kind = ? ORDER BY wins + losses + ties DESC, key, level",
        )?;
        let read = |row: &Row| Ok(Rival::read(row)?.zip(Some(Tally::read(row)?)));
        let rows = rivals.query_map(params![player, kind.name()], read)?;
        Ok(rows.filter_map(rusqlite::Result::transpose).collect::<rusqlite::Result<_>>()?)
    }

    fn chart(&self, player: i64, kind: Kind) -> Result<Vec<(String, u32)>> {
        let misses = |bar: usize| format!("{bar}{}", if bar == MISS_BARS - 1 { "+" } else { "" });
        let mut chart: Vec<_> = match kind {
            Kind::Duel => (0..=Rules::DUEL_TRIES.into()).map(|bar| (misses(bar), 0)).collect(),
            Kind::Solo => (0..MISS_BARS).map(|bar| (misses(bar), 0)).collect(),
            Kind::Rpslk => Gesture::ALL.iter().map(|gesture| (gesture.to_string(), 0)).collect(),
        };
        let sql = "SELECT bar, count FROM charts WHERE player = ? AND kind = ?";
        let mut counts = self.connection.prepare_cached(sql)?;
        let mut rows = counts.query(params![player, kind.name()])?;
        while let Some(row) = rows.next()? {
            if let Some((_, count)) = chart.get_mut(row.get::<_, u32>(0)? as usize) {
                *count = row.get(1)?;
            }
        }
        Ok(chart)
    }

    fn recent(&self, player: i64, kind: Kind) -> Result<Vec<Recent>> {
        let mut recent = self.connection.prepare_cached(
            "SELECT finished, outcome, summary, name, level
             FROM results LEFT JOIN players ON id = rival
             WHERE player = ? AND kind = ? ORDER BY number DESC LIMIT ?",
        )?;
        let rows = recent.query_map(params![player, kind.name(), RECENT_GAMES], |row| {
            let outcome: String = row.get(1)?;
            let outcome = Outcome::ALL.into_iter().find(|each| each.name() == outcome);
            Ok(Recent {
                finished: Timestamp::from_microsecond(row.get(0)?).unwrap_or_default(),
                outcome: outcome.unwrap_or(Outcome::Tied),
                rival: Rival::read(row)?,
                summary: clean(&String::from_utf8_lossy(&veil::toggle(row.get(2)?))),
            })
        })?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }
}
