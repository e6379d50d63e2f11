//! Forecasts the human from all the hunches at once, by online logistic regression.
//!
//! A vote finds the best single hunch. This adds up hunches that each explain part of a player.

use super::softmax;
use crate::bot::rpslk::chances::Chances;
use crate::bot::rpslk::wheel::PerPlace;
use crate::game::Gestures;

const BASE_RATE: f32 = 0.03;
/// A hunch that already has weight learns this much faster, so the few that matter soon stand
/// out from the many that are noise.
const PROVEN_RATE: f32 = 0.4;

#[derive(Clone, Debug)]
pub struct Regression {
    gestures: Gestures,
    /// The share of what was learned that outlasts a throw.
    memory: f32,
    terms: Vec<Term>,
}

/// What has been learned about one hunch.
#[derive(Clone, Debug, Default)]
struct Term {
    /// One for each turn of the hunch.
    weights: PerPlace,
    /// Recent squared gradients, which slow the learning as in AdaGrad.
    friction: f32,
}

impl Regression {
    pub fn new(gestures: Gestures, memory: f32) -> Self {
        Self { gestures, memory, terms: Vec::new() }
    }

    pub fn forecast(&self, hunches: &[Chances]) -> Chances {
        let size = self.gestures.all().len();
        let mut scores = PerPlace::default();
        for (hunch, term) in hunches.iter().zip(&self.terms) {
            for (turn, weight) in term.weights[..size].iter().enumerate() {
                for (place, score) in scores[..size].iter_mut().enumerate() {
                    *score += weight * hunch.turned_at(turn, place);
                }
            }
        }
        let best = scores[..size].iter().copied().fold(f32::MIN, f32::max);
        Chances::weighted(self.gestures, |place| softmax::weight(scores[place], best))
    }

    /// Takes one gradient step towards the place that the human picked.
    pub fn learn(&mut self, hunches: &[Chances], human: usize) {
        let size = self.gestures.all().len();
        let forecast = self.forecast(hunches);
        self.terms.resize(hunches.len(), Term::default());
        for (hunch, term) in hunches.iter().zip(&mut self.terms) {
            let mut gradient = PerPlace::default();
            for (turn, slope) in gradient[..size].iter_mut().enumerate() {
                let expected = (0..size).map(|at| forecast.at(at) * hunch.turned_at(turn, at));
                *slope = hunch.turned_at(turn, human) - expected.sum::<f32>();
            }
            term.friction = term.friction * self.memory + squared_length(&gradient);
            let proof = squared_length(&term.weights).sqrt().min(1.0);
            let rate = (BASE_RATE + PROVEN_RATE * proof) / (1.0 + term.friction).sqrt();
            for (weight, slope) in term.weights.iter_mut().zip(gradient) {
                *weight = *weight * self.memory + rate * slope;
            }
        }
    }
}

fn squared_length(vector: &PerPlace) -> f32 {
    vector.iter().map(|part| part * part).sum()
}
