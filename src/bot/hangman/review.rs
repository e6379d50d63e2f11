//! Judges each guess of a word by what could be known when it was made.

use super::Guesser;
use super::keys::{Keys, Letters};
use super::spelling::Spelling;
use super::weights::Weights;
use crate::game::{Board, Guess, Hangman, Letter, Secret, Turn, Verdict};

const EXAMPLES: usize = 4;

#[derive(Clone, Debug)]
pub struct Review {
    pub steps: Vec<Step>,
    /// From 0 to 100: the mean of each judged letter's chance as a share of the best one's.
    pub accuracy: Option<u8>,
    /// Whether the secret is a known word, or a phrase of them. If not, the odds are estimates.
    pub known: bool,
    /// Whether the word is not in the guesser's language. No guess at it then has odds or a grade.
    pub foreign: bool,
    /// The one or two guesses that mattered most, in the order made. None if none is judged.
    pub turning_points: Vec<TurningPoint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The place in [`Review::steps`].
    pub step: usize,
    /// A few words other than the secret that still fitted before it, the likeliest first.
    pub examples: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Step {
    /// As it stood before the turn.
    pub board: Board,
    pub turn: Turn,
    /// How many known words still fitted.
    pub fitting: usize,
    /// Only one of the language's keys is judged, and a repeat only if it cost a try.
    pub odds: Option<Odds>,
}

/// Chances, from 0 to 1, of revealing something, with common words counting for more than rare
/// ones. `best_chance` is never below `chance`.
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
    /// The examples are all from `fit_to_show`.
    pub fn review(&self, word: &Hangman, fit_to_show: &[&str]) -> Review {
        let secret = word.secret();
        let known = self.knows(secret);
        let foreign = !secret.is_spelled_by(self.keys.letters())
            || secret.is_foreign() && !self.language.is_foreign();
        let step = |(board, turn): (Board, &Turn)| {
            let outlook = self.outlook(&board);
            let weights = if known { &outlook.known } else { &outlook.likely };
            let judged = judged_letter(turn).filter(|_| !foreign);
            let odds = judged.and_then(|letter| {
                Odds::new(letter, turn.verdict, outlook.untried, weights, &self.keys)
            });
            Step { board, turn: turn.clone(), fitting: outlook.fitting, odds }
        };
        let steps: Vec<_> = word.replay().map(step).collect();
        let with_examples = |step: usize| TurningPoint {
            step,
            examples: self.examples(&steps[step].board, secret, fit_to_show),
        };
        let turning_points = turning_points(&steps).into_iter().map(with_examples).collect();
        Review { accuracy: accuracy(&steps), steps, known, foreign, turning_points }
    }

    fn knows(&self, secret: &Secret) -> bool {
        let mut words =
            secret.text().split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        words.all(|word| {
            Secret::under(word, secret.lettering()).is_ok_and(|word| self.weight(&word).is_some())
        })
    }

    fn weight(&self, word: &Secret) -> Option<f32> {
        self.known.weight(Spelling::of(word, &self.keys)?)
    }

    fn examples(&self, board: &Board, secret: &Secret, fit_to_show: &[&str]) -> Vec<String> {
        let as_long = fit_to_show.iter().filter(|word| word.chars().count() == board.slots().len());
        let mut others: Vec<_> = as_long
            .filter_map(|word| Secret::under(word, secret.lettering()).ok())
            .filter(|word| board.fits(word) && !word.matches(secret))
            .map(|word| (self.weight(&word).unwrap_or(0.0), word.written()))
            .collect();
        others.sort_by(|one, other| other.0.total_cmp(&one.0).then_with(|| one.1.cmp(&other.1)));
        others.dedup();
        others.into_iter().take(EXAMPLES).map(|(_, word)| word).collect()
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

fn judged_letter(turn: &Turn) -> Option<Letter> {
    match turn.guess {
        Guess::Letter(letter) if turn.verdict != (Verdict::Repeat { charged: false }) => {
            Some(letter)
        }
        _ => None,
    }
}

impl Odds {
    /// None if the letter is not one of the keys, or no letter had any chance.
    fn new(
        chosen: Letter,
        verdict: Verdict,
        untried: Letters,
        weights: &Weights,
        keys: &Keys,
    ) -> Option<Self> {
        let chosen = keys.code(chosen.lower())?;
        let chance_of =
            |code| if untried.contains(code) { weights.chance(code) as f32 } else { 0.0 };
        let best = untried.best_by(|code| (chance_of(code), code == chosen))?;
        let (chance, best_chance, best) = (chance_of(chosen), chance_of(best), keys.letter(best)?);
        (best_chance > 0.0).then(|| {
            let grade = match chance / best_chance {
                1.0.. => Grade::Best,
                0.7.. => Grade::Good,
                0.3.. => Grade::Doubtful,
                _ if verdict == Verdict::Hit => Grade::Doubtful,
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
