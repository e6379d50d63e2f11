//! What the scoreboard knows of a player.

use std::collections::HashMap;
use std::ops::Add;

use jiff::Timestamp;
use rusqlite::Row;
use rusqlite::types::{FromSql, FromSqlResult, ValueRef};

use super::file::parsed;
use crate::game::{Level, Name};
use crate::play::{Kind, Outcome};

/// One that damage has garbled favours nobody.
impl FromSql for Outcome {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Ok(value.as_str().unwrap_or_default().parse().unwrap_or(Self::Tied))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
}

impl Tally {
    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        let (wins, losses) = (row.get("wins")?, row.get("losses")?);
        Ok(Self { wins, losses, ties: row.get::<_, u32>("played")? - wins - losses })
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (wins, losses) = (self.wins + other.wins, self.losses + other.losses);
        Self { wins, losses, ties: self.ties + other.ties }
    }
}

/// One player's totals in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub tally: Tally,
    pub streak: u32,
    pub best_streak: u32,
}

impl Record {
    pub(super) fn after(mut self, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => self.tally.wins += 1,
            Outcome::Lost => self.tally.losses += 1,
            Outcome::Tied => self.tally.ties += 1,
        }
        self.streak = if outcome == Outcome::Won { self.streak + 1 } else { 0 };
        Self { best_streak: self.best_streak.max(self.streak), ..self }
    }
}

/// One player's row in the table of everyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: Name,
    /// Duels and RPSLK together. Solo words are not matches.
    pub tally: Tally,
    pub nights: Tally,
    by_kind: HashMap<Kind, Tally>,
}

impl Standing {
    pub(super) fn new(name: Name, by_kind: HashMap<Kind, Tally>) -> Self {
        let of = |kind| by_kind.get(&kind).copied().unwrap_or_default();
        Self { name, tally: of(Kind::Duel) + of(Kind::Rpslk), nights: of(Kind::Night), by_kind }
    }

    pub fn of(&self, kind: Kind) -> Tally {
        self.by_kind.get(&kind).copied().unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    Person(Name),
    Computer(Level),
}

impl Rival {
    /// From a row that opens with a name and a level. `None` in solo, and for a player who has been removed.
    pub(super) fn read(row: &Row) -> rusqlite::Result<Option<Self>> {
        Ok(row.get::<_, Option<Name>>(0)?.map(Self::Person).or(parsed(row, 1).map(Self::Computer)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recent {
    pub finished: Timestamp,
    pub outcome: Outcome,
    pub rival: Option<Rival>,
    /// The solo word, or the score. `None` for today's daily word, since whoever is looking at the
    /// screen may not have played it yet.
    pub summary: Option<String>,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    pub name: Name,
    pub points: u32,
    /// How many were solved.
    pub words: u32,
    pub finished: Timestamp,
    pub is_helped: bool,
    /// Whether it is the run that this window has just played.
    pub is_current: bool,
}
