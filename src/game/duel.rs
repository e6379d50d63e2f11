//! Hangman Duel: two players set words for each other until one leads after a round.

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::guess::{Guess, Refusal, Verdict};
use super::hangman::{Hangman, Status};
use super::player::Seat;
use super::rules::Rules;
use super::word::Secret;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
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

/// What settles a duel that is level after a round. The names are those of stored data.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    EnumString,
    IntoStaticStr,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Ties {
    #[default]
    Round,
    /// The tries left over the whole match, and another round only if those are level too.
    Misses,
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
    /// What each seat guesses under.
    rules: [Rules; 2],
    ties: Ties,
    words: Vec<Hangman>,
    conceded: Option<Seat>,
}

impl Duel {
    pub fn new(coin: Coin, rules: [Rules; 2], ties: Ties) -> Self {
        Self { coin, rules, ties, words: Vec::new(), conceded: None }
    }

    pub fn phase(&self) -> DuelPhase {
        if let Some(loser) = self.conceded {
            return DuelPhase::Won(loser.other());
        }
        let count = self.words.len();
        if self.words.last().is_some_and(|word| !word.is_over()) {
            return DuelPhase::Guessing(self.guesser_of(count - 1));
        }
        let merit =
            |seat| (self.score(seat), (self.ties == Ties::Misses).then(|| self.spare(seat)));
        let leads = |seat: &Seat| merit(*seat) > merit(seat.other());
        match Seat::BOTH.into_iter().find(leads) {
            Some(leader) if self.round_is_over() => DuelPhase::Won(leader),
            _ => DuelPhase::Setting(self.guesser_of(count).other()),
        }
    }

    pub fn set_secret(&mut self, secret: Secret, clue: Option<&str>) -> Result<(), Refusal> {
        let DuelPhase::Setting(setter) = self.phase() else {
            return Err(Refusal::OutOfTurn);
        };
        self.words.push(Hangman::new(secret, clue, self.rules[setter.other().index()]));
        Ok(())
    }

    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        match (self.phase(), self.words.last_mut()) {
            (DuelPhase::Guessing(_), Some(word)) => word.guess(guess),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    /// Drops the word in play, if it has had no guess. Its setter sets another.
    pub(crate) fn take_back(&mut self) -> Result<(), Refusal> {
        let dropped = self.words.pop_if(|word| self.conceded.is_none() && word.turns().is_empty());
        dropped.map(drop).ok_or(Refusal::OutOfTurn)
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

    /// Whether no word has had a guess.
    pub(crate) fn is_untouched(&self) -> bool {
        self.words.iter().all(|word| word.turns().is_empty())
    }

    /// The word being guessed, or the one that has just ended, with its guesser.
    pub fn latest(&self) -> Option<(Seat, &Hangman)> {
        self.words().next_back()
    }

    fn guesser_of(&self, word: usize) -> Seat {
        let opener = self.coin.first_setter();
        if word.is_multiple_of(2) { opener.other() } else { opener }
    }

    fn solved(&self, seat: Seat) -> impl Iterator<Item = &Hangman> {
        let own = self.words().filter(move |&(guesser, _)| guesser == seat).map(|(_, word)| word);
        own.filter(|word| word.status() == Status::Won)
    }

    pub fn score(&self, seat: Seat) -> usize {
        self.solved(seat).count()
    }

    /// The tries that a player has left over. A word that was given up leaves none.
    pub(crate) fn spare(&self, seat: Seat) -> usize {
        self.solved(seat).map(|word| usize::from(word.tries_left())).sum()
    }

    /// Who has won on tries left, with the score level.
    pub(crate) fn winner_on_tries(&self) -> Option<Seat> {
        let DuelPhase::Won(winner) = self.phase() else { return None };
        let is_level = self.score(winner) == self.score(winner.other());
        (is_level && self.conceded.is_none()).then_some(winner)
    }

    pub(crate) fn ties(&self) -> Ties {
        self.ties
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

    /// What this seat guesses under.
    pub fn rules(&self, seat: Seat) -> Rules {
        self.rules[seat.index()]
    }
}
