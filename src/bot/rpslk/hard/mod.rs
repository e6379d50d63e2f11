//! The hard opponent.
//!
//! [`History`] offers about a hundred hunches at either player's next pick. Each [`Vote`] and
//! [`Regression`] blends them into a plan, and the [`Profile`] of human habits adds another. A
//! last vote follows the plans that have been winning, unless [`Caution`] calls for even play.

mod caution;
mod history;
mod regression;
mod softmax;
mod vote;

use super::chances::Chances;
use super::profile::Profile;
use super::round::Round;
use super::wheel;
use crate::game::Gestures;
use caution::Caution;
use history::History;
use regression::Regression;
use vote::Vote;

/// The wins that the profile is credited with at first: a short match is over before the other
/// plans have more than luck to show.
const PROFILE_HEAD_START: f32 = 12.0;

#[derive(Clone, Debug)]
pub struct Hard {
    gestures: Gestures,
    history: History,
    hunches: Vec<Chances>,
    profile: Profile,
    votes: [Vote; 3],
    regressions: [Regression; 2],
    plans: Vec<Chances>,
    final_vote: Vote,
    caution: Caution,
}

impl Hard {
    pub fn new(gestures: Gestures) -> Self {
        let vote = |(memory, zeal)| Vote::new(gestures, memory, zeal);
        let mut hard = Self {
            gestures,
            history: History::new(gestures),
            hunches: Vec::new(),
            profile: Profile::new(gestures),
            votes: [(0.9, 1.0), (0.98, 0.5), (0.999, 0.3)].map(vote),
            regressions: [0.98, 0.999].map(|memory| Regression::new(gestures, memory)),
            plans: Vec::new(),
            final_vote: vote((0.99, 0.5)).favouring_first(PROFILE_HEAD_START),
            caution: Caution::default(),
        };
        hard.look_ahead();
        hard
    }

    pub fn observe(&mut self, round: Round) {
        let human = wheel::place(round.human, self.gestures);
        for vote in &mut self.votes {
            vote.learn(&self.hunches, human);
        }
        for regression in &mut self.regressions {
            regression.learn(&self.hunches, human);
        }
        self.final_vote.learn(&self.plans, human);
        self.history.observe(round);
        self.profile.observe(round);
        self.caution.observe(round);
        self.look_ahead();
    }

    pub fn plan(&self) -> Chances {
        if self.caution.is_hiding() {
            return Chances::even(self.gestures);
        }
        // The fourth power backs a clear favourite and leaves a close call to chance.
        let tally = self.final_vote.tally(&self.plans);
        let square = |chance: f32| chance * chance;
        Chances::weighted(self.gestures, |place| square(square(tally.at(place))))
    }

    fn look_ahead(&mut self) {
        self.hunches = self.history.hunches();
        self.plans = vec![self.profile.forecast().best_reply()];
        for vote in &self.votes {
            let tally = vote.tally(&self.hunches);
            self.plans.push(Chances::highest(self.gestures, |place| tally.at(place)));
        }
        for regression in &self.regressions {
            self.plans.push(regression.forecast(&self.hunches).best_reply());
        }
    }
}
