//! What the reader hands back: the entries, the lines left out and its doubt, or a refusal.

use std::{io, path::PathBuf};

use thiserror::Error;

use super::layout::Layout;
use crate::game::{Language, Secret, text::clean};
use crate::words::Entry;

pub(super) const MAX_BYTES: usize = 128 << 20;
pub(super) const MAX_CLUE_CHARS: usize = 300;

#[derive(Debug)]
pub struct Reading {
    /// In file order, without duplicates, and never empty.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    /// The file's format, or the encoding of plain text.
    pub format: String,
    pub layout: Layout,
    pub language: Language,
    pub doubt: Option<Doubt>,
}

/// Why a list may have been misread, such as `line 1 may be a header` and `try --skip 1`.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("This list may be misread: {problem}; {remedy}")]
pub struct Doubt {
    pub problem: String,
    pub remedy: String,
}

pub(super) fn doubt(problem: &str, remedy: &str) -> Option<Doubt> {
    Some(Doubt { problem: problem.to_owned(), remedy: remedy.to_owned() })
}

#[derive(Debug, Error)]
#[error("the word list {} {cause}", clean(&file.to_string_lossy()))]
pub struct ReadError {
    pub(super) file: PathBuf,
    pub(super) cause: Cause,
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
        .1.as_ref().map_or(String::new(), |doubt| format!("; {}", doubt.remedy)))]
    NoWords(Skipped, Option<Doubt>),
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
