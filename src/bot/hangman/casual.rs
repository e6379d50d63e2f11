//! The easy and medium levels, which play as people do: partly by the word, partly by habit.

use rand::{Rng, RngExt};

use super::keys::{Code, Letters};
use super::outlook::Outlook;
use super::weights::Weights;
use crate::game::{Board, Language, Level, Slot};

/// The chance of thinking about the word before any of it shows. Each language needs its own for
/// easy to win 35% of common words and medium 65%.
pub fn attention(level: Level, language: Language) -> f64 {
    let (easy, medium) = match language.code() {
        "de" => (0.19, 0.48),
        "es" => (0.05, 0.35),
        "fr" => (0.1, 0.37),
        _ => (0.19, 0.49),
    };
    if level == Level::Easy { easy } else { medium }
}

/// `usual` is how often each letter is in any word of the language.
pub fn choose(
    attention: f64,
    board: &Board,
    outlook: &Outlook,
    usual: &Weights,
    rng: &mut impl Rng,
) -> Option<Code> {
    // The more of a word shows, the harder it is to overlook.
    let attentive = rng.random::<f64>() < attention + cube(share_found(board));
    let hunch = |code| cube(outlook.likely.chance(code));
    let by_the_word = if attentive { draw(outlook.untried, hunch, rng) } else { None };
    by_the_word
        .or_else(|| draw(outlook.untried, |code| usual.chance(code), rng))
        .or_else(|| outlook.untried.iter().next())
}

fn cube(number: f64) -> f64 {
    number * number * number
}

fn share_found(board: &Board) -> f64 {
    let found = board.slots().iter().filter(|slot| matches!(slot, Slot::Found(_))).count();
    let hidden = board.slots().iter().filter(|&&slot| slot == Slot::Hidden).count();
    found as f64 / (found + hidden).max(1) as f64
}

/// One of the letters, each as often as its weight says; none if they weigh nothing.
fn draw(letters: Letters, weight: impl Fn(Code) -> f64, rng: &mut impl Rng) -> Option<Code> {
    let mut rest = letters.iter().map(&weight).sum::<f64>() * rng.random::<f64>();
    letters.iter().find(|&code| {
        rest -= weight(code);
        rest < 0.0
    })
}
