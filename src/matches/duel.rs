//! A duel between two people, or a person and the computer.

use super::choices::{Choices, DuelOptions, Game, Plan};
use super::guesser;
use super::lineup::{LineupError, Seats};
use super::rng::rng_for_move;
use super::view::MatchView;
use super::word_match::{Table, WordMatch};
use crate::game::{
    Coin, Duel, DuelPhase, Guess, Hangman, Refusal, Rules, Seat, Verdict, WordPhase,
};
use crate::words::Entry;

#[derive(Debug)]
pub struct DuelMatch {
    pub choices: Choices,
    pub seats: Seats,
    pub table: Table,
    duel: Duel,
}

impl DuelMatch {
    pub fn new(choices: Choices, options: DuelOptions, seed: u64) -> Result<Self, LineupError> {
        let seats = Seats::of(&choices.who)?;
        let coin = options.coin.unwrap_or_else(|| Coin::toss(&mut rng_for_move(seed, 0)));
        let helped = Seat::BOTH.into_iter().filter(|&seat| seats.player(seat).is_helped).collect();
        let rules = Rules::duel(false).under(choices.house);
        let duel = Duel::with_rules(coin, rules, helped, options.ties);
        Ok(Self { table: Table::new(seed, choices.words.language), choices, seats, duel })
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// Nobody has won while the last word awaits a ruling.
    pub fn winner(&self) -> Option<Seat> {
        let DuelPhase::Won(winner) = self.duel.phase() else { return None };
        (!self.table.awaits_ruling).then_some(winner)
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

impl WordMatch for DuelMatch {
    fn view(&self) -> MatchView<'_> {
        MatchView::Duel(self)
    }

    fn table(&self) -> Table {
        self.table
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.table
    }

    fn phase(&self) -> WordPhase {
        match self.duel.phase() {
            DuelPhase::Setting(seat) => WordPhase::Setting(seat.index()),
            DuelPhase::Guessing(seat) => WordPhase::Guessing(seat.index()),
            DuelPhase::Won(_) => WordPhase::Over,
        }
    }

    fn words(&self) -> Vec<&Hangman> {
        self.duel.words().map(|(_, word)| word).collect()
    }

    fn word(&self) -> Option<&Hangman> {
        self.duel.latest().map(|(_, word)| word)
    }

    fn owner(&self) -> Option<usize> {
        self.duel.latest().map(|(guesser, _)| guesser.other().index())
    }

    fn take_word(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.duel.set_secret(entry.word, entry.clue.as_deref())
    }

    fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        self.duel.guess(guess)
    }

    fn strike_out(&mut self) -> Result<(), Refusal> {
        self.duel.strike_out_word()
    }

    fn resign(&mut self, player: usize) -> Result<(), Refusal> {
        let seat = *Seat::BOTH.get(player).ok_or(Refusal::OutOfTurn)?;
        self.duel.concede(self.seats.person(seat)?)
    }
}
