//! The computer's side of Rock, Paper, Scissors, Lizard, Spock. It sees finished throws only.

mod chances;
mod easy;
mod habit;
mod hard;
mod profile;
mod round;
mod tendency;
mod wheel;

use rand::Rng;

use crate::game::{Gesture, Gestures, Level, Throw};
pub use habit::{Habit, habit};
use hard::Hard;
use profile::Profile;
use round::Round;
pub use tendency::Tendency;

/// How often the medium opponent acts on what it has learned.
const MEDIUM_ATTENTION: f32 = 0.6;

/// An opponent for one match. Its state is a function of the observed throws alone, so observing
/// them again rebuilds it.
#[derive(Clone, Debug)]
pub struct Predictor {
    gestures: Gestures,
    mind: Mind,
}

#[derive(Clone, Debug)]
enum Mind {
    Easy { last: Option<Throw> },
    Medium(Profile),
    Hard(Box<Hard>),
}

impl Predictor {
    pub fn new(level: Level, gestures: Gestures) -> Self {
        let mind = match level {
            Level::Easy => Mind::Easy { last: None },
            Level::Medium => Mind::Medium(Profile::new(gestures)),
            Level::Hard => Mind::Hard(Box::new(Hard::new(gestures))),
        };
        Self { gestures, mind }
    }

    /// A finished throw: `throw.0` is the human's pick and `throw.1` the computer's.
    pub fn observe(&mut self, throw: Throw) {
        match (&mut self.mind, Round::new(throw, self.gestures)) {
            (Mind::Easy { last }, _) => *last = Some(throw),
            (Mind::Medium(profile), Some(round)) => profile.observe(round),
            (Mind::Hard(hard), Some(round)) => hard.observe(round),
            // A mistyped key says nothing about the player's habits.
            (_, None) => {}
        }
    }

    /// The gesture for the next throw.
    pub fn pick(&self, rng: &mut impl Rng) -> Gesture {
        let plan = match &self.mind {
            Mind::Easy { last } => easy::plan(*last, self.gestures),
            Mind::Medium(profile) => profile.forecast().best_reply().diluted(MEDIUM_ATTENTION),
            Mind::Hard(hard) => hard.plan(),
        };
        plan.draw(rng)
    }
}

#[cfg(test)]
mod tests;
