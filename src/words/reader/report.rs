//! Tells the user how a file was read, so that a wrong guess can be seen and mended.

use std::fmt;

use super::{Entry, encoding::Encoding, entries::MAX_CLUE_CHARS, layout::Shape};
use crate::game::{Secret, SecretError};

/// The encoding and the layout that a file was taken to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    encoding: Encoding,
    shape: Shape,
    has_clues: bool,
    has_commas_in_words: bool,
}

impl Format {
    pub(super) fn new(encoding: Encoding, shape: Shape, entries: &[Entry]) -> Self {
        Self {
            encoding,
            shape,
            has_clues: entries.iter().any(|entry| entry.clue.is_some()),
            has_commas_in_words: entries.iter().any(|entry| entry.word.text().contains(',')),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, ", self.encoding)?;
        match self.shape {
            Shape::Runs(separator) => write!(f, "words split by {separator}")?,
            Shape::Table(separator, columns) if self.has_clues => {
                let is_clue_first = columns.clue.is_some_and(|clue| clue < columns.word);
                let order = if is_clue_first { "clue and word" } else { "word and clue" };
                write!(f, "{order} split by {separator}")?;
            }
            _ if self.has_clues => f.write_str("one entry a line, some with clues")?,
            _ => f.write_str("one entry a line")?,
        }
        if self.has_commas_in_words {
            f.write_str(", commas kept in phrases")?;
        }
        Ok(())
    }
}

/// A line that was left out, wholly or in part, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub(super) line: u32,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Title,
    ListName,
    Header,
    NoLetter,
    TooLong,
    Damaged,
    Repeats(u32),
    ClueCut,
}

impl From<SecretError> for Reason {
    fn from(error: SecretError) -> Self {
        match error {
            SecretError::NoLetter => Self::NoLetter,
            SecretError::TooLong => Self::TooLong,
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        match self.reason {
            Reason::Title => f.write_str("a title"),
            Reason::ListName => f.write_str("a title before the colon"),
            Reason::Header => f.write_str("a header row"),
            Reason::NoLetter => f.write_str("no letter in it"),
            Reason::TooLong => write!(f, "longer than {} characters", Secret::MAX_CHARS),
            Reason::Damaged => f.write_str("has damaged characters"),
            Reason::Repeats(first) if first == self.line => f.write_str("repeats one of its words"),
            Reason::Repeats(first) => write!(f, "repeats line {first}"),
            Reason::ClueCut => write!(f, "the clue was cut to {MAX_CLUE_CHARS} characters"),
        }
    }
}
