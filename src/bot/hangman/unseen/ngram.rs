//! A Kneser-Ney model of the next letter, laid out as a state machine.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::bot::hangman::keys::{Code, LETTERS};
use crate::bot::hangman::spelling::Spelling;

/// How many letters a state remembers.
const MEMORY: u8 = 5;
/// A count gives up this much to the shorter context, and more as its square root grows: a stem
/// that is listed with ten endings is not ten pieces of evidence.
const DISCOUNT: f32 = 0.82;
const DISCOUNT_GROWTH: f32 = 1.4;

const END: usize = LETTERS;
const SYMBOLS: usize = LETTERS + 1;

/// The longest run of latest letters that some word has.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct State(u32);

impl State {
    const EMPTY: Self = Self(0);
    pub const START: Self = Self(1);

    fn index(self) -> usize {
        self.0 as usize
    }

    /// One small number for it and the symbol after it.
    fn and(self, symbol: usize) -> u32 {
        self.0 * SYMBOLS as u32 + symbol as u32
    }
}

#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// A count or a chance.
    pub weight: f32,
    pub to: State,
}

type Successors = [Edge; SYMBOLS];

pub struct Ngram {
    counts: FxHashMap<u32, Edge>,
    contexts: Vec<Context>,
}

struct Context {
    length: u8,
    /// The same letters less the first.
    shorter: State,
    /// Worked out when first needed, since a game visits few of the states.
    chances: OnceLock<Box<Successors>>,
}

impl Ngram {
    pub fn new(words: impl Iterator<Item = Spelling>) -> Self {
        let first = |length| Context { length, shorter: State::EMPTY, chances: OnceLock::new() };
        let mut ngram = Self { counts: FxHashMap::default(), contexts: [0, 1].map(first).into() };
        for word in words {
            let symbols = word.codes().map(Code::index).chain([END]);
            symbols.fold(State::START, |state, symbol| ngram.count(state, symbol));
        }
        ngram
    }

    pub fn edge(&self, from: State, code: Code) -> Edge {
        self.chances(from)[code.index()]
    }

    pub fn chance_of_ending(&self, state: State) -> f32 {
        self.chances(state)[END].weight
    }

    /// Returns the next state. A shorter context counts only what is new to the longer one.
    fn count(&mut self, from: State, symbol: usize) -> State {
        if let Some(edge) = self.counts.get_mut(&from.and(symbol)) {
            edge.weight += 1.0;
            return edge.to;
        }
        let Context { length, shorter, .. } = self.contexts[from.index()];
        let mut to = if from == State::EMPTY { from } else { self.count(shorter, symbol) };
        if symbol != END && length < MEMORY {
            let shorter = std::mem::replace(&mut to, State(self.contexts.len() as u32));
            self.contexts.push(Context { length: length + 1, shorter, chances: OnceLock::new() });
        }
        self.counts.insert(from.and(symbol), Edge { weight: 1.0, to });
        to
    }

    fn chances(&self, state: State) -> &Successors {
        let Context { length, shorter, chances } = &self.contexts[state.index()];
        chances.get_or_init(|| {
            let even = [Edge { weight: 1.0 / SYMBOLS as f32, to: State::EMPTY }; SYMBOLS];
            let shorter = if *length == 0 { even } else { *self.chances(*shorter) };
            let count = |symbol| self.counts.get(&state.and(symbol)).copied();
            let counts = std::array::from_fn(|symbol| count(symbol).unwrap_or_default());
            Box::new(interpolate(&counts, shorter))
        })
    }
}

fn interpolate(counts: &Successors, mut shorter: Successors) -> Successors {
    let discount = |count: f32| DISCOUNT + DISCOUNT_GROWTH * (count.sqrt() - 1.0);
    let seen = || counts.iter().enumerate().filter(|(_, edge)| edge.weight > 0.0);
    let (total, spare) = seen().fold((1.0, 1.0), |(total, spare), (_, edge)| {
        (total + edge.weight, spare + discount(edge.weight))
    });
    shorter.iter_mut().for_each(|edge| edge.weight *= spare / total);
    for (symbol, edge) in seen() {
        shorter[symbol].weight += (edge.weight - discount(edge.weight)) / total;
        shorter[symbol].to = edge.to;
    }
    shorter
}
