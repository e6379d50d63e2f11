//! The throws that there is something to learn from.

use crate::game::{Gesture, Gestures, Pick, Throw};

/// A throw in which both picks were gestures of the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub human: Gesture,
    pub computer: Gesture,
}

impl Round {
    pub fn new(throw: Throw, gestures: Gestures) -> Option<Self> {
        let in_play = |pick: Pick| pick.gesture().filter(|one| gestures.all().contains(one));
        Some(Self { human: in_play(throw.0)?, computer: in_play(throw.1)? })
    }

    pub fn human_won(self) -> bool {
        self.human.beats(self.computer)
    }

    pub fn human_lost(self) -> bool {
        self.computer.beats(self.human)
    }
}

/// As much of the past as a person keeps in mind.
#[derive(Clone, Copy, Debug, Default)]
pub struct LastRounds {
    /// The latest first, and enough for a cycle through every gesture.
    rounds: [Option<Round>; Gesture::ALL.len()],
    follow_ups: [Option<Gesture>; Gesture::ALL.len()],
}

impl LastRounds {
    pub fn push(&mut self, round: Round) {
        if let Some(last) = self.ago(1) {
            self.follow_ups[last.human.index()] = Some(round.human);
        }
        self.rounds.rotate_right(1);
        self.rounds[0] = Some(round);
    }

    /// `ago(1)` is the last round.
    pub fn ago(&self, rounds: u8) -> Option<Round> {
        *self.rounds.get(usize::from(rounds.checked_sub(1)?))?
    }

    /// What the human picked after `gesture` the last time.
    pub fn follow_up(&self, gesture: Gesture) -> Option<Gesture> {
        self.follow_ups[gesture.index()]
    }
}
