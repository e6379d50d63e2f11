//! The computer's Hangman guesser, and its review of a finished word.

use crate::game::{Board, Guess, Hangman, Letter, Level, Secret, Turn};

pub struct Guesser {
    known: Vec<Secret>,
}

#[derive(Clone, Debug)]
pub struct Thought {
    pub letter: Letter,
    pub fitting: usize,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub steps: Vec<Step>,
    pub accuracy: Option<u8>,
    pub known: bool,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub board: Board,
    pub turn: Turn,
    pub fitting: usize,
    pub odds: Option<Odds>,
}

#[derive(Clone, Copy, Debug)]
pub struct Odds {
    pub chance: f32,
    pub best: Letter,
    pub best_chance: f32,
    pub grade: Grade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    Good,
    Doubtful,
    Blunder,
}

impl Guesser {
    pub fn new<'a>(
        dictionary: impl IntoIterator<Item = &'a str>,
        familiar: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let words = dictionary.into_iter().chain(familiar);
        Self { known: words.filter_map(|word| Secret::new(word).ok()).collect() }
    }

    pub fn guess(&self, board: &Board, _: Level, _: &mut impl rand::Rng) -> Option<Thought> {
        let fitting = self.fitting(board);
        Some(Thought { letter: best(board, &fitting)?, fitting: fitting.len() })
    }

    pub fn review(&self, word: &Hangman) -> Review {
        let step = |(board, turn): (Board, &Turn)| {
            let fitting = self.fitting(&board);
            let share = |letter| count(&fitting, letter) as f32 / fitting.len().max(1) as f32;
            let odds = match (&turn.guess, best(&board, &fitting)) {
                (&Guess::Letter(letter), Some(best)) => {
                    let (chance, best_chance) = (share(letter), share(best));
                    let grade = match best_chance - chance {
                        ..=0.0 => Grade::Best,
                        ..0.15 => Grade::Good,
                        ..0.4 => Grade::Doubtful,
                        _ => Grade::Blunder,
                    };
                    Some(Odds { chance, best, best_chance, grade })
                }
                _ => None,
            };
            Step { board, turn: turn.clone(), fitting: fitting.len(), odds }
        };
        let known = self.known.contains(word.secret());
        Review { steps: word.replay().map(step).collect(), accuracy: None, known }
    }

    fn fitting(&self, board: &Board) -> Vec<&Secret> {
        let fits = |word: &&Secret| word.text().len() == board.slots().len() && board.fits(word);
        self.known.iter().filter(fits).collect()
    }
}

fn count(words: &[&Secret], letter: Letter) -> usize {
    words.iter().filter(|word| word.contains(letter)).count()
}

fn best(board: &Board, fitting: &[&Secret]) -> Option<Letter> {
    let letters = "qjxzwkvfybhgmpudclotnrasie".chars().filter_map(Letter::new);
    letters.filter(|l| !board.guessed().contains(l)).max_by_key(|&l| count(fitting, l))
}
