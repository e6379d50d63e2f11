//! The stored form of words and the guesses at them.

use serde::{Deserialize, Serialize};

use crate::game::{Guess, Hangman, Letter, Lettering, Secret};
use crate::words::Entry;

/// A language's code, which is empty if none was named. Data format 1 has nothing here.
#[derive(Default, Serialize, Deserialize)]
pub struct SavedLettering(Option<String>);

impl SavedLettering {
    pub fn of(lettering: Lettering) -> Self {
        Self((lettering != Lettering::Version1).then(|| lettering.language().to_string()))
    }

    pub fn load(&self) -> Option<Lettering> {
        match self.0.as_deref() {
            None => Some(Lettering::Version1),
            Some("") => Some(Lettering::default()),
            Some(code) => code.parse().ok().map(Lettering::Of),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedWord {
    secret: String,
    #[serde(default)]
    lettering: SavedLettering,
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
            lettering: SavedLettering::of(word.secret().lettering()),
            clue: word.clue().map(str::to_owned),
            guesses: guesses.collect(),
        }
    }

    /// The secret, and the guesses to replay at it.
    pub fn load(&self) -> Option<(Secret, Vec<Guess>)> {
        let lettering = self.lettering.load()?;
        let secret = |text| Secret::restore(text, lettering).ok();
        let guesses = self.guesses.iter().map(|guess| {
            Some(match guess {
                SavedGuess::Letter(c) => Guess::Letter(Letter::restore(*c)?),
                SavedGuess::Word(word) => Guess::Word(secret(word)?),
                SavedGuess::Clue => Guess::Clue,
                SavedGuess::GiveUp => Guess::GiveUp,
            })
        });
        Some((secret(&self.secret)?, guesses.collect::<Option<_>>()?))
    }
}

/// A word, its clue and its lettering.
#[derive(Serialize, Deserialize)]
pub struct SavedEntry(String, Option<Box<str>>, #[serde(default)] SavedLettering);

impl SavedEntry {
    pub fn of(entry: &Entry) -> Self {
        Self(
            entry.word.text().to_owned(),
            entry.clue.clone(),
            SavedLettering::of(entry.word.lettering()),
        )
    }

    pub fn load(self) -> Option<Entry> {
        Some(Entry { word: Secret::restore(&self.0, self.2.load()?).ok()?, clue: self.1 })
    }
}
