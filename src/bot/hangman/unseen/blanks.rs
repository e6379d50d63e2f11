//! Sums the n-gram model over all ways to fill the blanks, by the forward-backward algorithm.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::ngram::{Ngram, State};
use crate::bot::hangman::keys::{Code, LETTERS, Letters};
use crate::bot::hangman::shape::Shape;
use crate::bot::hangman::weights::Weights;

/// A step with less than this share of its place's weight is dropped, which bounds the work.
const NEGLIGIBLE: f32 = 1e-3;

/// A state that the letters so far may have led to, and its share of their weight.
type Reached = (State, f32);

/// One letter in one place, from a state before it to a state after it.
struct ChainLink {
    from: usize,
    to: usize,
    code: Code,
    /// The share of the place's weight that goes this way.
    share: f32,
}

struct Place {
    links: Vec<ChainLink>,
    reached: Vec<Reached>,
    /// The chance of an allowed letter here, given the places before.
    chance: f32,
}

const START: &[Reached] = &[(State::START, 1.0)];

pub fn weights(ngram: &Ngram, shape: Shape) -> Weights {
    let mut places: Vec<Place> = Vec::with_capacity(shape.cells.len());
    for cell in shape.cells {
        let before = places.last().map_or(START, |place| &place.reached);
        let allowed = cell.map_or(shape.untried, Letters::from);
        places.push(forward(ngram, before, allowed));
    }
    let last = places.last().map_or(START, |place| &place.reached);
    let ends: Vec<_> =
        last.iter().map(|&(state, share)| share * ngram.chance_of_ending(state)).collect();
    let ending: f32 = ends.iter().sum();
    let total: f64 = places.iter().map(|place| f64::from(place.chance)).product();
    let posterior = ends.iter().map(|end| end / ending).collect();
    Weights::from_chances(total * f64::from(ending), backward(&places, posterior))
}

fn forward(ngram: &Ngram, before: &[Reached], allowed: Letters) -> Place {
    let onward = |state| allowed.iter().map(|code| ngram.edge(state, code).weight).sum::<f32>();
    let chance: f32 = before.iter().map(|&(state, share)| share * onward(state)).sum();
    let (mut links, mut reached) = (Vec::new(), Vec::<Reached>::new());
    let mut numbers = FxHashMap::with_capacity_and_hasher(before.len(), FxBuildHasher);
    for (from, &(state, share)) in before.iter().enumerate() {
        let scale = share / chance;
        for code in allowed.iter() {
            let edge = ngram.edge(state, code);
            let share = edge.weight * scale;
            if share >= NEGLIGIBLE {
                let to = *numbers.entry(edge.to).or_insert_with(|| {
                    reached.push((edge.to, 0.0));
                    reached.len() - 1
                });
                reached[to].1 += share;
                links.push(ChainLink { from, to, code, share });
            }
        }
    }
    Place { links, reached, chance }
}

/// From each last state's chance, given the whole shape, to each letter's chance of appearing.
/// Treating the places as independent plays as well as the exact sum, and is quicker.
fn backward(places: &[Place], mut posterior: Vec<f32>) -> [f64; LETTERS] {
    let mut absent = [1.0; LETTERS];
    for (at, place) in places.iter().enumerate().rev() {
        let before = places[..at].last().map_or(START, |place| &place.reached);
        let (mut earlier, mut here) = (vec![0.0; before.len()], [0.0_f32; LETTERS]);
        for link in &place.links {
            let chance = posterior[link.to] * link.share / place.reached[link.to].1;
            earlier[link.from] += chance;
            here[link.code.index()] += chance;
        }
        for (absent, here) in absent.iter_mut().zip(here) {
            *absent *= 1.0 - f64::from(here.min(1.0));
        }
        posterior = earlier;
    }
    absent.map(|absent| 1.0 - absent)
}
