//! A duel between two people, or a person and the computer.

use super::choices::{Choices, DuelOptions, Game, Plan};
use super::guesser;
use super::lineup::{LineupError, Seats};
use super::notes::MatchNotes;
use super::rng::rng_for_move;
use crate::game::{Coin, Duel, DuelPhase, Rules, Seat};

#[derive(Debug)]
pub struct DuelMatch {
    pub choices: Choices,
    pub seats: Seats,
    pub notes: MatchNotes,
    pub(super) duel: Duel,
}

impl DuelMatch {
    pub fn new(choices: Choices, options: DuelOptions, seed: u64) -> Result<Self, LineupError> {
        let seats = Seats::of(&choices.who)?;
        let coin = options.coin.unwrap_or_else(|| Coin::toss(&mut rng_for_move(seed, 0)));
        let helped = Seat::BOTH.into_iter().filter(|&seat| seats.player(seat).is_helped).collect();
        let rules = Rules::duel_under(choices.house);
        let duel = Duel::with_rules(coin, rules, helped, options.ties);
        Ok(Self { notes: MatchNotes::new(seed, choices.words.language), choices, seats, duel })
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// Nobody has won while the last word awaits a ruling.
    pub fn winner(&self) -> Option<Seat> {
        let DuelPhase::Won(winner) = self.duel.phase() else { return None };
        (!self.notes.awaits_ruling).then_some(winner)
    }

    /// Whether the computer was just set a word with letters that it cannot guess.
    pub fn was_beyond_computer(&self) -> bool {
        self.duel.latest().is_some_and(|(guesser, word)| {
            let foreign = !guesser::can_spell(word.secret());
            self.seats.is_computer(guesser) && word.is_over() && foreign
        })
    }

    pub fn rematch(&self) -> Plan {
        let options = DuelOptions { coin: None, ties: self.duel.ties() };
        Plan { choices: self.choices.clone(), game: Game::Duel(options) }
    }
}
