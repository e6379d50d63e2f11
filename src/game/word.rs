//! Letters and secrets: what can be guessed, and what matches what.

use std::hash::{Hash, Hasher};
use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use unicode_normalization::char::is_combining_mark;

use super::language::Language;
use super::text::is_joiner;

/// A key that can be guessed: lower case, and without its accent if Latin or Greek, unless the
/// word's language makes that a letter of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Letter(char);

/// Why some text is not a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterError {
    NotOneCharacter,
    NotALetter,
}

impl Letter {
    /// The key for `c`, if it is a letter, where no language is named.
    pub fn new(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then(|| Self(c.to_ascii_lowercase()));
        }
        Self::under(c, Language::default())
    }

    pub(crate) fn under(c: char, language: Language) -> Option<Self> {
        language.key(c).map(Self)
    }

    /// The key whose [`Self::lower`] is `c`, in whichever language.
    pub(crate) fn restore(c: char) -> Option<Self> {
        c.is_alphabetic().then_some(Self(c))
    }

    pub(super) fn read(text: &str, language: Language) -> Result<Self, LetterError> {
        let text = language.read(text);
        let mut tiles = tiles(&text);
        match (tiles.next(), tiles.next()) {
            (Some(tile), None) => key_of(tile, language).ok_or(LetterError::NotALetter),
            _ => Err(LetterError::NotOneCharacter),
        }
    }

    fn finds(self, own: Self, language: Language) -> bool {
        language.finds(self.0, own.0)
    }

    /// The first of `keys` that reveals this letter.
    pub(crate) fn found_among(self, keys: &[Self], language: Language) -> Option<Self> {
        keys.iter().copied().find(|key| key.finds(self, language))
    }

    /// The letters `a` to `z`.
    pub fn a_to_z() -> impl Iterator<Item = Self> {
        ('a'..='z').map(Self)
    }

    pub fn lower(self) -> char {
        self.0
    }

    pub fn upper(self) -> char {
        Language::default().upper(self.0)
    }
}

impl FromStr for Letter {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        Self::read(text, Language::default())
    }
}

/// Splits text into characters, each with the combining marks that NFC left on it and any joiner.
pub(crate) fn tiles(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut chars = rest.char_indices();
        chars.next()?;
        let next = chars.find(|&(_, c)| c.is_ascii() || !(is_combining_mark(c) || is_joiner(c)));
        let (tile, tail) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        rest = tail;
        Some(tile)
    })
}

pub(super) fn key_of(tile: &str, language: Language) -> Option<Letter> {
    Letter::under(tile.chars().next()?, language)
}

/// A word or phrase with at least one letter. Its `Debug` never shows it.
#[derive(Clone, Eq)]
pub struct Secret {
    text: Box<str>,
    language: Language,
    /// A bit for each character that came as a capital. Case never makes two secrets differ.
    capitals: u64,
}

/// Why some text cannot be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretError {
    NoLetter,
    TooLong,
}

impl Secret {
    pub const MAX_CHARS: usize = 64;

    pub fn new(text: &str) -> Result<Self, SecretError> {
        Self::in_language(text, Language::default())
    }

    pub(crate) fn in_language(text: &str, language: Language) -> Result<Self, SecretError> {
        let text = language.read(text);
        if text.chars().count() > Self::MAX_CHARS {
            return Err(SecretError::TooLong);
        }
        if !text.chars().any(|c| language.key(c).is_some()) {
            return Err(SecretError::NoLetter);
        }
        let capitals =
            text.chars().rev().fold(0, |bits, c| bits << 1 | u64::from(c.is_uppercase()));
        Ok(Self { text: language.lower(text).into(), language, capitals })
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// Whether its language is named and is not English, or it has letters beyond plain A to Z.
    pub(crate) fn is_foreign(&self) -> bool {
        let beyond_a_to_z = |c: char| !c.is_ascii() && self.language.key(c).is_some();
        self.language().is_foreign() || self.text.contains(beyond_a_to_z)
    }

    /// The secret in lower case, with its own spelling.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The secret with the capitals that its list or its typist gave it.
    pub(crate) fn written(&self) -> String {
        let mut is_capital = (0..u64::BITS).map(|place| self.capitals >> place & 1 == 1);
        let cased = |c| if is_capital.next() == Some(true) { self.language.upper(c) } else { c };
        self.text.chars().map(cased).collect()
    }

    /// The secret in upper case, letter for letter.
    pub fn upper(&self) -> String {
        self.text.chars().map(|c| self.language.upper(c)).collect()
    }

    /// The key of each letter, in order.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.text.chars().filter_map(|c| Letter::under(c, self.language))
    }

    pub fn contains(&self, letter: Letter) -> bool {
        self.letters().any(|own| letter.finds(own, self.language))
    }

    /// Whether guessing all of `keys` would reveal every letter.
    pub(crate) fn is_spelled_by(&self, keys: &[Letter]) -> bool {
        self.letters().all(|own| own.found_among(keys, self.language).is_some())
    }

    /// Whether `other` is this word, whatever its accents, spaces and punctuation. `ß`, `œ` and
    /// `æ` may be written out, while vowel signs and tone marks count.
    pub fn matches(&self, other: &Self) -> bool {
        self.language.essence(&self.text).eq(self.language.essence(&other.text))
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.language) == (&other.text, other.language)
    }
}

impl Hash for Secret {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.text, self.language).hash(state);
    }
}

impl FromStr for Secret {
    type Err = SecretError;

    fn from_str(text: &str) -> Result<Self, SecretError> {
        Self::new(text)
    }
}

/// It is stored as it was written, with its language.
impl Serialize for Secret {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.written(), self.language).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Secret {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let (written, language) = <(String, Language)>::deserialize(from)?;
        Self::in_language(&written, language).map_err(|_| Error::custom("no secret"))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
