//! Chances over the gestures of a match: a forecast of the human, or a plan for the computer.

use rand::{Rng, RngExt};

use super::wheel::{self, PerPlace};
use crate::game::{Gesture, Gestures};

/// A probability for each place on the wheel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    gestures: Gestures,
    chances: PerPlace,
}

impl Chances {
    pub fn even(gestures: Gestures) -> Self {
        Self::weighted(gestures, |_| 1.0)
    }

    /// In proportion to the `weight` of each place, or even when none has any.
    pub fn weighted(gestures: Gestures, weight: impl Fn(usize) -> f32) -> Self {
        let size = gestures.all().len();
        let weights: PerPlace = std::array::from_fn(|at| if at < size { weight(at) } else { 0.0 });
        let total: f32 = weights.iter().sum();
        if total > 0.0 {
            Self { gestures, chances: weights.map(|weight| weight / total) }
        } else {
            Self::even(gestures)
        }
    }

    /// Even among the places with the highest `value`.
    pub fn highest(gestures: Gestures, value: impl Fn(usize) -> f32) -> Self {
        const ROUNDING: f32 = 1e-6;
        let best = (0..gestures.all().len()).map(&value).fold(f32::MIN, f32::max);
        Self::weighted(gestures, |place| f32::from(value(place) >= best - ROUNDING * best.abs()))
    }

    /// Even among the gestures that pass `test`, or among all when none does.
    pub fn among(gestures: Gestures, test: impl Fn(Gesture) -> bool) -> Self {
        Self::weighted(gestures, |place| f32::from(test(wheel::order(gestures)[place])))
    }

    pub fn size(&self) -> usize {
        self.gestures.all().len()
    }

    pub fn at(&self, place: usize) -> f32 {
        self.chances[place]
    }

    /// The chance at `place` once these odds are turned forwards by `turn` steps.
    pub fn turned_at(&self, turn: usize, place: usize) -> f32 {
        self.at(wheel::steps(turn, place, self.size()))
    }

    /// These odds `share` of the time, and even odds otherwise.
    pub fn diluted(&self, share: f32) -> Self {
        let rest = (1.0 - share) / self.size() as f32;
        Self::weighted(self.gestures, |place| share * self.at(place) + rest)
    }

    /// The wins minus losses that playing by these odds expects against the gesture at `other`.
    pub fn payoff(&self, other: usize) -> f32 {
        let size = self.size();
        let result = |own| match wheel::steps(other, own, size) {
            0 => 0.0,
            lead if lead <= size / 2 => self.at(own),
            _ => -self.at(own),
        };
        (0..size).map(result).sum()
    }

    /// Even among the gestures that do best against a player with these odds.
    pub fn best_reply(&self) -> Self {
        // Adding one keeps the allowance for rounding when every payoff is near zero.
        Self::highest(self.gestures, |reply| 1.0 - self.payoff(reply))
    }

    pub fn draw(&self, rng: &mut impl Rng) -> Gesture {
        let mut left: f32 = rng.random();
        let mut drawn = Gesture::Rock;
        for (&gesture, chance) in wheel::order(self.gestures).iter().zip(self.chances) {
            if chance > 0.0 && left >= 0.0 {
                drawn = gesture;
                left -= chance;
            }
        }
        drawn
    }
}
