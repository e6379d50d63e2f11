//! The easy opponent, which has habits and learns nothing.

use super::chances::Chances;
use super::tendency::next_in_order;
use crate::game::{Gesture, Gestures, Throw, Winner};

/// Often enough to spot within ten throws, without being clockwork.
const HABIT_SHARE: f32 = 0.75;

/// Opens with Rock, keeps a gesture that won, and otherwise moves on to the next in order.
pub fn plan(last: Option<Throw>, gestures: Gestures) -> Chances {
    let habitual = match last.map(|throw| (throw.1.gesture(), throw.winner())) {
        Some((Some(own), Winner::Second)) => own,
        Some((Some(own), _)) => next_in_order(own, gestures),
        _ => Gesture::Rock,
    };
    Chances::among(gestures, |gesture| gesture == habitual).diluted(HABIT_SHARE)
}
