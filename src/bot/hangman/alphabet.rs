//! The letters `a` to `z` as small numbers, and sets of them.

use crate::game::Letter;

pub const LETTERS: usize = 26;

const POPULARITY: [u8; LETTERS] =
    [60, 6, 9, 9, 70, 4, 5, 7, 35, 1, 3, 14, 9, 18, 35, 8, 1, 22, 28, 26, 14, 2, 3, 1, 4, 1];

/// One of the letters that the guesser knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u8);

impl Code {
    pub fn new(index: u8) -> Option<Self> {
        (usize::from(index) < LETTERS).then_some(Self(index))
    }

    pub fn of(letter: Letter) -> Option<Self> {
        let c = letter.lower();
        c.is_ascii_lowercase().then(|| Self(c as u8 - b'a'))
    }

    pub fn letter(self) -> Option<Letter> {
        Letter::new(char::from(b'a' + self.0))
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// How readily the letter comes to mind, whatever the board shows: vowels, then common ones.
    pub fn popularity(self) -> u8 {
        POPULARITY[self.index()]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    pub const ALL: Self = Self((1 << LETTERS) - 1);

    pub fn contains(self, code: Code) -> bool {
        self.0 & 1 << code.0 != 0
    }

    pub fn except(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In alphabetical order.
    pub fn iter(self) -> impl Iterator<Item = Code> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = rest.trailing_zeros() as u8;
            rest &= rest.checked_sub(1)?;
            Some(Code(first))
        })
    }

    /// The letter with the highest score, and the earliest in the alphabet among equals.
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
