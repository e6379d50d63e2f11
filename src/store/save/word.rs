//! The stored form of words and the guesses at them.

use serde::{Deserialize, Serialize};

use crate::game::{Guess, Hangman, Letter, Secret};
use crate::words::Entry;

#[derive(Serialize, Deserialize)]
pub struct SavedWord {
    secret: String,
    pub clue: Option<String>,
    guesses: Vec<SavedGuess>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedGuess {
    Letter(char),
    Word(String),
    Clue,
    GiveUp,
}

impl SavedWord {
    pub fn of(word: &Hangman) -> Self {
        let guesses = word.turns().iter().map(|turn| match &turn.guess {
            Guess::Letter(letter) => SavedGuess::Letter(letter.lower()),
            Guess::Word(word) => SavedGuess::Word(word.text().to_owned()),
            Guess::Clue => SavedGuess::Clue,
            Guess::GiveUp => SavedGuess::GiveUp,
        });
        Self {
            secret: word.secret().text().to_owned(),
            clue: word.clue().map(str::to_owned),
            guesses: guesses.collect(),
        }
    }

    /// The secret, and the guesses to replay at it.
    pub fn load(&self) -> Option<(Secret, Vec<Guess>)> {
        let guesses = self.guesses.iter().map(|guess| {
            Some(match guess {
                SavedGuess::Letter(c) => Guess::Letter(Letter::new(*c)?),
                SavedGuess::Word(word) => Guess::Word(word.parse().ok()?),
                SavedGuess::Clue => Guess::Clue,
                SavedGuess::GiveUp => Guess::GiveUp,
            })
        });
        Some((self.secret.parse().ok()?, guesses.collect::<Option<_>>()?))
    }
}

/// A word and its clue.
#[derive(Serialize, Deserialize)]
pub struct SavedEntry(String, Option<Box<str>>);

impl SavedEntry {
    pub fn of(entry: &Entry) -> Self {
        Self(entry.word.text().to_owned(), entry.clue.clone())
    }

    pub fn load(self) -> Option<Entry> {
        Some(Entry { word: self.0.parse().ok()?, clue: self.1 })
    }
}
