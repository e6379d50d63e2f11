//! A Kneser-Ney model of the next letter, laid out as a state machine.

use std::sync::OnceLock;

use crate::bot::hangman::keys::{Code, LETTERS};
use crate::bot::hangman::lexicon::Lexicon;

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
    /// A count or a chance.
    pub weight: f32,
    pub to: State,
}

type Successors = [Edge; SYMBOLS];

pub struct Ngram {
    contexts: Vec<Context>,
}

#[derive(Default)]
struct Context {
    length: u8,
    /// The same letters less the first.
    shorter: State,
    /// One bit for each symbol that has followed.
    seen: u32,
    /// The counts of those symbols, in order.
    counts: Vec<Edge>,
    /// Worked out when first needed, since a game visits few of the states.
    chances: OnceLock<Box<Successors>>,
}

impl Context {
    /// The symbol's place in `counts`, or else the place where it belongs.
    fn find(&self, symbol: usize) -> Result<usize, usize> {
        let at = (self.seen & ((1 << symbol) - 1)).count_ones() as usize;
        if self.seen & 1 << symbol != 0 { Ok(at) } else { Err(at) }
    }
}

impl Ngram {
    pub fn new(known: &Lexicon) -> Self {
        let start = Context { length: 1, ..Context::default() };
        let mut ngram = Self { contexts: vec![Context::default(), start] };
        for word in known.words() {
            let letters = word.spelling.codes();
            let last = letters.fold(State::START, |state, code| ngram.count(state, code.index()));
            ngram.count(last, END);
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
        let context = &mut self.contexts[from.index()];
        let at = match context.find(symbol) {
            Ok(at) => {
                let edge = &mut context.counts[at];
                edge.weight += 1.0;
                return edge.to;
            }
            Err(at) => at,
        };
        context.seen |= 1 << symbol;
        let Context { length, shorter, .. } = *context;
        let mut to = if from == State::EMPTY { from } else { self.count(shorter, symbol) };
        if symbol != END && length < MEMORY {
            let shorter = std::mem::replace(&mut to, State(self.contexts.len() as u32));
            self.contexts.push(Context { length: length + 1, shorter, ..Context::default() });
        }
        self.contexts[from.index()].counts.insert(at, Edge { weight: 1.0, to });
        to
    }

    fn chances(&self, state: State) -> &Successors {
        let context = &self.contexts[state.index()];
        context.chances.get_or_init(|| {
            let even = [Edge { weight: 1.0 / SYMBOLS as f32, to: State::EMPTY }; SYMBOLS];
            let shorter = if context.length == 0 { even } else { *self.chances(context.shorter) };
            Box::new(interpolate(context, shorter))
        })
    }
}

fn interpolate(context: &Context, mut shorter: Successors) -> Successors {
    let discount = |count: f32| DISCOUNT + DISCOUNT_GROWTH * (count.sqrt() - 1.0);
    let (total, spare) = context.counts.iter().fold((1.0, 1.0), |(total, spare), edge| {
        (total + edge.weight, spare + discount(edge.weight))
    });
    shorter.iter_mut().for_each(|edge| edge.weight *= spare / total);
    for (symbol, edge) in (0..SYMBOLS).filter(|&it| context.find(it).is_ok()).zip(&context.counts) {
        shorter[symbol].weight += (edge.weight - discount(edge.weight)) / total;
        shorter[symbol].to = edge.to;
    }
    shorter
}
