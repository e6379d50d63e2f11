//! A weighed set of spellings, reduced to what a guess depends on.

use super::keys::{Code, LETTERS, Letters};

/// The weight of some spellings, and how much of it lies with those that have each letter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Weights {
    total: f64,
    with: [f64; LETTERS],
}

impl Weights {
    pub fn from_chances(total: f64, chances: [f64; LETTERS]) -> Self {
        Self { total, with: chances.map(|chance| chance * total) }
    }

    pub fn total(&self) -> f64 {
        self.total
    }

    /// The share of the weight that has this letter.
    pub fn chance(&self, code: Code) -> f64 {
        if self.total > 0.0 { self.with[code.index()] / self.total } else { 0.0 }
    }

    /// The spellings of both sets together.
    pub fn or(&self, other: &Self) -> Self {
        let with = std::array::from_fn(|at| self.with[at] + other.with[at]);
        Self { total: self.total + other.total, with }
    }

    /// Every spelling of this set joined to every spelling of the next.
    pub fn then(&self, next: &Self) -> Self {
        let with = std::array::from_fn(|at| {
            self.with[at] * next.total + (self.total - self.with[at]) * next.with[at]
        });
        Self { total: self.total * next.total, with }
    }

    pub fn times(&self, factor: f64) -> Self {
        Self { total: self.total * factor, with: self.with.map(|weight| weight * factor) }
    }
}

impl FromIterator<(Letters, f64)> for Weights {
    fn from_iter<I: IntoIterator<Item = (Letters, f64)>>(spellings: I) -> Self {
        let mut weights = Self::default();
        for (letters, weight) in spellings {
            weights.total += weight;
            letters.iter().for_each(|code| weights.with[code.index()] += weight);
        }
        weights
    }
}
