//! An RPSLK match between two people, or a person and the computer.

use std::sync::OnceLock;

use super::choices::{Choices, Game, Plan, RpslkOptions};
use super::lineup::{LineupError, Seats};
use super::rng::rng_for_move;
use crate::bot::rpslk::{Habit, Predictor, habit};
use crate::game::{Pick, Refusal, Rpslk, Seat, Throw};

/// How many of its latest throws the computer learns from again when a match is resumed, which
/// bounds the wait. Seeded games are never saved, so none of them depends on this.
const THROWS_RECALLED: usize = 3000;

#[derive(Debug)]
pub struct RpslkMatch {
    pub choices: Choices,
    pub seats: Seats,
    pub seed: u64,
    rpslk: Rpslk,
    predictor: Option<Box<Predictor>>,
    habit: OnceLock<Option<Habit>>,
}

impl RpslkMatch {
    pub fn new(choices: Choices, options: RpslkOptions, seed: u64) -> Result<Self, LineupError> {
        Self::resume(choices, Rpslk::new(options.gestures, options.length), seed)
    }

    pub fn resume(choices: Choices, rpslk: Rpslk, seed: u64) -> Result<Self, LineupError> {
        let seats = Seats::of(&choices.who)?;
        let predictor = seats.computer().filter(|_| rpslk.winner().is_none()).map(|level| {
            let mut predictor = Box::new(Predictor::new(level, rpslk.gestures()));
            let forgotten = rpslk.throws().len().saturating_sub(THROWS_RECALLED);
            rpslk.throws()[forgotten..].iter().for_each(|&throw| predictor.observe(throw));
            predictor
        });
        let mut game = Self { choices, seats, seed, rpslk, predictor, habit: OnceLock::new() };
        game.let_computer_pick();
        Ok(game)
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

    /// The person in `seat` gives up the match, and loses it.
    pub fn concede(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.rpslk.concede(self.seats.person(seat)?)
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
    pub fn habit(&self) -> Option<&Habit> {
        self.seats.computer().and(self.rpslk.winner())?;
        self.habit.get_or_init(|| habit(self.rpslk.throws(), self.rpslk.gestures())).as_ref()
    }

    pub fn rematch(&self) -> Plan {
        let options = RpslkOptions { gestures: self.rpslk.gestures(), length: self.rpslk.length() };
        Plan { choices: self.choices.clone(), game: Game::Rpslk(options) }
    }
}
