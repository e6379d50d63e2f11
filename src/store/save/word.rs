//! The stored form of words and the guesses at them.

use serde::{Deserialize, Serialize};

use crate::game::{Guess, Hangman, Language, Letter, Lettering, Secret};
use crate::words::Entry;

/// Nothing for version 1 of the rules. For version 2, a language's code, which is empty if none
/// was named. For version 3, that code after [`VERSION_3`].
#[derive(Default, Serialize, Deserialize)]
pub struct SavedLettering(Option<String>);

const VERSION_3: &str = "3:";

impl SavedLettering {
    pub fn of(lettering: Lettering) -> Self {
        Self(match lettering {
            Lettering::Version1 => None,
            Lettering::Version2(language) => Some(language.to_string()),
            Lettering::Of(language) => Some(format!("{VERSION_3}{language}")),
        })
    }

    pub fn load(&self) -> Option<Lettering> {
        let Some(text) = self.0.as_deref() else { return Some(Lettering::Version1) };
        match text.strip_prefix(VERSION_3) {
            Some(code) => Language::restore(code).ok().map(Lettering::Of),
            None => Language::restore(text).ok().map(Lettering::Version2),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedWord {
    secret: String,
    #[serde(default)]
    lettering: SavedLettering,
    #[serde(default)]
    capitals: u64,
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
            capitals: word.secret().capitals(),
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
        Some((secret(&self.secret)?.with_capitals(self.capitals), guesses.collect::<Option<_>>()?))
    }
}

/// A word, its clue, its lettering and its capitals.
#[derive(Serialize, Deserialize)]
pub struct SavedEntry(
    String,
    Option<Box<str>>,
    #[serde(default)] SavedLettering,
    #[serde(default)] u64,
);

impl SavedEntry {
    pub fn of(entry: &Entry) -> Self {
        Self(
            entry.word.text().to_owned(),
            entry.clue.clone(),
            SavedLettering::of(entry.word.lettering()),
            entry.word.capitals(),
        )
    }

    pub fn load(self) -> Option<Entry> {
        let Self(text, clue, lettering, capitals) = self;
        let word = Secret::restore(&text, lettering.load()?).ok()?.with_capitals(capitals);
        Some(Entry { word, clue })
    }
}
