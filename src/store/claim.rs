//! How windows that share a game tell whose write stands.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};

/// Names one game in any file, so a window can never write over a game that is not its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameId(i64);

impl GameId {
    pub fn from_random(bits: u64) -> Self {
        Self((bits >> 2).cast_signed())
    }
}

impl ToSql for GameId {
    fn to_sql(&self, target: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(target)
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        value.as_i64().map(Self)
    }
}

/// A window's hold on a game: which one, and how often it had been written when last seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub id: GameId,
    pub(super) revision: i64,
}

impl Claim {
    pub fn new(id: GameId) -> Self {
        Self { id, revision: 0 }
    }

    /// The claim after one more write.
    pub(super) fn next(self) -> Self {
        Self { revision: self.revision.saturating_add(1), ..self }
    }
}

/// Why a write to a game was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// This game stands in its place: another window moved first, or began the same daily word.
    Overtaken(GameId),
    /// It was discarded, or one of its players was removed.
    Dropped,
}
