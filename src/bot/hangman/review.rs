//! Judges each guess of a word by what could be known when it was made.

use super::Guesser;
use super::alphabet::{Code, Letters};
use super::weights::Weights;
use crate::game::{Board, Guess, Hangman, Letter, Turn, Verdict};

#[derive(Clone, Debug)]
pub struct Review {
    pub steps: Vec<Step>,
    /// From 0 to 100: the mean of each judged letter's chance as a share of the best one's.
    pub accuracy: Option<u8>,
    /// Whether the secret is in the dictionary or a pack. If not, the odds are estimates.
    pub known: bool,
}

#[derive(Clone, Debug)]
pub struct Step {
    /// As it stood before the turn.
    pub board: Board,
    pub turn: Turn,
    /// How many known words still fitted.
    pub fitting: usize,
    /// Only a letter from `a` to `z` is judged, and a repeat only if it cost a try.
    pub odds: Option<Odds>,
}

/// Chances, from 0 to 1, of revealing something. `best_chance` is never below `chance`.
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
    pub fn review(&self, word: &Hangman) -> Review {
        let known = self.vocabulary.contains(word.secret());
        let step = |(board, turn): (Board, &Turn)| {
            let outlook = self.outlook(&board);
            let weights = if known { &outlook.known } else { &outlook.likely };
            let odds =
                judged_letter(turn).and_then(|code| Odds::new(code, outlook.untried, weights));
            Step { board, turn: turn.clone(), fitting: outlook.fitting, odds }
        };
        let steps: Vec<_> = word.replay().map(step).collect();
        Review { accuracy: accuracy(&steps), steps, known }
    }
}

fn judged_letter(turn: &Turn) -> Option<Code> {
    match turn.guess {
        Guess::Letter(letter) if turn.verdict != (Verdict::Repeat { charged: false }) => {
            Code::of(letter)
        }
        _ => None,
    }
}

impl Odds {
    /// None if no letter had any chance.
    fn new(chosen: Code, untried: Letters, weights: &Weights) -> Option<Self> {
        let chance_of =
            |code| if untried.contains(code) { weights.chance(code) as f32 } else { 0.0 };
        let best = untried.best_by(|code| (chance_of(code), code == chosen))?;
        let (chance, best_chance, best) = (chance_of(chosen), chance_of(best), best.letter()?);
        (best_chance > 0.0).then(|| {
            let grade = match chance / best_chance {
                1.0.. => Grade::Best,
                0.7.. => Grade::Good,
                0.3.. => Grade::Doubtful,
                _ => Grade::Blunder,
            };
            Self { chance, best, best_chance, grade }
        })
    }
}

fn accuracy(steps: &[Step]) -> Option<u8> {
    let judged = || steps.iter().filter_map(|step| step.odds);
    let sum: f32 = judged().map(|odds| odds.chance / odds.best_chance).sum();
    let count = judged().count();
    (count > 0).then(|| (100.0 * sum / count as f32).round() as u8)
}
