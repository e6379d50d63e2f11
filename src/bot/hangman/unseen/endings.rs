//! New words made by changing how a known one ends.
//!
//! A word is a head and a tail of a few letters. `happy` beside `happiness` is evidence for a rule
//! that turns the tail `py` into `piness`, and so for `sloppiness`.

use crate::bot::hangman::alphabet::{Code, Spelling};
use crate::bot::hangman::hash::QuickMap;
use crate::bot::hangman::index::Index;
use crate::bot::hangman::pattern::Pattern;
use crate::bot::hangman::tally::Tally;

/// Two words are related if they begin with this many of the same letters, or with all of one.
const SHARED: usize = 5;
/// Taken off a rule's count, so that one coincidence makes no rule.
const DISCOUNT: f32 = 1.5;
/// Added to a tail's count, so that a rare tail makes no confident rule.
const CAUTION: f32 = 5.0;
/// No rule counts for more than this rate: what nearly always applies is listed already.
const CEILING: f32 = 0.1;

/// Tails are numbered in the order met. There are at most 26³.
type Tail = u16;

struct Rule {
    tail: Tail,
    weight: f32,
}

pub struct Endings {
    heads: Index<Tail>,
    /// By the ending that takes the tail's place.
    rules: Index<Rule>,
    tails: usize,
}

impl Endings {
    /// Learns from words in alphabetical order.
    pub fn new(words: &[Spelling], tail_length: usize) -> Self {
        // Each tail's number, and how many words have it.
        let mut numbers: QuickMap<&[Code], Tail> = QuickMap::default();
        let mut uses: Vec<f32> = Vec::new();
        let mut changes: QuickMap<(Tail, &[Code]), f32> = QuickMap::default();
        let mut heads = Vec::new();
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.len() > tail_length) {
            let (head, tail) = word.split_at(word.len() - tail_length);
            let tail = *numbers.entry(tail).or_insert_with(|| {
                uses.push(0.0);
                (uses.len() - 1) as Tail
            });
            uses[usize::from(tail)] += 1.0;
            heads.push((head, tail));
            for relative in relatives(words, at, head.len().max(SHARED).min(word.len())) {
                *changes.entry((tail, &relative[head.len()..])).or_default() += 1.0;
            }
        }
        let mut changes: Vec<_> =
            changes.into_iter().filter(|&(_, count)| count > DISCOUNT).collect();
        changes.sort_unstable_by_key(|&(change, _)| change);
        let rules = changes.into_iter().map(|((tail, ending), count)| {
            let rate = (count - DISCOUNT) / (uses[usize::from(tail)] + CAUTION);
            (ending, Rule { tail, weight: rate / (1.0 + rate / CEILING) / words.len() as f32 })
        });
        Self { heads: heads.into_iter().collect(), rules: rules.collect(), tails: uses.len() }
    }

    pub fn tally(&self, pattern: Pattern) -> Tally {
        pattern.cuts().fold(Tally::default(), |sum, (front, back)| self.add_cut(sum, front, back))
    }

    /// Adds the heads that fit `front`, each with those endings for its tail that fit `back`.
    fn add_cut(&self, sum: Tally, front: Pattern, back: Pattern) -> Tally {
        let mut heads = self.heads.fitting(front).peekable();
        if heads.peek().is_none() {
            return sum;
        }
        let mut group_of: Vec<Option<u16>> = vec![None; self.tails];
        let mut groups: Vec<Group> = Vec::new();
        for (letters, &tail) in heads {
            let group = *group_of[usize::from(tail)].get_or_insert_with(|| {
                groups.push(Group::default());
                (groups.len() - 1) as u16
            });
            groups[usize::from(group)].heads.count(letters, 1.0);
        }
        for (letters, rule) in self.rules.fitting(back) {
            if let Some(group) = group_of[usize::from(rule.tail)] {
                groups[usize::from(group)].endings.count(letters, rule.weight.into());
            }
        }
        let whole = groups.iter().filter(|group| group.endings.total() > 0.0);
        whole.fold(sum, |sum, group| sum.or(&group.heads.then(&group.endings)))
    }
}

/// The heads and endings that have one tail in common.
#[derive(Default)]
struct Group {
    heads: Tally,
    endings: Tally,
}

/// The other words that begin with the first `shared` letters of the word at `at`.
fn relatives(words: &[Spelling], at: usize, shared: usize) -> impl Iterator<Item = &Spelling> {
    let related = move |other: &&Spelling| other.starts_with(&words[at][..shared]);
    words[..at].iter().rev().take_while(related).chain(words[at + 1..].iter().take_while(related))
}
