//! The habits that people fall into, each as a rule that a throw follows or breaks.

use super::round::LastRounds;
use crate::game::{Gesture, Gestures};

/// The gesture after this one in the order that the game lists them, wrapping round.
pub fn next_in_order(gesture: Gesture, gestures: Gestures) -> Gesture {
    gestures.all().get(gesture.index() + 1).copied().unwrap_or(Gesture::Rock)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tendency {
    Favourite(Gesture),
    Repeat,
    AvoidRepeat,
    WinStay,
    WinShift,
    LoseStay,
    LoseShift,
    CycleForwards,
    CycleBackwards,
    /// The pick of this many throws ago, as in any cycle of that length.
    Echo(u8),
    /// What followed the last gesture the time before, as in a cycle that resumes after a slip.
    FollowUp,
    CopyComputer,
    BeatComputer,
}

impl Tendency {
    /// Whether playing `next` follows the tendency; `None` where the tendency does not apply.
    pub fn fits(self, recent: &LastRounds, next: Gesture, gestures: Gestures) -> Option<bool> {
        let last = recent.ago(1);
        Some(match self {
            Self::Favourite(favourite) => next == favourite,
            Self::Repeat => next == last?.human,
            Self::AvoidRepeat => next != last?.human,
            Self::WinStay => next == last.filter(|last| last.human_won())?.human,
            Self::WinShift => next != last.filter(|last| last.human_won())?.human,
            Self::LoseStay => next == last.filter(|last| last.human_lost())?.human,
            Self::LoseShift => next != last.filter(|last| last.human_lost())?.human,
            Self::CycleForwards => next == next_in_order(last?.human, gestures),
            Self::CycleBackwards => last?.human == next_in_order(next, gestures),
            Self::Echo(period) => next == recent.ago(period)?.human,
            Self::FollowUp => next == recent.follow_up(last?.human)?,
            Self::CopyComputer => next == last?.computer,
            Self::BeatComputer => next.beats(last?.computer),
        })
    }
}
