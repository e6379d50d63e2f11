//! A language's keys as small numbers, and sets of them.

use crate::game::{Board, Letter};

/// Room for the keys of German, which has the most.
pub const LETTERS: usize = 30;

/// The keys that a guesser can press.
pub struct Keys {
    letters: Vec<Letter>,
    /// By character. Learning looks up millions of them, for which a map is too slow.
    codes: Vec<Option<Code>>,
}

impl Keys {
    pub fn new(keys: impl IntoIterator<Item = char>) -> Self {
        let letters: Vec<_> = keys.into_iter().filter_map(Letter::restore).take(LETTERS).collect();
        let last = letters.iter().map(|letter| letter.lower()).max().unwrap_or_default();
        let place = |key| letters.iter().position(|letter| letter.lower() == key);
        let codes = ('\0'..=last).map(|key| Code::new(place(key)? as u8)).collect();
        Self { letters, codes }
    }

    pub fn code(&self, key: char) -> Option<Code> {
        *self.codes.get(key as usize)?
    }

    pub fn letter(&self, code: Code) -> Option<Letter> {
        self.letters.get(code.index()).copied()
    }

    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    /// Those of `letters` that are keys.
    pub fn among(&self, letters: impl IntoIterator<Item = Letter>) -> Letters {
        letters.into_iter().filter_map(|letter| self.code(letter.lower())).collect()
    }

    pub fn untried(&self, board: &Board) -> Letters {
        self.among(self.letters.iter().copied().filter(|key| !board.guessed().contains(key)))
    }
}

/// A key's place among the [`Keys`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u8);

impl Code {
    pub fn new(index: u8) -> Option<Self> {
        (usize::from(index) < LETTERS).then_some(Self(index))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    pub fn contains(self, code: Code) -> bool {
        self.0 & 1 << code.0 != 0
    }

    pub fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In the order of the keys.
    pub fn iter(self) -> impl Iterator<Item = Code> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = rest.trailing_zeros() as u8;
            rest &= rest.checked_sub(1)?;
            Some(Code(first))
        })
    }

    /// The letter with the highest score, and the earliest among equals.
    pub fn best_by<S: PartialOrd>(self, mut score: impl FnMut(Code) -> S) -> Option<Code> {
        let scored = self.iter().map(|code| (code, score(code)));
        scored.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(code, _)| code)
    }

    /// From the highest score down.
    pub fn ranked_by(mut self, score: impl Fn(Code) -> f64) -> impl Iterator<Item = Code> {
        std::iter::from_fn(move || {
            let best = self.best_by(&score)?;
            self = self.except(best.into());
            Some(best)
        })
    }
}

impl From<Code> for Letters {
    fn from(code: Code) -> Self {
        Self(1 << code.0)
    }
}

impl FromIterator<Code> for Letters {
    fn from_iter<I: IntoIterator<Item = Code>>(codes: I) -> Self {
        Self(codes.into_iter().fold(0, |set, code| set | 1 << code.0))
    }
}
