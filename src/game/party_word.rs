//! One word of a party: whose turn it is, and what each guess scores.

use std::collections::VecDeque;

use super::guess::{Guess, Refusal, Verdict};
use super::hangman::{Hangman, Status};
use super::player::Player;

/// What came of one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartyTurn {
    pub guesser: usize,
    pub verdict: Verdict,
    /// How many blanks it filled.
    pub filled: u32,
    /// Whether it solved the word.
    pub finished: bool,
    /// Whether this miss has earned a child another guess.
    pub goes_again: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyWord {
    /// Who set it, or went first on it if it was dealt.
    pub(super) owner: usize,
    /// Nobody, if it was dealt.
    pub setter: Option<usize>,
    pub hangman: Hangman,
    pub turns: Vec<PartyTurn>,
    /// The guessers, from the one whose turn it is.
    queue: VecDeque<usize>,
}

impl PartyWord {
    /// For finishing a word, and for having set one that is finished.
    pub const BONUS: u32 = 5;

    pub(super) fn new(
        owner: usize,
        setter: Option<usize>,
        hangman: Hangman,
        queue: VecDeque<usize>,
    ) -> Self {
        Self { owner, setter, hangman, turns: Vec::new(), queue }
    }

    /// Whose turn it is, until the word is over.
    pub(super) fn guesser(&self) -> Option<usize> {
        if self.hangman.is_over() { None } else { self.queue.front().copied() }
    }

    /// A repeated letter and the clue keep the turn. Whoever gives up only drops out, so that a
    /// leader cannot keep the others from scoring. The word is lost when the last one does.
    pub(super) fn guess(&mut self, guess: Guess, player: Player) -> Result<Verdict, Refusal> {
        let guesser = self.guesser().ok_or(Refusal::OutOfTurn)?;
        let blanks = self.hangman.board().blanks();
        let drops_out = guess == Guess::GiveUp && self.queue.len() > 1;
        let verdict = if drops_out { Verdict::GaveUp } else { self.hangman.guess(guess)? };
        let finished = self.hangman.status() == Status::Won;
        let filled = if finished { blanks } else { blanks - self.hangman.board().blanks() };

        let keeps_turn = |verdict| matches!(verdict, Verdict::Repeat { .. } | Verdict::Clue { .. });
        let last_guess = self.turns.iter().rfind(|turn| !keeps_turn(turn.verdict));
        let goes_again = matches!(verdict, Verdict::Miss | Verdict::WrongWord)
            && player == Player::Child
            && !last_guess.is_some_and(|turn| turn.goes_again)
            && !self.hangman.is_over();
        if drops_out {
            self.queue.pop_front();
        } else if !keeps_turn(verdict) && !goes_again {
            self.queue.rotate_left(1);
        }
        self.turns.push(PartyTurn { guesser, verdict, filled, finished, goes_again });
        Ok(verdict)
    }

    pub fn finisher(&self) -> Option<usize> {
        self.turns.last().filter(|turn| turn.finished).map(|turn| turn.guesser)
    }

    /// What `player` has scored on this word, by guessing or by setting it.
    pub fn points(&self, player: usize) -> u32 {
        self.turns.iter().map(|turn| self.share(turn, player)).sum()
    }

    /// What one guess at it has brought `player`. A setter gains nothing from a word that nobody
    /// solves, so a mean word does not pay.
    pub fn share(&self, turn: &PartyTurn, player: usize) -> u32 {
        let bonus = if turn.finished { Self::BONUS } else { 0 };
        match player {
            _ if turn.guesser == player => turn.filled + bonus,
            _ if self.setter == Some(player) => bonus,
            _ => 0,
        }
    }
}
