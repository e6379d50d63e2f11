//! Hangman Duel: two players set words for each other until one leads after a round.

use rand::Rng;

use super::guess::{Guess, Refusal, Verdict};
use super::hangman::{Hangman, Status};
use super::player::Seat;
use super::rules::Rules;
use super::word::Secret;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coin {
    Heads,
    Tails,
}

impl Coin {
    pub(crate) fn toss(rng: &mut impl Rng) -> Self {
        if rng.next_u32() & 1 == 0 { Self::Heads } else { Self::Tails }
    }

    /// Who sets the first word of every round.
    pub fn first_setter(self) -> Seat {
        match self {
            Self::Heads => Seat::One,
            Self::Tails => Seat::Two,
        }
    }
}

/// What a duel is waiting for, and from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelPhase {
    Setting(Seat),
    Guessing(Seat),
    Won(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    coin: Coin,
    rules: Rules,
    words: Vec<Hangman>,
    conceded: Option<Seat>,
}

impl Duel {
    pub fn new(coin: Coin, free_repeats: bool) -> Self {
        Self::with_rules(coin, Rules::duel(free_repeats))
    }

    pub(crate) fn with_rules(coin: Coin, rules: Rules) -> Self {
        Self { coin, rules, words: Vec::new(), conceded: None }
    }

    pub fn phase(&self) -> DuelPhase {
        if let Some(loser) = self.conceded {
            return DuelPhase::Won(loser.other());
        }
        let count = self.words.len();
        if self.words.last().is_some_and(|word| !word.is_over()) {
            return DuelPhase::Guessing(self.guesser_of(count - 1));
        }
        let leads = |seat: &Seat| self.score(*seat) > self.score(seat.other());
        match Seat::BOTH.into_iter().find(leads) {
            Some(leader) if self.round_is_over() => DuelPhase::Won(leader),
            _ => DuelPhase::Setting(self.guesser_of(count).other()),
        }
    }

    pub fn set_secret(&mut self, secret: Secret, clue: Option<&str>) -> Result<(), Refusal> {
        let DuelPhase::Setting(_) = self.phase() else {
            return Err(Refusal::OutOfTurn);
        };
        self.words.push(Hangman::new(secret, clue, self.rules));
        Ok(())
    }

    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        let word = self.words.last_mut().filter(|_| self.conceded.is_none());
        word.ok_or(Refusal::OutOfTurn)?.guess(guess)
    }

    /// Who set the word in play, for as long as nothing has been guessed at it.
    pub(crate) fn may_take_back(&self) -> Option<Seat> {
        let (guesser, word) = self.latest()?;
        (word.turns().is_empty() && self.conceded.is_none()).then(|| guesser.other())
    }

    pub(crate) fn take_back_secret(&mut self) -> Result<(), Refusal> {
        self.may_take_back().and_then(|_| self.words.pop()).map(drop).ok_or(Refusal::OutOfTurn)
    }

    /// Gives the match to the other player, whatever the score.
    pub(crate) fn concede(&mut self, seat: Seat) -> Result<(), Refusal> {
        if let DuelPhase::Won(_) = self.phase() {
            return Err(Refusal::OutOfTurn);
        }
        self.conceded = Some(seat);
        Ok(())
    }

    pub(crate) fn conceded(&self) -> Option<Seat> {
        self.conceded
    }

    /// Every word so far with its guesser, two to a round.
    pub fn words(&self) -> impl DoubleEndedIterator<Item = (Seat, &Hangman)> + ExactSizeIterator {
        self.words.iter().enumerate().map(|(index, word)| (self.guesser_of(index), word))
    }

    /// The word being guessed, or the one that has just ended, with its guesser.
    pub fn latest(&self) -> Option<(Seat, &Hangman)> {
        self.words().next_back()
    }

    fn guesser_of(&self, word: usize) -> Seat {
        let opener = self.coin.first_setter();
        if word.is_multiple_of(2) { opener.other() } else { opener }
    }

    pub fn score(&self, seat: Seat) -> usize {
        let scored =
            |&(guesser, word): &(Seat, &Hangman)| guesser == seat && word.status() == Status::Won;
        self.words().filter(scored).count()
    }

    /// Whether both words of a round have ended and the next is not yet set.
    pub fn round_is_over(&self) -> bool {
        self.words.len().is_multiple_of(2) && self.words.last().is_some_and(Hangman::is_over)
    }

    /// The round that the latest word belongs to; 0 before the first word.
    pub fn round(&self) -> usize {
        self.words.len().div_ceil(2)
    }

    pub fn coin(&self) -> Coin {
        self.coin
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }
}
