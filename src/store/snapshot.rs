//! A match at one moment, in the form that is stored.

use jiff::{Timestamp, civil::Date};
use rusqlite::types::{Assign, FromSql, FromSqlResult, ToSql, ValueRef};

use super::results::Ending;
use super::{Result, save};
use crate::game::{Name, Seat};
use crate::matches::{Kind, Match, MatchView, Source};

/// Names one game in any file, so a window can never write over a game that is not its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

/// A game that has not been replayed yet.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub claim: Claim,
    /// The people in the two seats.
    pub people: [Option<Name>; 2],
    pub(super) save: Vec<u8>,
}

impl StoredGame {
    pub fn replay(&self) -> Result<Match> {
        let name = |seat: Seat| self.people[seat.index()].clone().unwrap_or(Name::of_seat(seat));
        save::decode(self.save.clone(), Seat::BOTH.map(name))
    }

    /// Whether a replay would only give this match again.
    pub fn is(&self, game: MatchView) -> bool {
        self.people == people(game) && save::encode(game).is_ok_and(|save| save == self.save)
    }
}

#[derive(Debug)]
pub struct Snapshot {
    pub game: StoredGame,
    /// The revision that it follows. It is void if the stored game has gone beyond that.
    pub(super) base: i64,
    pub(super) kind: Kind,
    pub(super) day: Option<Date>,
    pub(super) is_begun: bool,
    pub(super) taken: Timestamp,
    pub(super) ending: Option<Ending>,
}

impl Snapshot {
    pub fn take(claim: Claim, game: MatchView, now: Timestamp) -> Result<Self> {
        let next = Claim { revision: claim.revision.saturating_add(1), ..claim };
        Ok(Self {
            game: StoredGame { claim: next, people: people(game), save: save::encode(game)? },
            base: claim.revision,
            kind: game.kind(),
            day: daily_date(game),
            is_begun: game.moves() > 0,
            taken: now,
            ending: Ending::of(game),
        })
    }

    pub fn id(&self) -> GameId {
        self.game.claim.id
    }

    /// Stands in for an earlier snapshot of the same game that was never stored.
    pub fn supersede(&mut self, earlier: &Self) {
        self.base = earlier.base;
    }

    pub fn is_daily_of(&self, player: &Name, day: Date) -> bool {
        let soloist = self.game.people[0].as_ref();
        self.day == Some(day) && soloist.is_some_and(|name| name.key() == player.key())
    }

    /// Whether a move would be lost with it.
    pub fn is_begun(&self) -> bool {
        self.is_begun
    }

    /// Whether there is anything left to resume.
    pub(super) fn is_open(&self) -> bool {
        self.ending.is_none()
    }
}

fn people(game: MatchView) -> [Option<Name>; 2] {
    Seat::BOTH.map(|seat| game.human(seat).cloned())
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
