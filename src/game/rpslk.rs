//! Rock, Paper, Scissors, Lizard, Spock.

use std::{cmp::Ordering, num::NonZeroU32};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

use super::guess::Refusal;
use super::player::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Gesture {
    Rock,
    Paper,
    Scissors,
    Lizard,
    Spock,
}

use Gesture::{Lizard, Paper, Rock, Scissors, Spock};

impl Gesture {
    pub const ALL: [Self; 5] = [Rock, Paper, Scissors, Lizard, Spock];

    pub fn beats(self, other: Self) -> bool {
        match self {
            Rock => matches!(other, Scissors | Lizard),
            Paper => matches!(other, Rock | Spock),
            Scissors => matches!(other, Paper | Lizard),
            Lizard => matches!(other, Paper | Spock),
            Spock => matches!(other, Rock | Scissors),
        }
    }

    /// The place in [`Self::ALL`].
    pub fn index(self) -> usize {
        self as usize
    }

    /// The upper-case key that picks it.
    pub fn key(self) -> char {
        ['R', 'P', 'S', 'L', 'K'][self.index()]
    }
}

/// The gestures that a match allows.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Gestures {
    Five,
    /// Rock, Paper and Scissors only.
    Traditional,
}

impl Gestures {
    pub fn all(self) -> &'static [Gesture] {
        match self {
            Self::Five => &Gesture::ALL,
            Self::Traditional => &Gesture::ALL[..3],
        }
    }

    /// What a key picks, in either case.
    pub fn pick(self, key: char) -> Pick {
        let gesture = self.all().iter().find(|gesture| gesture.key().eq_ignore_ascii_case(&key));
        gesture.map_or(Pick::Unknown, |&gesture| Pick::Gesture(gesture))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    #[strum(transparent)]
    Gesture(Gesture),
    /// Loses to every gesture and ties with itself.
    Unknown,
}

impl Pick {
    pub fn gesture(self) -> Option<Gesture> {
        match self {
            Self::Gesture(gesture) => Some(gesture),
            Self::Unknown => None,
        }
    }
}

/// The result of a throw or a match. As an integer it is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i8)]
pub enum Winner {
    First = -1,
    Tie = 0,
    Second = 1,
}

impl Winner {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::First => Some(Seat::One),
            Self::Tie => None,
            Self::Second => Some(Seat::Two),
        }
    }
}

pub fn compute_winner(first: Pick, second: Pick) -> Winner {
    match (first.gesture(), second.gesture()) {
        _ if first == second => Winner::Tie,
        (Some(first), Some(second)) if first.beats(second) => Winner::First,
        (_, None) => Winner::First,
        (_, Some(_)) => Winner::Second,
    }
}

/// Both picks of one throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw(pub Pick, pub Pick);

impl Throw {
    pub fn pick(self, seat: Seat) -> Pick {
        [self.0, self.1][seat.index()]
    }

    pub fn winner(self) -> Winner {
        compute_winner(self.0, self.1)
    }

    /// The winning gesture and the losing one, when two different gestures met.
    pub fn rule(self) -> Option<(Gesture, Gesture)> {
        let seat = self.winner().seat()?;
        self.pick(seat).gesture().zip(self.pick(seat.other()).gesture())
    }
}

/// How long a match lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    /// Until one player has more than half of N; tied throws do not count.
    BestOf(NonZeroU32),
    /// Exactly N throws, ties included.
    Throws(NonZeroU32),
}

impl Length {
    pub const SINGLE: Self = Self::Throws(NonZeroU32::MIN);

    pub const BEST_OF_THREE: Self = Self::BestOf(NonZeroU32::new(3).unwrap());

    /// The wins that end a best-of match.
    pub fn wins_needed(self) -> Option<u32> {
        match self {
            Self::BestOf(count) => Some(count.get() / 2 + 1),
            Self::Throws(_) => None,
        }
    }
}

/// A match. The players may pick in either order; a pick stays hidden until both are in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rpslk {
    gestures: Gestures,
    length: Length,
    throws: Vec<Throw>,
    waiting: Option<(Seat, Pick)>,
    score: [u32; 2],
    conceded: Option<Seat>,
}

impl Rpslk {
    pub fn new(gestures: Gestures, length: Length) -> Self {
        Self { gestures, length, throws: Vec::new(), waiting: None, score: [0; 2], conceded: None }
    }

    /// Returns the throw once it is complete. A gesture outside the match's set is `Unknown`.
    pub fn pick(&mut self, seat: Seat, pick: Pick) -> Result<Option<Throw>, Refusal> {
        if self.winner().is_some() || self.has_picked(seat) {
            return Err(Refusal::OutOfTurn);
        }
        let pick = pick.gesture().map_or(pick, |gesture| self.gestures.pick(gesture.key()));
        let Some((_, earlier)) = self.waiting.take() else {
            self.waiting = Some((seat, pick));
            return Ok(None);
        };
        let throw = match seat {
            Seat::One => Throw(pick, earlier),
            Seat::Two => Throw(earlier, pick),
        };
        if let Some(winner) = throw.winner().seat() {
            self.score[winner.index()] += 1;
        }
        self.throws.push(throw);
        Ok(Some(throw))
    }

    /// Gives the match to the other player, whatever the score.
    pub(crate) fn concede(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.winner().is_some() {
            return Err(Refusal::OutOfTurn);
        }
        self.conceded = Some(seat);
        Ok(())
    }

    pub(crate) fn conceded(&self) -> Option<Seat> {
        self.conceded
    }

    pub fn has_picked(&self, seat: Seat) -> bool {
        self.waiting.is_some_and(|(picked, _)| picked == seat)
    }

    /// Who picks next; `None` once the match is over.
    pub fn to_pick(&self) -> Option<Seat> {
        let seat = Seat::BOTH.into_iter().find(|&seat| !self.has_picked(seat));
        seat.filter(|_| self.winner().is_none())
    }

    /// The result of the match, once it is over.
    pub fn winner(&self) -> Option<Winner> {
        if let Some(loser) = self.conceded {
            return Some([Winner::Second, Winner::First][loser.index()]);
        }
        let [first, second] = self.score;
        let over = match self.length {
            Length::Throws(count) => self.throws.len() >= count.get() as usize,
            Length::BestOf(count) => {
                Some(first.max(second)) >= self.length.wins_needed()
                    || first + second >= count.get()
            }
        };
        over.then(|| match first.cmp(&second) {
            Ordering::Greater => Winner::First,
            Ordering::Equal => Winner::Tie,
            Ordering::Less => Winner::Second,
        })
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.score[seat.index()]
    }

    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    pub fn gestures(&self) -> Gestures {
        self.gestures
    }

    pub fn length(&self) -> Length {
        self.length
    }
}
