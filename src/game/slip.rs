//! Keys and words that were surely not meant as a guess, which a front end may turn away for free.

use super::word::{Letter, Secret};

/// Its `Display` is the hint. None says more of the word than which scripts it is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Slip {
    #[error("{typed} counts as {key}, which you have tried")]
    AnotherSpelling { typed: char, key: char },
    #[error("this word is not written in that alphabet; check your keyboard's language")]
    OtherScript,
    #[error("type a whole Korean syllable, not one part of it")]
    LoneJamo,
}

impl Slip {
    pub(super) fn of(typed: char, secret: &Secret, guessed: &[Letter]) -> Option<Self> {
        let lettering = secret.lettering();
        let letter = Letter::under(typed, lettering)?;
        let script = Script::of(letter);
        let uses = |script| secret.letters().any(|own| Script::of(own) == script);
        if !uses(script) {
            let lone_jamo = script == Script::Jamo && uses(Script::Hangul);
            return Some(if lone_jamo { Self::LoneJamo } else { Self::OtherScript });
        }
        let tried = letter.found_among(guessed, lettering)?.lower();
        let key = lettering.upper(tried);
        (typed != tried && typed != key).then_some(Self::AnotherSpelling { typed, key })
    }
}

/// A whole-word guess that the guesser could have seen to be wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordSlip {
    /// Both are counts of letters, without spaces and punctuation.
    WrongLength {
        typed: usize,
        wanted: usize,
    },
    AlreadyTried,
}

impl WordSlip {
    pub(super) fn of(attempt: &Secret, secret: &Secret, wrong_words: &[Secret]) -> Option<Self> {
        let [typed, wanted] = [attempt, secret].map(|word| word.letters().count());
        if wrong_words.iter().any(|wrong| attempt.matches(wrong)) {
            return Some(Self::AlreadyTried);
        }
        // The right word can have another length, as `STRASSE` has for `Straße`.
        (typed != wanted && !secret.matches(attempt)).then_some(Self::WrongLength { typed, wanted })
    }
}

/// As much of a letter's script as tells one keyboard from another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Latin,
    Greek,
    Cyrillic,
    Armenian,
    Hebrew,
    Arabic,
    /// From Devanagari to Lao, each script has 128 code points to itself.
    Brahmic(u32),
    Georgian,
    Hangul,
    Jamo,
    /// Japanese mixes these, so telling them apart would tell on the word.
    HanOrKana,
    Other,
}

impl Script {
    fn of(letter: Letter) -> Self {
        match u32::from(letter.lower()) {
            0..0x370 | 0x1d00..0x1f00 | 0x2c60..0x2c80 | 0xa720..0xa800 => Self::Latin,
            0x370..0x400 | 0x1f00..0x2000 => Self::Greek,
            0x400..0x530 | 0xa640..0xa6a0 => Self::Cyrillic,
            0x530..0x590 => Self::Armenian,
            0x590..0x600 => Self::Hebrew,
            0x600..0x700 | 0x750..0x780 | 0x870..0x900 => Self::Arabic,
            point @ 0x900..0xf00 => Self::Brahmic(point / 128),
            0x10a0..0x1100 => Self::Georgian,
            0x1100..0x1200 | 0x3130..0x3190 => Self::Jamo,
            0xac00..0xd7b0 => Self::Hangul,
            0x3000..0xa000 | 0xf900..0xfb00 | 0x2_0000.. => Self::HanOrKana,
            _ => Self::Other,
        }
    }
}
