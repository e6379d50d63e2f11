//! The easy and medium levels, which play as people do: partly by the word, partly by habit.

use rand::{Rng, RngExt};

use super::keys::{Code, Letters};
use super::outlook::Outlook;
use super::weights::Weights;
use crate::game::{Board, Language, Slot};

pub struct Casual {
    /// The chance of thinking about the word before any of it shows.
    attention: f64,
}

// Each language needs its own attention for easy to win 35% of common words and medium 65%.
impl Casual {
    pub fn easy(language: Language) -> Self {
        let attention = match language.code() {
            "es" => 0.05,
            "fr" => 0.1,
            _ => 0.19,
        };
        Self { attention }
    }

    pub fn medium(language: Language) -> Self {
        let attention = match language.code() {
            "de" => 0.48,
            "es" => 0.35,
            "fr" => 0.37,
            _ => 0.49,
        };
        Self { attention }
    }

    /// `usual` is how often each letter is in any word of the language.
    pub fn choose(
        &self,
        board: &Board,
        outlook: &Outlook,
        usual: &Weights,
        rng: &mut impl Rng,
    ) -> Option<Code> {
        // The more of a word shows, the harder it is to overlook.
        let shown = share_found(board);
        let attentive = rng.random::<f64>() < self.attention + shown * shown * shown;
        let hunch = |code| {
            let chance = outlook.likely.chance(code);
            chance * chance * chance
        };
        let by_the_word = if attentive { draw(outlook.untried, hunch, rng) } else { None };
        by_the_word
            .or_else(|| draw(outlook.untried, |code| usual.chance(code), rng))
            .or_else(|| outlook.untried.iter().next())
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
