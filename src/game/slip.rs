//! Keys and words that were surely not meant as a guess, which a front end may turn away for free.

use unicode_script::{Script, UnicodeScript};

use super::word::{Letter, Secret};

/// None says more of the word than the guesser can see, and which scripts it is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// `typed` counts as `key`, which was tried.
    AnotherSpelling {
        typed: char,
        key: char,
    },
    OtherScript,
    /// One part of a Korean syllable.
    LoneJamo,
    /// Both are counts of letters, without spaces and punctuation.
    WrongLength {
        typed: usize,
        wanted: usize,
    },
    WordAlreadyTried,
}

impl Slip {
    pub(super) fn of_key(typed: char, secret: &Secret, guessed: &[Letter]) -> Option<Self> {
        let language = secret.language();
        let letter = Letter::under(typed, language)?;
        let script = keyboard_of(letter);
        let uses = |script| secret.letters().any(|own| keyboard_of(own) == script);
        if !uses(script) {
            let lone_jamo = script == Keyboard::Jamo && uses(Keyboard::Of(Script::Hangul));
            return Some(if lone_jamo { Self::LoneJamo } else { Self::OtherScript });
        }
        let tried = letter.found_among(guessed, language)?.lower();
        let key = language.upper(tried);
        (typed != tried && typed != key).then_some(Self::AnotherSpelling { typed, key })
    }

    pub(super) fn of_word(
        attempt: &Secret,
        secret: &Secret,
        wrong_words: &[Secret],
    ) -> Option<Self> {
        let [typed, wanted] = [attempt, secret].map(|word| word.letters().count());
        if wrong_words.iter().any(|wrong| attempt.matches(wrong)) {
            return Some(Self::WordAlreadyTried);
        }
        // The right word can have another length, as `STRASSE` has for `Straße`.
        (typed != wanted && !secret.matches(attempt)).then_some(Self::WrongLength { typed, wanted })
    }
}

/// As much of a letter's script as tells one keyboard from another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keyboard {
    Of(Script),
    Jamo,
}

fn keyboard_of(letter: Letter) -> Keyboard {
    match (letter.lower(), letter.lower().script()) {
        ('가'..='힣', hangul) => Keyboard::Of(hangul),
        (_, Script::Hangul) => Keyboard::Jamo,
        // Japanese mixes these, so telling them apart would tell on the word.
        ('ー', _) | (_, Script::Hiragana | Script::Katakana) => Keyboard::Of(Script::Han),
        (_, script) => Keyboard::Of(script),
    }
}
