//! What the scoreboard knows of a player.

use std::ops::Add;

use jiff::Timestamp;
use rusqlite::Row;

use crate::game::{Level, Name};
use crate::matches::{Kind, Outcome};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub ties: u32,
}

impl Tally {
    pub(super) fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { wins: row.get("wins")?, losses: row.get("losses")?, ties: row.get("ties")? })
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins.saturating_add(other.wins),
            losses: self.losses.saturating_add(other.losses),
            ties: self.ties.saturating_add(other.ties),
        }
    }
}

/// One player's totals in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub tally: Tally,
    pub streak: u32,
    pub best_streak: u32,
}

/// One player's row in the table of everyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub name: Name,
    /// Duels and RPSLK together. Solo words are not matches.
    pub tally: Tally,
    pub nights: Tally,
    pub(super) by_kind: [Tally; Kind::ALL.len()],
}

impl Standing {
    pub fn of(&self, kind: Kind) -> Tally {
        self.by_kind[kind as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rival {
    Person(Name),
    Computer(Level),
}

impl Rival {
    /// `None` in solo, and for a player who has been removed.
    pub(super) fn read(row: &Row) -> rusqlite::Result<Option<Self>> {
        let computer = row.get::<_, String>("level")?.parse().ok().map(Self::Computer);
        Ok(computer.or(row.get::<_, Option<Name>>("name")?.map(Self::Person)))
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
