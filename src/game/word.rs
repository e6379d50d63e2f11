//! Letters and secrets: what can be guessed, and what matches what.

use std::{fmt, str::FromStr};

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::text::clean;

/// A key that can be guessed: lower case, and without its accent if Latin or Greek.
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
    /// The key for `c`, if it is a letter.
    pub fn new(c: char) -> Option<Self> {
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then(|| Self(c.to_ascii_lowercase()));
        }
        if !c.is_alphabetic() || c.is_numeric() || is_combining_mark(c) {
            return None;
        }
        let lower = c.to_lowercase().next().unwrap_or(c);
        let mut base = None;
        decompose_canonical(lower, |part| base = base.or(Some(part)));
        Some(Self(match base {
            Some('ς') => 'σ',
            Some(latin_or_greek @ ('a'..='\u{2af}' | '\u{370}'..='\u{3ff}')) => latin_or_greek,
            _ => lower,
        }))
    }

    /// The letters `a` to `z`.
    pub fn a_to_z() -> impl Iterator<Item = Self> {
        ('a'..='z').map(Self)
    }

    pub fn lower(self) -> char {
        self.0
    }

    pub fn upper(self) -> char {
        upper(self.0)
    }
}

impl FromStr for Letter {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        let text = clean(text);
        let mut tiles = tiles(&text);
        match (tiles.next(), tiles.next()) {
            (Some(tile), None) => key_of(tile).ok_or(LetterError::NotALetter),
            _ => Err(LetterError::NotOneCharacter),
        }
    }
}

/// Upper case only where that is one letter with the same key, so `ß` stays `ß`.
fn upper(c: char) -> char {
    let mut capitals = c.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) if Letter::new(capital) == Letter::new(c) => capital,
        _ => c,
    }
}

/// Splits text into characters, each with the combining marks that NFC left on it.
pub(crate) fn tiles(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut chars = rest.char_indices();
        chars.next()?;
        let next = chars.find(|&(_, c)| c.is_ascii() || !is_combining_mark(c));
        let (tile, tail) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        rest = tail;
        Some(tile)
    })
}

pub(super) fn key_of(tile: &str) -> Option<Letter> {
    tile.chars().next().and_then(Letter::new)
}

/// A word or phrase with at least one letter. Its `Debug` never shows it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Secret(Box<str>);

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
        let text = clean(text);
        if text.chars().count() > Self::MAX_CHARS {
            return Err(SecretError::TooLong);
        }
        if !text.chars().any(|c| Letter::new(c).is_some()) {
            return Err(SecretError::NoLetter);
        }
        // `İ` is the one letter whose lower case is longer, so it keeps its capital.
        let lower = if text.contains('İ') {
            let parts: Vec<_> = text.split('İ').map(str::to_lowercase).collect();
            parts.join("İ")
        } else {
            text.to_lowercase()
        };
        Ok(Self(if lower == text { lower } else { clean(&lower) }.into()))
    }

    /// The secret in lower case, with its own spelling.
    pub fn text(&self) -> &str {
        &self.0
    }

    /// The secret in upper case, letter for letter.
    pub fn upper(&self) -> String {
        self.0.chars().map(upper).collect()
    }

    /// The key of each letter, in order.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.0.chars().filter_map(Letter::new)
    }

    pub fn contains(&self, letter: Letter) -> bool {
        self.letters().any(|own| own == letter)
    }

    /// Whether both have the same letters, whatever their accents, spaces and punctuation.
    pub fn matches(&self, other: &Self) -> bool {
        self.letters().eq(other.letters())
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
