//! Letters and secrets: what can be guessed, and what matches what.

use std::hash::{Hash, Hasher};
use std::{fmt, str::FromStr};

use unicode_normalization::char::is_combining_mark;

use super::language::Language;
use super::lettering::Lettering;
use super::text::is_joiner;

/// A key that can be guessed: lower case, and without its accent if Latin or Greek, unless the
/// word's language makes that a letter of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(char);

/// Why some text is not a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LetterError {
    #[error("a guess is exactly one character")]
    NotOneCharacter,
    #[error("that is not a letter")]
    NotALetter,
}

impl Letter {
    /// The key for `c`, if it is a letter, where no language is named.
    pub fn new(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then(|| Self(c.to_ascii_lowercase()));
        }
        Self::under(c, Lettering::default())
    }

    pub(crate) fn under(c: char, lettering: Lettering) -> Option<Self> {
        lettering.key(c).map(Self)
    }

    /// The key whose [`Self::lower`] is `c`, whichever rules made it.
    pub(crate) fn restore(c: char) -> Option<Self> {
        c.is_alphabetic().then_some(Self(c))
    }

    pub(super) fn read(text: &str, lettering: Lettering) -> Result<Self, LetterError> {
        let text = lettering.read(text);
        let mut tiles = tiles(&text);
        match (tiles.next(), tiles.next()) {
            (Some(tile), None) => key_of(tile, lettering).ok_or(LetterError::NotALetter),
            _ => Err(LetterError::NotOneCharacter),
        }
    }

    fn finds(self, own: Self, lettering: Lettering) -> bool {
        lettering.finds(self.0, own.0)
    }

    /// The first of `keys` that reveals this letter.
    pub(crate) fn found_among(self, keys: &[Self], lettering: Lettering) -> Option<Self> {
        keys.iter().copied().find(|key| key.finds(self, lettering))
    }

    /// The letters `a` to `z`.
    pub fn a_to_z() -> impl Iterator<Item = Self> {
        ('a'..='z').map(Self)
    }

    pub fn lower(self) -> char {
        self.0
    }

    pub fn upper(self) -> char {
        Lettering::default().upper(self.0)
    }
}

impl FromStr for Letter {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        Self::read(text, Lettering::default())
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

pub(super) fn key_of(tile: &str, lettering: Lettering) -> Option<Letter> {
    Letter::under(tile.chars().next()?, lettering)
}

/// A word or phrase with at least one letter. Its `Debug` never shows it.
#[derive(Clone, Eq)]
pub struct Secret {
    text: Box<str>,
    lettering: Lettering,
    /// A bit for each character that came as a capital. Case never makes two secrets differ.
    capitals: u64,
}

/// Why some text cannot be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SecretError {
    #[error("the secret word needs at least one letter")]
    NoLetter,
    #[error("the secret word can have at most {} characters", Secret::MAX_CHARS)]
    TooLong,
}

impl Secret {
    pub const MAX_CHARS: usize = 64;

    pub fn new(text: &str) -> Result<Self, SecretError> {
        Self::under(text, Lettering::default())
    }

    pub(crate) fn in_language(text: &str, language: Language) -> Result<Self, SecretError> {
        Self::under(text, Lettering::Of(language))
    }

    pub(crate) fn under(text: &str, lettering: Lettering) -> Result<Self, SecretError> {
        let text = lettering.read(text);
        if text.chars().count() > Self::MAX_CHARS {
            return Err(SecretError::TooLong);
        }
        if !text.chars().any(|c| lettering.key(c).is_some()) {
            return Err(SecretError::NoLetter);
        }
        let capitals =
            text.chars().rev().fold(0, |bits, c| bits << 1 | u64::from(c.is_uppercase()));
        Ok(Self { text: lettering.lower(text).into(), lettering, capitals })
    }

    /// The secret whose [`Self::text`] and [`Self::lettering`] these are.
    pub(crate) fn restore(text: &str, lettering: Lettering) -> Result<Self, SecretError> {
        match lettering {
            Lettering::Version1 => Self::under(text, lettering),
            _ => Ok(Self::new(text)?.or_under(lettering)),
        }
    }

    /// The same text under `lettering`, unless it has another language or an older version. It
    /// is in lower case by now, so typed text is better read with [`Self::under`].
    pub(crate) fn or_under(self, lettering: Lettering) -> Self {
        let gives_way = [Lettering::default(), Lettering::Of(lettering.language())];
        if gives_way.contains(&self.lettering) { Self { lettering, ..self } } else { self }
    }

    pub(crate) fn lettering(&self) -> Lettering {
        self.lettering
    }

    pub(crate) fn language(&self) -> Language {
        self.lettering.language()
    }

    /// Whether its language is named and is not English, or it has letters beyond plain A to Z.
    pub(crate) fn is_foreign(&self) -> bool {
        let beyond_a_to_z = |c: char| !c.is_ascii() && self.lettering.key(c).is_some();
        self.language().is_foreign() || self.text.contains(beyond_a_to_z)
    }

    /// The secret in lower case, with its own spelling.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The secret with the capitals that its list or its typist gave it.
    pub(crate) fn written(&self) -> String {
        let mut is_capital = (0..u64::BITS).map(|place| self.capitals >> place & 1 == 1);
        let cased = |c| if is_capital.next() == Some(true) { self.lettering.upper(c) } else { c };
        self.text.chars().map(cased).collect()
    }

    /// Where its capitals are, for a save to hand back to [`Self::with_capitals`].
    pub(crate) fn capitals(&self) -> u64 {
        self.capitals
    }

    pub(crate) fn with_capitals(self, capitals: u64) -> Self {
        Self { capitals, ..self }
    }

    /// The secret in upper case, letter for letter.
    pub fn upper(&self) -> String {
        self.text.chars().map(|c| self.lettering.upper(c)).collect()
    }

    /// The key of each letter, in order.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.text.chars().filter_map(|c| Letter::under(c, self.lettering))
    }

    pub fn contains(&self, letter: Letter) -> bool {
        self.letters().any(|own| letter.finds(own, self.lettering))
    }

    /// Whether guessing all of `keys` would reveal every letter.
    pub(crate) fn is_spelled_by(&self, keys: &[Letter]) -> bool {
        self.letters().all(|own| own.found_among(keys, self.lettering).is_some())
    }

    /// Whether `other` is this word, whatever its accents, spaces and punctuation. `ß`, `œ` and
    /// `æ` may be written out, while vowel signs and tone marks count.
    pub fn matches(&self, other: &Self) -> bool {
        self.lettering.essence(&self.text).eq(self.lettering.essence(&other.text))
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, self.lettering) == (&other.text, other.lettering)
    }
}

impl Hash for Secret {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.text, self.lettering).hash(state);
    }
}

impl FromStr for Secret {
    type Err = SecretError;

    fn from_str(text: &str) -> Result<Self, SecretError> {
        Self::new(text)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
