//! Blends suggestions by what playing them would have won.
//!
//! Every turn of every suggestion is scored, so a forecast of the human becomes the reply to it,
//! and a forecast of the computer becomes the reply to a human who has made the same forecast.

use super::softmax;
use crate::bot::rpslk::chances::Chances;
use crate::bot::rpslk::wheel::{self, PerPlace};
use crate::game::Gestures;

#[derive(Clone, Debug)]
pub struct Vote {
    gestures: Gestures,
    /// The share of a score that outlasts a throw.
    memory: f32,
    /// How strongly one win of lead draws the vote.
    zeal: f32,
    /// For each suggestion, the wins minus losses of each turn of it.
    scores: Vec<PerPlace>,
}

impl Vote {
    pub fn new(gestures: Gestures, memory: f32, zeal: f32) -> Self {
        Self { gestures, memory, zeal, scores: Vec::new() }
    }

    /// Credits the first suggestion, unturned, with `wins`.
    pub fn favouring_first(self, wins: f32) -> Self {
        Self { scores: vec![[wins, 0.0, 0.0, 0.0, 0.0]], ..self }
    }

    /// Scores the suggestions against the place that the human picked.
    pub fn learn(&mut self, suggestions: &[Chances], human: usize) {
        let size = self.gestures.all().len();
        self.scores.resize(suggestions.len(), PerPlace::default());
        for (suggestion, scores) in suggestions.iter().zip(&mut self.scores) {
            for (turn, score) in scores[..size].iter_mut().enumerate() {
                *score = *score * self.memory + suggestion.payoff(wheel::steps(turn, human, size));
            }
        }
    }

    /// The share of the vote for playing each gesture.
    pub fn tally(&self, suggestions: &[Chances]) -> Chances {
        let size = self.gestures.all().len();
        let all_scores = self.scores.iter().flat_map(|scores| &scores[..size]);
        let best = all_scores.copied().fold(f32::MIN, f32::max);
        let mut tally = PerPlace::default();
        for (suggestion, scores) in suggestions.iter().zip(&self.scores) {
            for (turn, score) in scores[..size].iter().enumerate() {
                let weight = softmax::weight(self.zeal * score, self.zeal * best);
                for (place, votes) in tally[..size].iter_mut().enumerate() {
                    *votes += weight * suggestion.turned_at(turn, place);
                }
            }
        }
        Chances::weighted(self.gestures, |place| tally[place])
    }
}
