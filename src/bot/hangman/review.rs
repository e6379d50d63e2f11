//! Judges each guess of a word by what could be known when it was made.

use super::Guesser;
use super::alphabet::{Code, Letters};
use super::weights::Weights;
use crate::game::{Board, Guess, Hangman, Letter, Turn, Verdict};

const EXAMPLES: usize = 4;

#[derive(Clone, Debug)]
pub struct Review {
    pub steps: Vec<Step>,
    /// From 0 to 100: the mean of each judged letter's chance as a share of the best one's.
    pub accuracy: Option<u8>,
    /// Whether the secret is in the dictionary or a pack. If not, the odds are estimates.
    pub known: bool,
    /// Whether the word is in another language. No guess at it then has odds or a grade.
    pub foreign: bool,
    /// The one or two guesses that mattered most, in the order made. None if none is judged.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The place in [`Review::steps`].
    pub step: usize,
    /// A few words other than the secret that still fitted before it, familiar ones first.
    pub examples: Vec<String>,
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
    /// Never a hit, however lucky.
    Blunder,
}

impl Guesser {
    pub fn review(&self, word: &Hangman) -> Review {
        let known = self.vocabulary.contains(word.secret());
        let foreign = word.secret().is_foreign();
        let step = |(board, turn): (Board, &Turn)| {
            let outlook = self.outlook(&board);
            let weights = if known { &outlook.known } else { &outlook.likely };
            let (judged, hit) =
                (judged_letter(turn).filter(|_| !foreign), turn.verdict == Verdict::Hit);
            let odds = judged.and_then(|code| Odds::new(code, hit, outlook.untried, weights));
            Step { board, turn: turn.clone(), fitting: outlook.fitting, odds }
        };
        let steps: Vec<_> = word.replay().map(step).collect();
        let with_examples = |step: usize| {
            let others = self.vocabulary.fitting(&steps[step].board);
            let others = others.filter(|other| other != word.secret().text());
            TurningPoint { step, examples: others.take(EXAMPLES).collect() }
        };
        let turning_points = turning_points(&steps).into_iter().map(with_examples).collect();
        Review { accuracy: accuracy(&steps), steps, known, foreign, turning_points }
    }
}

/// The miss that passed up the most chance and the hit that ruled out the largest share of the
/// words. With only hits or only misses, the first two of those.
fn turning_points(steps: &[Step]) -> Vec<usize> {
    let (mut hits, mut misses) = (Vec::new(), Vec::new());
    for (at, step) in steps.iter().enumerate() {
        let Some(odds) = step.odds else { continue };
        if step.turn.verdict == Verdict::Hit {
            let left = steps.get(at + 1).map_or(1, |next| next.fitting.max(1));
            hits.push((step.fitting as f32 / left as f32, at));
        } else {
            misses.push((odds.best_chance - odds.chance, at));
        }
    }
    let each = if hits.is_empty() || misses.is_empty() { 2 } else { 1 };
    let mut chosen = Vec::new();
    for mut guesses in [hits, misses] {
        guesses.sort_by(|one, other| other.0.total_cmp(&one.0));
        chosen.extend(guesses.into_iter().take(each).map(|(_, at)| at));
    }
    chosen.sort_unstable();
    chosen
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
    fn new(chosen: Code, hit: bool, untried: Letters, weights: &Weights) -> Option<Self> {
        let chance_of =
            |code| if untried.contains(code) { weights.chance(code) as f32 } else { 0.0 };
        let best = untried.best_by(|code| (chance_of(code), code == chosen))?;
        let (chance, best_chance, best) = (chance_of(chosen), chance_of(best), best.letter()?);
        (best_chance > 0.0).then(|| {
            let grade = match chance / best_chance {
                1.0.. => Grade::Best,
                0.7.. => Grade::Good,
                0.3.. => Grade::Doubtful,
                _ if hit => Grade::Doubtful,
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
