//! New words made by changing how a known one ends.
//!
//! A word is a head and a tail of a few letters. `happy` beside `happiness` is evidence for a rule
//! that turns the tail `py` into `piness`, and so for `sloppiness`.

use std::cmp::Ordering;
use std::iter::from_fn;

use crate::bot::hangman::hash::{QuickMap, in_order};
use crate::bot::hangman::index::Index;
use crate::bot::hangman::pattern::Pattern;
use crate::bot::hangman::spelling::Spelling;
use crate::bot::hangman::weights::Weights;

/// Two words are related if they begin with this many of the same letters, or with all of one.
const SHARED: usize = 5;
/// Taken off a rule's count, so that one coincidence makes no rule.
const DISCOUNT: f32 = 1.5;
/// Added to a tail's count, so that a rare tail makes no confident rule.
const CAUTION: f32 = 5.0;
/// No rule counts for more than this rate: what nearly always applies is listed already.
const CEILING: f32 = 0.1;

/// A tail's number in alphabetical order.
type Tail = u32;

struct Rule {
    tail: Tail,
    weight: f32,
}

/// Both indexes are in order of tail, so that heads and rules can be paired in one pass.
pub struct Endings {
    heads: Index<Tail>,
    /// By the ending that takes the tail's place.
    rules: Index<Rule>,
}

impl Endings {
    /// Learns from words in alphabetical order.
    pub fn new(words: &[Spelling], tail_length: usize) -> Self {
        let mut by_tail: QuickMap<Spelling, Vec<usize>> = QuickMap::default();
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.len() > tail_length) {
            by_tail.entry(word.skip(word.len() - tail_length)).or_default().push(at);
        }
        let (mut heads, mut rules) = (Index::default(), Index::default());
        for (tail, (_, alike)) in (0..).zip(in_order(by_tail)) {
            let mut endings: QuickMap<Spelling, f32> = QuickMap::default();
            for &at in &alike {
                let head = words[at].take(words[at].len() - tail_length);
                heads.push(head, tail);
                for relative in relatives(words, at, head.len().max(SHARED)) {
                    *endings.entry(relative.skip(head.len())).or_default() += 1.0;
                }
            }
            endings.retain(|_, &mut count| count > DISCOUNT);
            for (ending, count) in in_order(endings) {
                let rate = (count - DISCOUNT) / (alike.len() as f32 + CAUTION);
                let weight = rate / (1.0 + rate / CEILING) / words.len() as f32;
                rules.push(ending, Rule { tail, weight });
            }
        }
        Self { heads, rules }
    }

    pub fn weights(&self, pattern: Pattern) -> Weights {
        let mut sum = Weights::default();
        for (front, back) in pattern.cuts() {
            let mut heads = self.heads.fitting(front).peekable();
            let mut rules = self.rules.fitting(back).peekable();
            while let (Some(&(_, &tail)), Some(&(_, rule))) = (heads.peek(), rules.peek()) {
                match tail.cmp(&rule.tail) {
                    Ordering::Less => _ = heads.next(),
                    Ordering::Greater => _ = rules.next(),
                    Ordering::Equal => {
                        let heads = from_fn(|| heads.next_if(|&(_, &own)| own == tail));
                        let heads: Weights = heads.map(|(letters, _)| (letters, 1.0)).collect();
                        let rules = from_fn(|| rules.next_if(|(_, rule)| rule.tail == tail));
                        let endings = rules.map(|(letters, rule)| (letters, rule.weight.into()));
                        sum = sum.or(&heads.then(&endings.collect()));
                    }
                }
            }
        }
        sum
    }
}

/// The other words that begin with the first `shared` letters of the word at `at`, or all of it.
fn relatives(words: &[Spelling], at: usize, shared: usize) -> impl Iterator<Item = &Spelling> {
    let start = words[at].take(shared);
    let related = move |other: &&Spelling| other.take(start.len()) == start;
    words[..at].iter().rev().take_while(related).chain(words[at + 1..].iter().take_while(related))
}
