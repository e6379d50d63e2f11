//! One word of a party: whose turn it is, and what each guess scores.

use std::collections::VecDeque;

use super::guess::{Guess, Refusal, Verdict};
use super::hangman::{Hangman, Status};
use super::night_games::{PartyRules, Secrets};

/// What came of one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub guesser: usize,
    pub verdict: Verdict,
    pub points: u32,
    /// Nothing, if the word was dealt.
    pub setter_points: u32,
    /// Whether this miss has earned a helped player another guess.
    pub goes_again: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyWord {
    /// Who set it, or went first on it if it was dealt.
    pub owner: usize,
    /// From 1.
    pub round: usize,
    pub hangman: Hangman,
    /// One for each of the word's turns.
    pub plays: Vec<Play>,
    /// The guessers, from the one whose turn it is.
    queue: VecDeque<usize>,
    is_second_guess: bool,
}

impl PartyWord {
    pub(super) fn new(
        owner: usize,
        round: usize,
        hangman: Hangman,
        queue: VecDeque<usize>,
    ) -> Self {
        Self { owner, round, hangman, plays: Vec::new(), queue, is_second_guess: false }
    }

    /// Whose turn it is, until the word is over.
    pub(super) fn guesser(&self) -> Option<usize> {
        self.queue.front().copied().filter(|_| !self.hangman.is_over())
    }

    /// A repeated letter and the clue keep the turn. Giving up gives the setter the tries that
    /// were left, as if they had been missed.
    pub(super) fn guess(
        &mut self,
        guess: Guess,
        secrets: Secrets,
        is_helped: bool,
    ) -> Result<Play, Refusal> {
        let guesser = self.guesser().ok_or(Refusal::OutOfTurn)?;
        let blanks = self.hangman.board().blanks();
        let verdict = self.hangman.guess(guess)?;

        let points = match self.hangman.status() {
            Status::Won => blanks + PartyRules::FINISHING_POINTS,
            Status::Playing | Status::Lost => blanks - self.hangman.board().blanks(),
        };
        let setter_points = match (secrets, verdict) {
            (Secrets::Dealt, _) => 0,
            (Secrets::Own, Verdict::GaveUp) => self.hangman.tries_left().into(),
            (Secrets::Own, _) => verdict.costs_a_try().into(),
        };
        let goes_again = matches!(verdict, Verdict::Miss | Verdict::WrongWord)
            && is_helped
            && !self.is_second_guess
            && !self.hangman.is_over();
        if !matches!(verdict, Verdict::Repeat { .. } | Verdict::Clue { .. }) {
            self.is_second_guess = goes_again;
            self.queue.rotate_left(usize::from(!goes_again));
        }

        let play = Play { guesser, verdict, points, setter_points, goes_again };
        self.plays.push(play);
        Ok(play)
    }

    /// What `player` has scored on this word, by guessing or by setting it.
    pub fn points(&self, player: usize) -> u32 {
        self.plays.iter().map(|play| self.share(play, player)).sum()
    }

    /// What one guess at it has brought `player`.
    pub fn share(&self, play: &Play, player: usize) -> u32 {
        u32::from(play.guesser == player) * play.points
            + u32::from(self.owner == player) * play.setter_points
    }
}
