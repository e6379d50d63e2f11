//! Which kind of person the player is, weighed by Bayes' rule.
//!
//! Knowing the usual habits in advance takes a few throws where learning them would take dozens.

use super::chances::Chances;
use super::round::{LastRounds, Round};
use super::tendency::Tendency::{self, *};
use super::wheel;
use crate::game::{Gesture, Gestures};

/// Kinds of people and how common each is. Each follows the first of its tendencies that applies.
const TEMPERAMENTS: [(&[Tendency], f32); 24] = [
    (&[Favourite(Gesture::Rock)], 1.0),
    (&[Favourite(Gesture::Paper)], 1.0),
    (&[Favourite(Gesture::Scissors)], 1.0),
    (&[Favourite(Gesture::Lizard)], 1.0),
    (&[Favourite(Gesture::Spock)], 1.0),
    (&[Repeat], 0.5),
    (&[AvoidRepeat], 10.0),
    (&[WinStay, LoseShift], 1.0),
    (&[WinStay, LoseShift, Repeat], 0.5),
    (&[WinStay, AvoidRepeat], 1.0),
    (&[WinStay, CycleForwards], 0.5),
    (&[WinStay, CopyComputer], 0.5),
    (&[WinStay, BeatComputer], 0.5),
    (&[WinShift, LoseStay], 0.5),
    (&[CycleForwards], 1.0),
    (&[CycleBackwards], 0.5),
    (&[Echo(2)], 0.5),
    (&[Echo(3)], 0.5),
    (&[Echo(4)], 0.5),
    (&[Echo(5)], 0.5),
    (&[FollowUp], 0.5),
    (&[FollowUp, AvoidRepeat], 1.0),
    (&[CopyComputer], 0.5),
    (&[BeatComputer], 0.5),
];

/// How often a person follows their tendencies instead of picking at random.
const LOYALTIES: [f32; 3] = [0.35, 0.65, 0.9];

/// The chance on each throw that the player turns into another kind.
const CHANGE: f32 = 0.02;

#[derive(Clone, Debug)]
pub struct Profile {
    gestures: Gestures,
    recent: LastRounds,
    kinds: Vec<Temperament>,
}

#[derive(Clone, Debug)]
struct Temperament {
    tendencies: &'static [Tendency],
    prior: f32,
    /// One for each of the [`LOYALTIES`].
    beliefs: [f32; LOYALTIES.len()],
    /// The next pick, if it follows the tendencies.
    habitual: Chances,
}

impl Temperament {
    fn look_ahead(&mut self, recent: &LastRounds, gestures: Gestures) {
        self.habitual = Chances::among(gestures, |next| {
            let mut verdicts = self.tendencies.iter().map(|it| it.fits(recent, next, gestures));
            verdicts.find_map(|verdict| verdict) == Some(true)
        });
    }

    /// For each loyalty, the belief in it times its chance of the gesture at `place`.
    fn support(&self, place: usize) -> [f32; LOYALTIES.len()] {
        let even = 1.0 / self.habitual.size() as f32;
        let excess = self.habitual.at(place) - even;
        std::array::from_fn(|index| self.beliefs[index] * (even + LOYALTIES[index] * excess))
    }
}

impl Profile {
    pub fn new(gestures: Gestures) -> Self {
        let recent = LastRounds::default();
        let total = TEMPERAMENTS.iter().map(|kind| kind.1).sum::<f32>() * LOYALTIES.len() as f32;
        let kinds = TEMPERAMENTS.map(|(tendencies, frequency)| {
            let prior = frequency / total;
            let beliefs = LOYALTIES.map(|_| prior);
            let mut kind =
                Temperament { tendencies, prior, beliefs, habitual: Chances::even(gestures) };
            kind.look_ahead(&recent, gestures);
            kind
        });
        Self { gestures, recent, kinds: kinds.into() }
    }

    pub fn observe(&mut self, round: Round) {
        let place = wheel::place(round.human, self.gestures);
        let total = self.support(place);
        self.recent.push(round);
        for kind in &mut self.kinds {
            let revised = |support| (1.0 - CHANGE) * support / total + CHANGE * kind.prior;
            kind.beliefs = kind.support(place).map(revised);
            kind.look_ahead(&self.recent, self.gestures);
        }
    }

    /// The human's next pick.
    pub fn forecast(&self) -> Chances {
        Chances::weighted(self.gestures, |place| self.support(place))
    }

    fn support(&self, place: usize) -> f32 {
        self.kinds.iter().flat_map(|kind| kind.support(place)).sum()
    }
}
