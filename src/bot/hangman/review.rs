//! Judges each guess of a word by what the player knew when they made it.
//!
//! A guess gets the kindest grade of the word lists that they may have had in mind: the language's,
//! and the category's if one was shown. A player knows more of a category than its pack holds, so
//! no new letter is then a blunder. A clue tells more than any list, so none after it is graded.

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
    /// At most two guesses that mattered most, in the order made.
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
    /// Only the language's keys are judged: a new one until a clue shows, a repeat if it cost a try.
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
    /// The examples are all from `fit_to_show`. `category` is empty unless one was shown.
    pub fn review(&self, word: &Hangman, fit_to_show: &[&str], category: &[&str]) -> Review {
        let (secret, known, unaided) = (word.secret(), self.knows(word), turns_before_clue(word));
        let foreign = !secret.is_spelled_by(self.keys.letters())
            || secret.is_foreign() && !self.language.is_foreign();
        let category: Vec<_> = category.iter().filter_map(|it| word.read_word(it).ok()).collect();
        let step = |(at, (board, turn)): (usize, (Board, &Turn))| {
            let outlook = self.outlook(&board);
            let of_language = if known { outlook.known } else { outlook.likely };
            let fitting = category.iter().filter(|word| board.fits(word));
            let of_category = fitting.map(|word| (self.keys.among(word.letters()), 1.0)).collect();
            let judge = |weights| Odds::new(turn, outlook.untried, &weights, &self.keys);
            // Of equals, the last is taken.
            let lists = [of_category, of_language].into_iter();
            let kindest = lists.filter_map(judge).max_by(|a, b| a.merit().total_cmp(&b.merit()));
            let is_new = !matches!(turn.verdict, Verdict::Repeat { .. });
            let mut odds = if foreign || is_new && at >= unaided { None } else { kindest };
            if let Some(Odds { grade: grade @ Grade::Blunder, .. }) = &mut odds
                && is_new
                && !category.is_empty()
            {
                *grade = Grade::Doubtful;
            }
            Step { board, turn: turn.clone(), fitting: outlook.fitting, odds }
        };
        let steps: Vec<_> = word.replay().enumerate().map(step).collect();
        let with_examples = |step: usize| TurningPoint {
            step,
            examples: self.examples(&steps[step].board, word, fit_to_show),
        };
        let points = if foreign { Vec::new() } else { turning_points(&steps) };
        let turning_points = points.into_iter().map(with_examples).collect();
        Review { accuracy: accuracy(&steps), steps, known, foreign, turning_points }
    }

    fn knows(&self, word: &Hangman) -> bool {
        let parts = word.secret().text().split(|c: char| !c.is_alphabetic());
        let is_known = |part| word.read_word(part).is_ok_and(|part| self.weight(&part).is_some());
        parts.filter(|part| !part.is_empty()).all(is_known)
    }

    fn weight(&self, word: &Secret) -> Option<f32> {
        self.known.weight(Spelling::of(word, &self.keys)?)
    }

    fn examples(&self, board: &Board, word: &Hangman, fit_to_show: &[&str]) -> Vec<String> {
        let as_long = fit_to_show.iter().filter(|text| text.chars().count() == board.slots().len());
        let mut others: Vec<_> = as_long
            .filter_map(|text| word.read_word(text).ok())
            .filter(|other| board.fits(other) && !other.matches(word.secret()))
            .map(|other| (self.weight(&other).unwrap_or(0.0), other.written()))
            .collect();
        others.sort_by(|one, other| other.0.total_cmp(&one.0).then_with(|| one.1.cmp(&other.1)));
        others.dedup();
        others.into_iter().take(EXAMPLES).map(|(_, word)| word).collect()
    }
}

/// A clue that shows and was never paid for has shown from the start.
fn turns_before_clue(word: &Hangman) -> usize {
    let paid = word.turns().iter().position(|it| it.verdict == Verdict::Clue { charged: true });
    if word.shown_clue().is_some() { paid.unwrap_or(0) } else { word.turns().len() }
}

/// The miss that passed up the most chance and the hit that ruled out the largest share of the
/// words. With only hits or only misses, the first two of those.
fn turning_points(steps: &[Step]) -> Vec<usize> {
    let (mut hits, mut misses) = (Vec::new(), Vec::new());
    for (at, step) in steps.iter().enumerate() {
        if step.turn.verdict == Verdict::Hit {
            let left = steps.get(at + 1).map_or(1, |next| next.fitting.max(1));
            hits.push((step.fitting as f32 / left as f32, at));
        } else if let Some(odds) = step.odds {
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

impl Odds {
    /// None if the turn is not one to judge, or no letter had any chance.
    fn new(turn: &Turn, untried: Letters, weights: &Weights, keys: &Keys) -> Option<Self> {
        let Guess::Letter(chosen) = turn.guess else { return None };
        if turn.verdict == (Verdict::Repeat { charged: false }) {
            return None;
        }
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
                _ if turn.verdict == Verdict::Hit => Grade::Doubtful,
                _ => Grade::Blunder,
            };
            Self { chance, best, best_chance, grade }
        })
    }

    /// The letter's chance as a share of the best one's.
    fn merit(self) -> f32 {
        self.chance / self.best_chance
    }
}

fn accuracy(steps: &[Step]) -> Option<u8> {
    let merits: Vec<_> = steps.iter().filter_map(|step| step.odds).map(Odds::merit).collect();
    let sum: f32 = merits.iter().sum();
    (!merits.is_empty()).then(|| (100.0 * sum / merits.len() as f32).round() as u8)
}
