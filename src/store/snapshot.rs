//! A match at one moment, in the form that is stored.

use jiff::{Timestamp, civil::Date};

use super::claim::before_next_result;
use super::finale::Finale;
use super::results::Ending;
use super::{Claim, GameId, Result, save};
use crate::game::Name;
use crate::matches::{Heading, Match, MatchView, Series};

/// A game that has not been replayed yet.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub claim: Claim,
    pub(super) current: Stored,
    pub(super) series: Option<Stored>,
}

/// A match or a series. Its people are kept apart from the save, so that they follow a rename.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stored {
    pub heading: Heading,
    pub save: Vec<u8>,
}

impl Stored {
    fn of(game: MatchView) -> Result<Self> {
        Ok(Self { heading: game.heading(), save: save::encode(game)? })
    }

    fn of_series(series: &Series) -> Result<Self> {
        Ok(Self { heading: series.heading(), save: save::encode_series(series)? })
    }
}

impl StoredGame {
    pub fn replay(&self) -> Result<Match> {
        let Stored { heading, save } = self.current.clone();
        save::decode(save, heading.people)
    }

    /// The night or run that it is part of.
    pub fn series(&self) -> Result<Option<Series>> {
        let decode = |Stored { heading, save }| save::decode_series(save, heading.people);
        self.series.clone().map(decode).transpose()
    }

    /// That of its series, if it has one.
    pub fn heading(&self) -> &Heading {
        &self.series.as_ref().unwrap_or(&self.current).heading
    }

    /// Whether a replay would only give this match again.
    pub fn is(&self, game: MatchView) -> bool {
        Stored::of(game).is_ok_and(|stored| stored == self.current)
    }
}

#[derive(Debug)]
pub struct Snapshot {
    pub game: StoredGame,
    /// The revision that it follows. It is void if the stored game has gone beyond that.
    pub(super) base: i64,
    pub(super) day: Option<Date>,
    pub(super) is_begun: bool,
    pub(super) taken: Timestamp,
    /// Whether there is anything left to resume.
    pub(super) is_open: bool,
    has_result: bool,
    pub(super) ending: Option<Ending>,
    pub(super) finale: Option<Finale>,
    /// It holds a result that the players were shown while it could not be stored.
    is_overdue: bool,
}

impl Snapshot {
    pub fn take(
        claim: Claim,
        game: MatchView,
        series: Option<&Series>,
        now: Timestamp,
    ) -> Result<Self> {
        let (ending, source) = (Ending::of(game), &game.choices().words.source);

        Ok(Self {
            game: StoredGame {
                claim: if game.is_over() { claim.next_with_result() } else { claim.next() },
                current: Stored::of(game)?,
                series: series.map(Stored::of_series).transpose()?,
            },
            base: claim.revision,
            has_result: game.is_over(),
            day: source.day().filter(|_| !source.is_practice()),
            is_begun: game.is_begun() || series.is_some(),
            is_open: series.map_or(ending.is_none(), |series| !series.is_over()),
            taken: now,
            ending,
            finale: series.and_then(Finale::of),
            is_overdue: false,
        })
    }

    pub fn id(&self) -> GameId {
        self.game.claim.id
    }

    /// Stands in for an earlier snapshot that was never stored, if that is of the same game and
    /// holds no result. Returns whether it does.
    pub fn supersede(&mut self, earlier: &Self) -> bool {
        let supersedes = earlier.id() == self.id() && !earlier.has_result;
        if supersedes {
            self.base = earlier.base;
        }
        supersedes
    }

    /// Notes that storing it has failed, so that the game has gone on without that.
    pub fn fall_behind(&mut self) {
        self.is_overdue = self.has_result;
    }

    pub fn is_overdue(&self) -> bool {
        self.is_overdue
    }

    /// The latest stored revision that it may replace. An overdue result stands over any moves
    /// that another window has made meanwhile, though not over another result.
    pub(super) fn replaces_up_to(&self) -> i64 {
        if self.is_overdue { before_next_result(self.base) } else { self.base }
    }

    pub fn is_daily_of(&self, player: &Name, day: Date) -> bool {
        let soloist = self.game.heading().people.first();
        self.day == Some(day) && soloist.is_some_and(|name| name.key() == player.key())
    }

    /// Whether a move would be lost with it.
    pub fn is_begun(&self) -> bool {
        self.is_begun
    }
}
