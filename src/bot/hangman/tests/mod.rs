mod levels;
mod parts;
mod review;

use std::sync::LazyLock;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::Guesser;
use crate::game::{Guess, Hangman, Language, Level, Rules, Secret, Status};
use crate::words::{Pack, Vocabulary, dictionary};

static ENGLISH: LazyLock<Guesser> =
    LazyLock::new(|| Guesser::new(language("en"), Vocabulary::English.words()));

fn language(code: &str) -> Language {
    code.parse().unwrap()
}

/// A guesser of English to which these words are equally likely.
fn knowing(words: &str) -> Guesser {
    knowing_in("en", words)
}

fn knowing_in(code: &str, words: &str) -> Guesser {
    Guesser::new(language(code), words.split(' ').map(|word| (word, 1.0)))
}

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

/// A word after these letters have been guessed.
fn after(secret: &str, letters: &str, tries: u16) -> Hangman {
    after_in(Language::default(), secret, letters, tries)
}

fn after_in(language: Language, secret: &str, letters: &str, tries: u16) -> Hangman {
    let secret = Secret::in_language(secret, language).unwrap();
    let mut word = Hangman::new(secret, Some("A clue"), Rules::solo(tries));
    for letter in letters.chars() {
        word.guess(Guess::Letter(word.read_letter(&letter.to_string()).unwrap())).unwrap();
    }
    word
}

fn finish(guesser: &Guesser, mut word: Hangman, level: Level, seed: u64) -> Hangman {
    let mut rng = rng(seed);
    while !word.is_over() {
        let decision = guesser.guess(&word.board(), level, &mut rng);
        word.guess(decision.map_or(Guess::GiveUp, |decision| Guess::Letter(decision.letter)))
            .unwrap();
    }
    word
}

/// At six misses, each word with a seed of its own.
fn percent_won<'a>(guesser: &Guesser, words: impl Iterator<Item = &'a str>, level: Level) -> f64 {
    let played = words
        .zip(0..)
        .map(|(word, seed)| finish(guesser, after_in(guesser.language, word, "", 6), level, seed));
    let won: Vec<_> = played.map(|word| word.status() == Status::Won).collect();
    100.0 * won.iter().filter(|&&won| won).count() as f64 / won.len() as f64
}
