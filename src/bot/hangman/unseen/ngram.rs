//! A Kneser-Ney model of the next letter, laid out as a state machine.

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
}

#[derive(Clone, Copy, Default)]
pub struct Edge {
    /// A count while learning, and a chance from then on.
    pub weight: f32,
    pub to: State,
}

type Successors = [Edge; SYMBOLS];

pub struct Ngram {
    rows: Vec<Successors>,
}

impl Ngram {
    pub fn new(words: impl Iterator<Item = Spelling>) -> Self {
        let mut counts = Counts::new();
        for word in words {
            let symbols = word.codes().map(Code::index).chain([END]);
            symbols.fold(State::START, |state, symbol| counts.count(state, symbol));
        }
        counts.smoothed()
    }

    pub fn edge(&self, from: State, code: Code) -> Edge {
        self.rows[from.index()][code.index()]
    }

    pub fn chance_of_ending(&self, state: State) -> f32 {
        self.rows[state.index()][END].weight
    }
}

struct Counts {
    rows: Vec<Successors>,
    contexts: Vec<Context>,
}

#[derive(Clone, Copy)]
struct Context {
    length: u8,
    /// The same letters less the first. It always has a lower number.
    shorter: State,
}

impl Counts {
    fn new() -> Self {
        let contexts = [0, 1].map(|length| Context { length, shorter: State::EMPTY });
        Self { rows: vec![Successors::default(); contexts.len()], contexts: contexts.into() }
    }

    /// Returns the next state. A shorter context counts only what is new to the longer one.
    fn count(&mut self, from: State, symbol: usize) -> State {
        let edge = &mut self.rows[from.index()][symbol];
        edge.weight += 1.0;
        if edge.weight > 1.0 {
            return edge.to;
        }
        let Context { length, shorter } = self.contexts[from.index()];
        let mut to = if from == State::EMPTY { from } else { self.count(shorter, symbol) };
        if symbol != END && length < MEMORY {
            self.contexts.push(Context { length: length + 1, shorter: to });
            to = State(self.rows.len() as u32);
            self.rows.push(Successors::default());
        }
        self.rows[from.index()][symbol].to = to;
        to
    }

    fn smoothed(self) -> Ngram {
        let mut rows = self.rows;
        let even = [Edge { weight: 1.0 / SYMBOLS as f32, to: State::EMPTY }; SYMBOLS];
        for (at, context) in self.contexts.iter().enumerate() {
            let shorter = if context.length == 0 { even } else { rows[context.shorter.index()] };
            rows[at] = interpolate(&rows[at], shorter);
        }
        Ngram { rows }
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
