//! A duel between two people, or a person and the computer.

use super::{DuelSetup, GameRng, Seats, guesser, rng_for_move};
use crate::game::{Board, Coin, Duel, DuelPhase, Guess, Level, Refusal, Secret, Verdict};
use crate::words::{Pack, WordList, fingerprint};

#[derive(Debug)]
pub struct DuelMatch {
    pub seats: Seats,
    pub seed: u64,
    duel: Duel,
}

/// All that the computer needs for its next guess. It can be answered on another thread.
#[derive(Debug)]
pub struct ComputerTurn {
    board: Board,
    level: Level,
    rng: GameRng,
}

impl ComputerTurn {
    /// The guess, and how many of the words that the computer knows still fit.
    pub fn answer(mut self) -> (Guess, usize) {
        guesser::think(&self.board, self.level, &mut self.rng)
    }
}

impl DuelMatch {
    pub fn new(setup: &DuelSetup, seed: u64) -> Self {
        let coin = setup.coin.unwrap_or_else(|| Coin::toss(&mut rng_for_move(seed, 0)));
        Self::resume(setup.seats.clone(), Duel::new(coin, setup.free_repeats), seed)
    }

    pub fn resume(seats: Seats, duel: Duel, seed: u64) -> Self {
        Self { seats, seed, duel }
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn set_secret(&mut self, secret: Secret) -> Result<(), Refusal> {
        self.duel.set_secret(secret, None)
    }

    /// If it is the computer's turn to set a word, it does: one from the packs, at its level.
    pub fn let_computer_set(&mut self) -> Result<(), Refusal> {
        let DuelPhase::Setting(setter) = self.duel.phase() else {
            return Err(Refusal::OutOfTurn);
        };
        let level = self.seats.computer().filter(|_| self.seats.is_computer(setter));
        let level = level.ok_or(Refusal::OutOfTurn)?;
        let played = self.duel.words().map(|(_, word)| fingerprint(word.secret().text()));
        let played: Vec<_> = played.collect();
        let deal = WordList::of_packs(Pack::ALL).deal(Some(level), &played, &mut self.rng());
        let entry = deal.ok_or(Refusal::OutOfTurn)?.entry;
        self.duel.set_secret(entry.word, entry.clue.as_deref())
    }

    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        self.duel.guess(guess)
    }

    /// What the computer has to think about, when it is its turn to guess.
    pub fn question(&self) -> Option<ComputerTurn> {
        let (guesser, word) = self.duel.latest()?;
        let level = self.seats.computer()?;
        (self.seats.is_computer(guesser) && !word.is_over()).then(|| ComputerTurn {
            board: word.board(),
            level,
            rng: self.rng(),
        })
    }

    /// Whether the computer was just set a word with letters that it cannot guess.
    pub fn was_beyond_computer(&self) -> bool {
        self.duel.latest().is_some_and(|(guesser, word)| {
            let foreign = word.secret().letters().any(|letter| !letter.lower().is_ascii());
            self.seats.is_computer(guesser) && word.is_over() && foreign
        })
    }

    pub fn rematch(&self) -> DuelSetup {
        let free_repeats = self.duel.rules().free_repeats();
        DuelSetup { seats: self.seats.clone(), coin: None, free_repeats }
    }

    pub(super) fn moves(&self) -> usize {
        self.duel.words().map(|(_, word)| 1 + word.turns().len()).sum()
    }

    fn rng(&self) -> GameRng {
        rng_for_move(self.seed, 1 + self.moves())
    }
}
