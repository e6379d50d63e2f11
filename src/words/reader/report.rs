//! What the reader tells the user: a refusal, the lines left out, and its doubt.

use std::{io, path::Path};

use thiserror::Error;

use crate::game::{Secret, text::clean};

pub(super) const MAX_BYTES: usize = 128 << 20;
pub(super) const MAX_CLUE_CHARS: usize = 300;

/// A refusal, as one sentence that names the file and the cause.
#[derive(Debug, Error)]
#[error("the word list {file} {cause}")]
pub struct ReadError {
    file: String,
    cause: Cause,
}

impl ReadError {
    pub(super) fn new(path: &Path, cause: Cause) -> Self {
        Self { file: clean(&path.to_string_lossy()), cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Cause {
    #[error("does not exist")]
    Missing,
    #[error("is a folder, not a file")]
    Folder,
    #[error("cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("is too large: the limit is {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("is a binary file, not text")]
    Binary,
    #[error("is {0}; save it as plain text (.txt) or CSV")]
    Document(&'static str),
    #[error("cannot be read as {}: {}", .0, clean(.1))]
    Damaged(&'static str, String),
    #[error("is in an unknown text encoding; save it as UTF-8")]
    UnknownEncoding,
    #[error("is empty: it has no words")]
    Empty,
    #[error("has no words that can be played ({}){}", .0,
        .1.as_ref().map_or(String::new(), |doubt| format!(": {doubt}")))]
    NoWords(Skipped, Option<Doubt>),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            kind => Self::Unreadable(kind),
        }
    }
}

/// Why a list may have been misread.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{problem}; {remedy}")]
pub struct Doubt {
    /// Such as `line 1 may be a header`.
    pub problem: String,
    /// Such as `try --skip 1`.
    pub remedy: String,
}

impl Doubt {
    pub(super) fn new(problem: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { problem: problem.into(), remedy: remedy.into() }
    }

    /// Both parts as one sentence.
    pub fn notice(&self) -> String {
        format!("This list may be misread: {self}")
    }
}

/// A line that was left out, wholly or in part. Where a format has no lines, its rows are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("line {line}: {reason}")]
pub struct Skipped {
    pub(super) line: u32,
    pub(super) reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(super) enum Reason {
    #[error("a title")]
    Title,
    #[error("a title before the colon")]
    ListName,
    #[error("a header row")]
    Header,
    #[error("no letter in it")]
    NoLetter,
    #[error("longer than {} characters", Secret::MAX_CHARS)]
    TooLong,
    #[error("has damaged characters")]
    Damaged,
    #[error("repeats line {0}")]
    Repeats(u32),
    #[error("repeats one of its words")]
    RepeatsItself,
    #[error("the clue was cut to {MAX_CLUE_CHARS} characters")]
    ClueCut,
}
