//! One line of a list.

use crate::game::{Hangman, Language, Secret};

/// A word or phrase, with its clue if it has one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: Secret,
    pub clue: Option<Box<str>>,
}

impl Entry {
    /// Reads a `word<TAB>clue` line of an embedded file.
    pub(super) fn from_line(line: &str, language: Language) -> Option<Self> {
        let (word, clue) = line.split_once('\t')?;
        Some(Self { word: Secret::in_language(word, language).ok()?, clue: Some(clue.into()) })
    }
}

impl From<Secret> for Entry {
    fn from(word: Secret) -> Self {
        Self { word, clue: None }
    }
}

impl From<&Hangman> for Entry {
    fn from(word: &Hangman) -> Self {
        Self { word: word.secret().clone(), clue: word.clue().map(Into::into) }
    }
}
