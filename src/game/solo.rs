//! Solo Hangman: one word, a whole list, or a run for a high score.

use serde::{Deserialize, Serialize};

use super::guess::{Guess, Refusal, Verdict};
use super::hangman::{Hangman, Status};
use super::level::Level;
use super::player::Player;
use super::rules::{HouseRules, Rules};
use super::word::Secret;

/// What ends a solo game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    OneWord,
    WholeList,
    /// The words that a whole list left unsolved, whose answers have just been shown.
    Retry,
    /// The last life. Words get harder, and score points.
    HighScore,
}

/// What one word of a high-score run scored, part by part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub difficulty: u32,
    pub tries_left: u32,
    pub streak: u32,
    pub early_guess: u32,
}

impl Points {
    pub const PER_BONUS: u32 = 5;

    /// `streak` is the words solved in a row before this one. An unsolved word scores nothing.
    fn of(word: &Hangman, level: Level, streak: usize) -> Self {
        if word.status() != Status::Won {
            return Self::default();
        }
        // A free clue scores as if it had been bought, so that all runs compare.
        let had_free_clue = word.rules().has_free_clue() && word.clue().is_some();
        // Otherwise buying the clue at once would beat playing Hangman.
        let guessed_blind = if word.shown_clue().is_some() { 0 } else { word.board().blanks() };
        Self {
            difficulty: Self::for_difficulty(level),
            tries_left: Self::PER_BONUS * u32::from(word.tries_left() - u16::from(had_free_clue)),
            streak: Self::PER_BONUS * streak as u32,
            early_guess: Self::PER_BONUS * guessed_blind,
        }
    }

    pub fn for_difficulty(level: Level) -> u32 {
        20 * (level as u32 + 1)
    }

    pub fn total(self) -> u32 {
        self.difficulty + self.tries_left + self.streak + self.early_guess
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    goal: Goal,
    tries: u16,
    house: HouseRules,
    player: Player,
    length: usize,
    words: Vec<Hangman>,
    /// What each finished word scored.
    scores: Vec<u32>,
    /// The parts of the last of those.
    last_points: Option<Points>,
}

impl Solo {
    pub const LIVES: usize = 3;

    /// `length` is how many words the list has.
    pub fn new(goal: Goal, tries: u16, house: HouseRules, player: Player, length: usize) -> Self {
        let length = if goal == Goal::OneWord { 1 } else { length };
        let (words, scores) = (Vec::new(), Vec::new());
        Self { goal, tries, house, player, length, words, scores, last_points: None }
    }

    /// In a high-score run, the level and the tries of the next word to finish.
    fn stage(&self) -> Option<(Level, u16)> {
        (self.goal == Goal::HighScore).then_some(match self.scores.len() {
            0..3 => (Level::Easy, 10),
            3..6 => (Level::Medium, 9),
            6..9 => (Level::Hard, 8),
            9..12 => (Level::Hard, 7),
            _ => (Level::Hard, 6),
        })
    }

    /// How hard a word a high-score run wants now.
    pub fn level(&self) -> Option<Level> {
        self.stage().map(|(level, _)| level)
    }

    pub fn needs_a_word(&self) -> bool {
        self.scores.len() == self.words.len() && !self.is_over()
    }

    pub fn set_secret(&mut self, secret: Secret, clue: Option<&str>) -> Result<(), Refusal> {
        if !self.needs_a_word() {
            return Err(Refusal::OutOfTurn);
        }
        let rules = match self.stage() {
            // High scores must compare, so repeats are free for everyone.
            Some((_, tries)) => Rules::solo(tries).with_free_repeats(),
            None => Rules::solo(self.tries),
        };
        self.words.push(Hangman::new(
            secret,
            clue,
            rules.under(self.house).for_player(self.player),
        ));
        Ok(())
    }

    pub fn switch_secret(&mut self, secret: Secret, clue: Option<&str>) -> Result<(), Refusal> {
        self.words.last_mut().ok_or(Refusal::OutOfTurn)?.switch_secret(secret, clue)
    }

    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        let (level, streak) = (self.level(), self.streak());
        let word = self.words.last_mut().ok_or(Refusal::OutOfTurn)?;
        let verdict = word.guess(guess)?;
        if word.is_over() {
            self.last_points = level.map(|level| Points::of(word, level, streak));
            self.scores.push(self.last_points.map_or(0, Points::total));
        }
        Ok(verdict)
    }

    /// Replaces what the finished words scored, for a run that began under other scoring.
    pub fn carry_over(&mut self, scores: &[u32]) {
        self.scores.iter_mut().zip(scores).for_each(|(own, carried)| *own = *carried);
        self.last_points = None;
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The word being guessed, or the one that has just ended.
    pub fn latest(&self) -> Option<&Hangman> {
        self.words.last()
    }

    /// Each finished word, with what it scored.
    pub fn finished(&self) -> impl DoubleEndedIterator<Item = (&Hangman, u32)> + ExactSizeIterator {
        self.words.iter().zip(self.scores.iter().copied())
    }

    /// What the latest finished word of a high-score run scored.
    pub fn last_points(&self) -> Option<Points> {
        self.last_points
    }

    pub fn missed(&self) -> impl Iterator<Item = &Hangman> {
        self.words.iter().filter(|word| word.status() == Status::Lost)
    }

    pub fn solved(&self) -> usize {
        self.scores.len() - self.missed().count()
    }

    pub fn score(&self) -> u32 {
        self.scores.iter().copied().fold(0, u32::saturating_add)
    }

    /// The words solved since the last one missed.
    fn streak(&self) -> usize {
        self.finished().rev().take_while(|(word, _)| word.status() == Status::Won).count()
    }

    /// The lives left, in a high-score run.
    pub fn lives(&self) -> Option<usize> {
        (self.goal == Goal::HighScore).then(|| Self::LIVES.saturating_sub(self.missed().count()))
    }

    /// The N and M of "word N of M", for the latest word.
    pub fn progress(&self) -> (usize, usize) {
        (self.words.len(), self.length)
    }

    /// The score stands, and an unfinished word counts as nothing.
    pub fn end_early(&mut self) {
        self.length = self.scores.len();
    }

    pub fn is_over(&self) -> bool {
        self.scores.len() >= self.length || self.lives() == Some(0)
    }
}
