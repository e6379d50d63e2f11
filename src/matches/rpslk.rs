//! An RPSLK match between two people, or a person and the computer.

use super::{RpslkSetup, Seats, rng_for_move};
use crate::bot::rpslk::{Habit, Predictor, habit};
use crate::game::{Pick, Refusal, Rpslk, Seat, Throw};

#[derive(Debug)]
pub struct RpslkMatch {
    pub seats: Seats,
    pub seed: u64,
    rpslk: Rpslk,
    predictor: Option<Box<Predictor>>,
}

impl RpslkMatch {
    pub fn new(setup: &RpslkSetup, seed: u64) -> Self {
        Self::resume(setup.seats.clone(), Rpslk::new(setup.gestures, setup.length), seed)
    }

    pub fn resume(seats: Seats, rpslk: Rpslk, seed: u64) -> Self {
        let predictor = seats.computer().map(|level| {
            let mut predictor = Box::new(Predictor::new(level, rpslk.gestures()));
            rpslk.throws().iter().for_each(|&throw| predictor.observe(throw));
            predictor
        });
        let mut game = Self { seats, seed, rpslk, predictor };
        game.let_computer_pick();
        game
    }

    pub fn rpslk(&self) -> &Rpslk {
        &self.rpslk
    }

    /// The pick of the person whose turn it is. Returns the throw once both picks are in.
    pub fn pick(&mut self, pick: Pick) -> Result<Option<Throw>, Refusal> {
        let seat = self.rpslk.to_pick().ok_or(Refusal::OutOfTurn)?;
        let throw = self.rpslk.pick(seat, pick)?;
        if let (Some(throw), Some(predictor)) = (throw, &mut self.predictor) {
            predictor.observe(throw);
        }
        self.let_computer_pick();
        Ok(throw)
    }

    /// The computer commits to its pick before the player is even asked.
    fn let_computer_pick(&mut self) {
        if let Some(predictor) = &self.predictor {
            let gesture = predictor.pick(&mut rng_for_move(self.seed, self.rpslk.throws().len()));
            // Refused when the match is over or a save already holds the pick, and both are fine.
            let _ = self.rpslk.pick(Seat::Two, Pick::Gesture(gesture));
        }
    }

    /// What gave the player away, once a match against the computer is over.
    pub fn habit(&self) -> Option<Habit> {
        self.seats.computer().and(self.rpslk.winner())?;
        habit(self.rpslk.throws(), self.rpslk.gestures())
    }

    pub fn rematch(&self) -> RpslkSetup {
        let (gestures, length) = (self.rpslk.gestures(), self.rpslk.length());
        RpslkSetup { seats: self.seats.clone(), gestures, length }
    }

    pub(super) fn moves(&self) -> usize {
        2 * self.rpslk.throws().len() + usize::from(self.rpslk.to_pick() == Some(Seat::Two))
    }
}
