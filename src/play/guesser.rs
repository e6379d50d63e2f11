//! The Hangman guessers, each of which is taught its language the first time it is needed.

use std::sync::OnceLock;
use std::thread;

use rand::{SeedableRng, rngs::ChaCha8Rng};
use strum::EnumCount;

use super::Setup;
use crate::bot::hangman::{Guesser, Review};
use crate::game::{Board, Guess, Hangman, Language, Letter, Level, Rules, Secret};
use crate::words::{Pack, Vocabulary, WordList, dictionary};

/// What a pack's entry adds to the weight of its words, which puts them among the likeliest.
const PACK_ENTRY: f32 = 2000.0;

static GUESSERS: [OnceLock<Guesser>; Vocabulary::COUNT] =
    [const { OnceLock::new() }; Vocabulary::COUNT];

/// A word in a language that the computer does not know is guessed as if it were English.
fn vocabulary(language: Language) -> Vocabulary {
    Vocabulary::of(language).unwrap_or(Vocabulary::English)
}

fn guesser(language: Language) -> &'static Guesser {
    let vocabulary = vocabulary(language);
    GUESSERS[vocabulary as usize].get_or_init(|| {
        let language = vocabulary.language();
        let from_packs = pack_words(language);
        let mut words: Vec<(&str, f32)> = vocabulary.words().collect();
        words.extend(from_packs.iter().map(|(word, weight)| (word.as_str(), *weight)));
        Guesser::new(language, words)
    })
}

/// Teaches the computer a game's language on a thread, so that its first guess need not wait.
pub fn warm_up(setup: &Setup) {
    let language = setup.words.language;
    if setup.computer().is_some() && setup.has_words() {
        // With no thread to be had, it learns when it is first asked.
        thread::Builder::new().spawn(move || guesser(language)).ok();
    }
}

/// Each word of the packs as its keys. The words of a phrase share its weight.
fn pack_words(language: Language) -> Vec<(String, f32)> {
    let mut weighed = Vec::new();
    for entry in Pack::words_in(language) {
        let words: Vec<_> = entry.split(|c: char| !c.is_alphabetic()).collect();
        let share = PACK_ENTRY / words.len() as f32;
        let words = words.iter().filter_map(|word| Secret::in_language(word, language).ok());
        weighed.extend(words.map(|word| (word.letters().map(Letter::lower).collect(), share)));
    }
    weighed
}

/// Whether the computer has a key for every letter of the secret.
pub(super) fn can_spell(secret: &Secret) -> bool {
    let keys = vocabulary(secret.language()).language().keys();
    secret.is_spelled_by(&Vec::from_iter(keys.filter_map(Letter::restore)))
}

/// The computer's guess, and how many of the words it knows still fit.
pub(super) fn think(board: &Board, level: Level, rng: &mut ChaCha8Rng) -> (Guess, usize) {
    match guesser(board.language()).guess(board, level, rng) {
        Some(decision) => (Guess::Letter(decision.letter), decision.fitting),
        None => (Guess::GiveUp, 0),
    }
}

/// Lets the hard guesser play a word to its end.
pub fn solve(secret: Secret, tries: u16) -> Hangman {
    let mut word = Hangman::new(secret, None, Rules::solo(tries));
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    while !word.is_over() && word.guess(think(&word.board(), Level::Hard, &mut rng).0).is_ok() {}
    word
}

/// `category` is the one that the guesser was shown. It is slow, so give it a thread.
pub fn review(word: &Hangman, category: Option<Pack>) -> Review {
    let language = word.secret().language();
    let category = category.map(|pack| WordList::of_packs(&[pack]));
    let category = Vec::from_iter(category.iter().flat_map(WordList::words));
    guesser(language).review(word, &Vec::from_iter(dictionary::fit_to_show(language)), &category)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::game::Status;

    #[test]
    fn a_review_knows_the_packs_and_shows_only_checked_words_of_its_language() {
        let spanish = "es".parse().unwrap();
        let checked: Vec<_> = Pack::words_in(spanish).collect();
        for entry in checked.iter().step_by(10) {
            let review = review(&solve(Secret::in_language(entry, spanish).unwrap(), 6), None);
            assert!(review.known && !review.foreign && review.accuracy > Some(50), "{entry}");
        }
        let mut word =
            Hangman::new(Secret::in_language("casa", spanish).unwrap(), None, Rules::solo(6));
        word.guess(Guess::Letter("x".parse().unwrap())).unwrap();
        let examples = &review(&word, None).turning_points[0].examples;
        assert!(examples.len() == 4 && examples.iter().all(|word| checked.contains(&&**word)));
    }

    /// At six misses, each word ten times with a seed of its own.
    fn percent_won(words: &[Secret], level: Level) -> f64 {
        let games = 10 * words.len();
        let wins = words.iter().cycle().take(games).zip(0..).filter(|&(secret, seed)| {
            let mut word = Hangman::new(secret.clone(), None, Rules::solo(6));
            let mut rng = ChaCha8Rng::seed_from_u64(seed);
            while word.guess(think(&word.board(), level, &mut rng).0).is_ok() && !word.is_over() {}
            word.status() == Status::Won
        });
        100.0 * wins.count() as f64 / games as f64
    }

    #[test]
    #[ignore = "plays the benchmark's test lists; run it with --release"]
    fn level_win_rates() {
        for code in ["en", "de", "es", "fr"] {
            let list = fs::read_to_string(format!("scripts/benches/chosen-words/{code}-test.txt"));
            let secret = |word| Secret::in_language(word, code.parse().unwrap()).unwrap();
            let words: Vec<_> = list.as_ref().unwrap().split_whitespace().map(secret).collect();
            let [easy, medium] =
                [Level::Easy, Level::Medium].map(|level| percent_won(&words, level));
            println!("{code}: easy {easy:.1}%, medium {medium:.1}%");
            assert!((30.0..40.0).contains(&easy) && (60.0..70.0).contains(&medium));
        }
    }
}
