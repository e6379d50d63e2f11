//! A guesser's moves, and what comes of them.

use super::word::{Letter, Secret};

/// A move by the guesser.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess {
    Letter(Letter),
    Word(Secret),
    Clue,
    GiveUp,
}

/// What a guess did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Turn {
    pub guess: Guess,
    pub verdict: Verdict,
}

/// Why a move was not made. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("it is not the time for that move")]
    OutOfTurn,
    #[error("this word has no clue")]
    NoClue,
    #[error("the clue would cost your last try")]
    LastTry,
    #[error("that word does not fit what has been shown")]
    Inconsistent,
}
