//! Why a file was refused.

use std::{io, path::Path};

use super::{Skipped, load::MAX_MIB};
use crate::game::text::clean;

/// A refusal, as one sentence that names the file and the cause.
#[derive(Debug, thiserror::Error)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("does not exist")]
    Missing,
    #[error("is a folder, not a file")]
    Folder,
    #[error("cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("is too large: the limit is {MAX_MIB} MiB")]
    TooLarge,
    #[error("is a binary file, not text")]
    Binary,
    #[error("is {0}; save it as plain text (.txt) or CSV")]
    Document(&'static str),
    #[error("is in an unknown text encoding; save it as UTF-8")]
    UnknownEncoding,
    #[error("is empty: it has no words")]
    Empty,
    #[error("has no words that can be played ({0})")]
    NoWords(Skipped),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::Missing,
            kind => Self::Unreadable(kind),
        }
    }
}
