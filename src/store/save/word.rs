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
pub enum SavedGuess {
    Letter(char),
    Word(String),
    Clue,
    GiveUp,
}

impl SavedGuess {
    pub fn of(guess: &Guess) -> Self {
        match guess {
            Guess::Letter(letter) => Self::Letter(letter.lower()),
            Guess::Word(word) => Self::Word(word.text().to_owned()),
            Guess::Clue => Self::Clue,
            Guess::GiveUp => Self::GiveUp,
        }
    }

    /// `lettering` is that of the secret.
    pub fn load(&self, lettering: Lettering) -> Option<Guess> {
        Some(match self {
            Self::Letter(c) => Guess::Letter(Letter::restore(*c)?),
            Self::Word(word) => Guess::Word(Secret::restore(word, lettering).ok()?),
            Self::Clue => Guess::Clue,
            Self::GiveUp => Guess::GiveUp,
        })
    }
}

impl SavedWord {
    pub fn of(word: &Hangman) -> Self {
        let guesses = word.turns().iter().map(|turn| SavedGuess::of(&turn.guess));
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
        let secret = Secret::restore(&self.secret, lettering).ok()?.with_capitals(self.capitals);
        let guesses = self.guesses.iter().map(|guess| guess.load(lettering));
        Some((secret, guesses.collect::<Option<_>>()?))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    fn replayed(json: &str) -> Hangman {
        let (secret, guesses) = serde_json::from_str::<SavedWord>(json).unwrap().load().unwrap();
        let mut word = Hangman::new(secret, None, Rules::solo(10, false));
        for guess in guesses {
            word.guess(guess).unwrap();
        }
        word
    }

    #[test]
    fn a_word_keeps_its_version_of_the_rules_however_often_it_is_saved() {
        for (secret, lettering, key, misses) in [
            ("cœur", "fr", 'o', 1),
            ("cœur", "3:fr", 'o', 0),
            ("カメラ", "", 'か', 1),
            ("カメラ", "3:", 'か', 0),
        ] {
            let word = replayed(&format!(
                r#"{{"secret":"{secret}","lettering":"{lettering}","guesses":[{{"letter":"{key}"}}]}}"#
            ));
            assert_eq!(word.misses(), misses, "{secret} {lettering}");
            assert_eq!(replayed(&serde_json::to_string(&SavedWord::of(&word)).unwrap()), word);
        }
    }

    #[test]
    fn capitals_come_back() {
        let word = Hangman::new("New York".parse().unwrap(), None, Rules::solo(10, false));
        let saved = serde_json::to_string(&SavedWord::of(&word)).unwrap();
        assert_eq!(replayed(&saved).secret().written(), "New York");
        let saved = serde_json::to_string(&SavedEntry::of(&Entry::from(&word))).unwrap();
        let entry = serde_json::from_str::<SavedEntry>(&saved).unwrap().load().unwrap();
        assert_eq!(entry.word.written(), "New York");
    }
}
