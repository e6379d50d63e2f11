//! Carries the guesses at a word over to today's rules of letters.

use super::saves::{OldGuess, OldWord};
use crate::game::{Guess, Hangman, Letter, Secret, Status, Verdict};

impl OldGuess {
    pub fn at(&self, secret: &Secret) -> Option<Guess> {
        Some(match self {
            Self::Letter(letter) => Guess::Letter(*letter),
            Self::Word(text) => Guess::Word(Secret::in_language(text, secret.language()).ok()?),
            Self::Clue => Guess::Clue,
            Self::GiveUp => Guess::GiveUp,
        })
    }
}

impl OldWord {
    /// The guesses to make at `word`, which is this one untouched. Under older rules, a word that
    /// is known to be finished ends as it did. Any other may gain letters and tries, never lose them.
    pub fn guesses_at(&self, mut word: Hangman, is_finished: bool) -> Vec<Guess> {
        let secret = word.secret().clone();
        if self.entry.lettering.is_todays() {
            return self.guesses.iter().filter_map(|old| old.at(&secret)).collect();
        }
        let is_lost = is_finished && !self.ends_with_a_hit(&secret);
        let wrong_ending = is_finished.then_some(if is_lost { Status::Won } else { Status::Lost });
        for (turn, old) in self.guesses.iter().enumerate() {
            let is_new = !self.guesses[..turn].contains(old);
            for guess in self.reread(old, &secret) {
                let mut after = word.clone();
                let Ok(verdict) = after.guess(guess) else { continue };
                // Two keys may have become one, as a Hebrew letter and its final form have.
                let is_now_a_repeat = is_new && matches!(verdict, Verdict::Repeat { .. });
                if !is_now_a_repeat && Some(after.status()) != wrong_ending {
                    word = after;
                }
            }
        }
        let last = if is_lost { Guess::GiveUp } else { Guess::Word(secret) };
        let last = (is_finished && !word.is_over()).then_some(last);
        word.turns().iter().map(|turn| turn.guess.clone()).chain(last).collect()
    }

    /// Whether the last guess was right, which tells how a finished word ended.
    fn ends_with_a_hit(&self, secret: &Secret) -> bool {
        let Some((last, earlier)) = self.guesses.split_last() else { return false };
        let is_right = |guess: &Guess| match guess {
            Guess::Letter(letter) => secret.letters().any(|own| own == *letter),
            Guess::Word(word) => secret.matches(word),
            Guess::Clue | Guess::GiveUp => false,
        };
        !earlier.contains(last) && self.reread(last, secret).first().is_some_and(is_right)
    }

    /// What a guess under older rules amounts to today.
    fn reread(&self, old: &OldGuess, secret: &Secret) -> Vec<Guess> {
        let is_release_1_0 = self.entry.lettering.0.is_none();
        match old.at(secret) {
            // It took a whole word for right by its letters alone, without vowel signs.
            Some(Guess::Word(word)) if is_release_1_0 && word.letters().eq(secret.letters()) => {
                vec![Guess::Word(secret.clone())]
            }
            // A ligature is now its letters, which are one miss if the word lacks any.
            Some(Guess::Letter(old)) => {
                let keys = Secret::in_language(&old.lower().to_string(), secret.language());
                let keys: Vec<Letter> = keys.iter().flat_map(Secret::letters).collect();
                let miss = keys.iter().find(|&&key| !secret.contains(key));
                miss.map_or(keys.clone(), |&miss| vec![miss])
                    .into_iter()
                    .map(Guess::Letter)
                    .collect()
            }
            other => Vec::from_iter(other),
        }
    }
}
