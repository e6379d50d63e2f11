//! A word packed into one number. Learning compares and hashes millions of them at start-up.

use super::keys::{Code, Keys, Letters};
use crate::game::{Letter, Secret};

const BITS: usize = 5;
const FIRST: usize = u128::BITS as usize - BITS;
/// The lowest bit of each letter's place.
const EVERY_PLACE: u128 = {
    let spare_bits = FIRST % BITS;
    ((u128::MAX >> spare_bits) / ((1 << BITS) - 1)) << spare_bits
};

/// Letters from the highest bits down, the first key as 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spelling(u128);

impl Spelling {
    pub const MAX_LETTERS: usize = u128::BITS as usize / BITS;

    /// None unless the word is 1 to `MAX_LETTERS` of the keys.
    pub fn new(word: impl Iterator<Item = char>, keys: &Keys) -> Option<Self> {
        let mut packed = 0;
        for (at, c) in word.enumerate() {
            let code = keys.code(c).filter(|_| at < Self::MAX_LETTERS)?;
            packed |= (code.index() as u128 + 1) << (FIRST - BITS * at);
        }
        (packed != 0).then_some(Self(packed))
    }

    /// The secret's letters, without whatever divides them.
    pub fn of(secret: &Secret, keys: &Keys) -> Option<Self> {
        Self::new(secret.letters().map(Letter::lower), keys)
    }

    pub fn len(self) -> usize {
        (u128::BITS - self.0.trailing_zeros()).div_ceil(BITS as u32) as usize
    }

    pub fn codes(self) -> impl Iterator<Item = Code> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = (rest >> FIRST) as u8;
            rest <<= BITS;
            Code::new(first.checked_sub(1)?)
        })
    }

    pub fn letters(self) -> Letters {
        self.codes().collect()
    }

    /// One bit for each place that holds `code`: what a guess of it would reveal.
    pub fn places(self, code: Code) -> u128 {
        let unlike = self.0 ^ (EVERY_PLACE * (code.index() as u128 + 1));
        EVERY_PLACE & !(0..BITS).fold(0, |any, bit| any | unlike >> bit)
    }

    /// The first `count` letters and the rest. There must be more than `count`.
    pub fn split(self, count: usize) -> (Self, Self) {
        (Self(self.0 & !(u128::MAX >> (BITS * count))), Self(self.0 << (BITS * count)))
    }
}
