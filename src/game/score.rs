//! The high-score run: its lives, how its words get harder, and what they score.

use super::hangman::{Hangman, Status};
use super::level::Level;

pub const LIVES: usize = 3;

const PER_LEVEL: u32 = 20;
pub const PER_BONUS: u32 = 5;

/// How hard one word of a run is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunStage {
    pub level: Level,
    pub tries: u16,
}

impl RunStage {
    /// The stage of the word that follows `played` others.
    pub fn after(played: usize) -> Self {
        let (level, tries) = match played {
            0..3 => (Level::Easy, 10),
            3..6 => (Level::Medium, 9),
            6..9 => (Level::Hard, 8),
            9..12 => (Level::Hard, 7),
            _ => (Level::Hard, 6),
        };
        Self { level, tries }
    }
}

/// What one word scored, part by part.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points {
    pub difficulty: u32,
    pub tries_left: u32,
    pub streak: u32,
    pub early_guess: u32,
}

impl Points {
    /// `streak` is the words solved in a row before this one. An unsolved word scores nothing.
    pub fn of(word: &Hangman, level: Level, streak: usize) -> Self {
        if word.status() != Status::Won {
            return Self::default();
        }

        // A gentle game's clue scores as if it had been bought, so that all runs compare.
        let free_clue = word.rules().is_gentle() && word.clue().is_some();
        Self {
            difficulty: Self::for_difficulty(level),
            tries_left: PER_BONUS * u32::from(word.tries_left() - u16::from(free_clue)),
            streak: PER_BONUS * streak as u32,
            early_guess: PER_BONUS * word.board().blanks(),
        }
    }

    pub fn for_difficulty(level: Level) -> u32 {
        PER_LEVEL * (level as u32 + 1)
    }

    pub fn total(self) -> u32 {
        [self.tries_left, self.streak, self.early_guess]
            .into_iter()
            .fold(self.difficulty, u32::saturating_add)
    }
}
