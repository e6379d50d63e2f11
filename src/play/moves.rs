//! What can happen in a game, and what it can be waiting for.

use serde::{Deserialize, Serialize};

use super::results::PlayerResult;
use crate::game::{Guess, Pick, Player, Seat, Throw, Verdict};
use crate::words::Entry;

/// It is stored as it is, so a released variant must keep its name and its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// The next word, whether it is set or dealt.
    Word(Entry),
    /// Its setter gives the word in play a clue, before the first guess. An empty one is none.
    Clue(String),
    /// Its setter takes the word in play back, before the first guess.
    TakeBack,
    /// A shifty word becomes another that fits all that has been shown.
    Switch(Entry),
    Guess(Guess),
    Pick(Seat, Pick),
    /// Gives a match for two to the other player.
    Concede(Seat),
    /// The number is the next that is free, or that of somebody who comes back.
    Join(usize, Player),
    Leave(usize),
    /// Goes on from a finished word or match.
    Next,
    /// Ends a night or a run as it stands.
    End,
    /// Points that the earlier moves do not explain, in a game from an older release: each
    /// player's in a party, or each finished word's in a run.
    CarryOver {
        points: Vec<u32>,
        ends_party: bool,
    },
}

/// What a game needs in order to go on. A number is a player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// A word from the list, or the computer's word or pick. The session makes that move at once,
    /// so a front end never waits here.
    Deal,
    Secret(usize),
    Guess(usize),
    /// A front end sets the pace of this one: see [`Play::computer_turn`](super::Play).
    ComputerGuess(usize),
    /// From this seat, or from the other first if that is a person's and has not picked.
    Pick(Seat),
    /// [`Move::Next`], once the finished word or match has been seen.
    Next,
    Nothing,
}

/// What a move did.
#[derive(Clone, Debug, Default)]
pub struct Played {
    /// That of a guess.
    pub verdict: Option<Verdict>,
    /// The throw that a pick completed.
    pub throw: Option<Throw>,
    /// Each person's, in each match, night or run that the move ended.
    pub results: Vec<PlayerResult>,
}
