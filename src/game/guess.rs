//! A guesser's moves, and what comes of them.

use super::word::{Letter, Secret};
use serde::{Deserialize, Serialize};

/// A move by the guesser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guess {
    Letter(Letter),
    Word(Secret),
    Clue,
    GiveUp,
}

/// What a guess did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Hit,
    Miss,
    Repeat {
        charged: bool,
    },
    RightWord,
    WrongWord,
    /// Only the first look at the clue is charged.
    Clue {
        charged: bool,
    },
    GaveUp,
}

impl Verdict {
    pub fn costs_a_try(self) -> bool {
        match self {
            Self::Miss | Self::WrongWord => true,
            Self::Repeat { charged } | Self::Clue { charged } => charged,
            Self::Hit | Self::RightWord | Self::GaveUp => false,
        }
    }
}

/// A guess and what it did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub guess: Guess,
    pub verdict: Verdict,
}

/// Why a move was not made. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfTurn,
    NoClue,
    /// The clue would cost the last try.
    LastTry,
    /// A shifty word would contradict what has been shown.
    Inconsistent,
    /// A setter's clue is over [`MAX_CLUE_CHARS`](super::MAX_CLUE_CHARS).
    LongClue,
    /// It would make more players than a night allows.
    TooMany,
    /// It would leave fewer players than a night needs.
    TooFew,
    AlreadyHere,
    NotHere,
    /// A word or a match is under way, or nothing is left to play.
    NoBreak,
    /// The computer can come back to a night, but not arrive late.
    LateComputer,
}
