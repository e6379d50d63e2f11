//! New words made of two pieces: a prefix and a known word, or two known words.

use crate::bot::hangman::hash::{QuickMap, in_order};
use crate::bot::hangman::index::Index;
use crate::bot::hangman::pattern::Pattern;
use crate::bot::hangman::spelling::Spelling;
use crate::bot::hangman::weights::Weights;

const SHORTEST_PREFIX: usize = 2;
const SHORTEST_BASE: usize = 4;
/// A shorter word at the end of another is too often there by chance to show a prefix.
const TELLING_BASE: usize = 6;
const SHORTEST_PART: usize = 3;
/// How many compounds a word counts as being in before any is seen, by length from the shortest.
const PART_PRIOR: [f32; 7] = [2.0, 0.8, 0.32, 0.13, 0.05, 0.02, 0.008];

/// Any of the fronts followed by any of the backs.
pub struct Joins {
    fronts: Index<f32>,
    backs: Index<f32>,
}

impl Joins {
    pub fn weights(&self, pattern: Pattern) -> Weights {
        pattern.cuts().fold(Weights::default(), |sum, (front, back)| {
            let fronts = self.fronts.weights(front);
            if fronts.total() > 0.0 { sum.or(&fronts.then(&self.backs.weights(back))) } else { sum }
        })
    }
}

/// How often a word is a piece of longer ones.
#[derive(Clone, Copy, Default)]
struct Uses {
    after_prefix: f32,
    first_part: f32,
    second_part: f32,
}

pub fn prefixed_and_compounds(words: &[Spelling]) -> (Joins, Joins) {
    let (prefixes, uses) = count_pieces(words);
    let weighed = |weight: fn(usize, &Uses) -> Option<f32>| {
        let each = words.iter().zip(&uses);
        Index::of_shares(
            each.filter_map(|(word, uses)| Some((*word, weight(word.len(), uses)?))).collect(),
        )
    };
    // A prefix that is common in known words is commoner still in new ones.
    let prefixes = prefixes.into_iter().map(|(prefix, count)| (prefix, count * count.sqrt()));
    let prefixed = Joins {
        fronts: Index::of_shares(prefixes.collect()),
        backs: weighed(|length, uses| (length >= SHORTEST_BASE).then_some(1.0 + uses.after_prefix)),
    };
    let compounds = Joins {
        fronts: weighed(|length, uses| Some(part_prior(length)? + uses.first_part)),
        backs: weighed(|length, uses| Some(part_prior(length)? + uses.second_part)),
    };
    (prefixed, compounds)
}

fn part_prior(length: usize) -> Option<f32> {
    PART_PRIOR.get(length.checked_sub(SHORTEST_PART)?).copied()
}

/// How often each prefix is used, and the uses of each word in turn.
fn count_pieces(words: &[Spelling]) -> (Vec<(Spelling, f32)>, Vec<Uses>) {
    let numbers: QuickMap<Spelling, usize> = words.iter().copied().zip(0..).collect();
    let mut prefixes = QuickMap::default();
    let mut uses = vec![Uses::default(); words.len()];
    for word in words {
        for cut in SHORTEST_PREFIX..=word.len().saturating_sub(SHORTEST_PART) {
            let (front, back) = (word.take(cut), word.skip(cut));
            let Some(&second) = numbers.get(&back) else { continue };
            if back.len() >= TELLING_BASE {
                *prefixes.entry(front).or_default() += 1.0;
                uses[second].after_prefix += 1.0;
            }
            if let Some(&first) = numbers.get(&front).filter(|_| cut >= SHORTEST_PART) {
                uses[first].first_part += 1.0;
                uses[second].second_part += 1.0;
            }
        }
    }
    (in_order(prefixes), uses)
}
