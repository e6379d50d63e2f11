//! How windows that share a game tell whose write stands.

use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};

/// What is left of a game that was discarded: enough to stop a window from storing it again.
pub const DROPPED: &str = "outcome = 'dropped', place = NULL, day = NULL, player1 = 0,
                           player2 = NULL, title = NULL, party = NULL, save = x'', series = NULL";

/// A revision counts a game's results above this bit, and its moves since the last one below.
const RESULT_BIT: u32 = 32;

/// The highest revision that has no more results than this one.
pub fn before_next_result(revision: i64) -> i64 {
    revision | ((1 << RESULT_BIT) - 1)
}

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

    /// The claim after a write with a result, which is ahead of any number of mere moves.
    pub(super) fn next_with_result(self) -> Self {
        Self { revision: before_next_result(self.revision), ..self }.next()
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
