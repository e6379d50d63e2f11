//! The easy and medium levels, which play as people do: partly by the word, partly by habit.

use rand::{Rng, RngExt};

use super::alphabet::{Code, Letters};
use super::outlook::Outlook;
use crate::game::{Board, Slot};

pub struct Casual {
    /// The chance of thinking about the word before any of it shows.
    attention: f64,
}

impl Casual {
    pub const EASY: Self = Self { attention: 0.13 };
    pub const MEDIUM: Self = Self { attention: 0.57 };

    pub fn choose(&self, board: &Board, outlook: &Outlook, rng: &mut impl Rng) -> Option<Code> {
        // The more of a word shows, the harder it is to overlook.
        let shown = share_found(board);
        let attentive = rng.random::<f64>() < self.attention + shown * shown * shown;
        let hunch = |code| {
            let chance = outlook.likely.chance(code);
            chance * chance * chance
        };
        let by_the_word = if attentive { draw(outlook.untried, hunch, rng) } else { None };
        by_the_word.or_else(|| draw(outlook.untried, |code| code.popularity().into(), rng))
    }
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
