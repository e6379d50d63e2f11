//! A match at one moment, in the form that is stored.

use jiff::{Timestamp, civil::Date};

use super::high_scores::RunScore;
use super::results::Ending;
use super::{Claim, GameId, Result, save};
use crate::game::{Name, Seat};
use crate::matches::{Kind, Match, MatchView, Series, Source};

/// A game that has not been replayed yet.
#[derive(Clone, Debug)]
pub struct StoredGame {
    pub claim: Claim,
    /// The people in the two seats.
    pub(super) people: [Option<Name>; 2],
    pub(super) save: Vec<u8>,
    pub(super) series: Option<StoredSeries>,
}

#[derive(Clone, Debug)]
pub struct StoredSeries {
    pub title: String,
    pub party: Vec<Name>,
    pub save: Vec<u8>,
}

impl StoredGame {
    pub fn replay(&self) -> Result<Match> {
        let name = |seat: Seat| self.people[seat.index()].clone().unwrap_or(Name::of_seat(seat));
        save::decode(self.save.clone(), Seat::BOTH.map(name))
    }

    /// The night or run that it is part of.
    pub fn series(&self) -> Result<Option<Series>> {
        let decode = |series: StoredSeries| save::decode_series(series.save, series.party);
        self.series.clone().map(decode).transpose()
    }

    /// Its people, or all those of its series.
    pub fn everyone(&self) -> Vec<Name> {
        match &self.series {
            Some(series) => series.party.clone(),
            None => self.people.iter().flatten().cloned().collect(),
        }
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
    /// Whether there is anything left to resume.
    pub(super) is_open: bool,
    pub(super) ending: Option<Ending>,
    pub(super) run_score: Option<RunScore>,
}

impl Snapshot {
    pub fn take(
        claim: Claim,
        game: MatchView,
        series: Option<&Series>,
        now: Timestamp,
    ) -> Result<Self> {
        let ending = Ending::of(game);
        let stored_series = match series {
            Some(series) => Some(StoredSeries {
                title: series.title().to_owned(),
                party: series.people().to_vec(),
                save: save::encode_series(series)?,
            }),
            None => None,
        };
        Ok(Self {
            game: StoredGame {
                claim: claim.next(),
                people: people(game),
                save: save::encode(game)?,
                series: stored_series,
            },
            base: claim.revision,
            kind: game.kind(),
            day: daily_date(game),
            is_begun: game.moves() > 0 || series.is_some(),
            is_open: series.map_or(ending.is_none(), |series| !series.is_over()),
            taken: now,
            ending,
            run_score: series.and_then(RunScore::of),
        })
    }

    pub fn id(&self) -> GameId {
        self.game.claim.id
    }

    /// Stands in for an earlier snapshot that was never stored, if that is of the same game and
    /// holds no result. Returns whether it does.
    pub fn supersede(&mut self, earlier: &Self) -> bool {
        let supersedes = earlier.id() == self.id() && earlier.ending.is_none();
        if supersedes {
            self.base = earlier.base;
        }
        supersedes
    }

    pub fn is_daily_of(&self, player: &Name, day: Date) -> bool {
        let soloist = self.game.people[0].as_ref();
        self.day == Some(day) && soloist.is_some_and(|name| name.key() == player.key())
    }

    /// Whether a move would be lost with it.
    pub fn is_begun(&self) -> bool {
        self.is_begun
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
