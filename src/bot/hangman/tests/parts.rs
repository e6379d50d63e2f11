use super::*;
use crate::bot::hangman::keys::Keys;
use crate::bot::hangman::shape::{self, Shape};
use crate::bot::hangman::spelling::Spelling;
use crate::bot::hangman::weights::Weights;

fn try_spelling(word: &str) -> Option<Spelling> {
    Spelling::new(word.chars(), &Keys::new('a'..='z'))
}

fn spelling(word: &str) -> Spelling {
    try_spelling(word).unwrap()
}

#[test]
fn spellings_sort_and_split_as_text_does() {
    let word = spelling("zebra");
    assert_eq!((word.len(), word.split(2)), (5, (spelling("ze"), spelling("bra"))));
    let a = spelling("a").codes().next().unwrap();
    assert_eq!(spelling("banana").places(a), spelling("papaya").places(a));
    assert_eq!(spelling(&"a".repeat(25)).places(a).count_ones(), 25);
    assert_eq!(spelling("cheque").places(a), 0);
    assert!(["a", "aa", "ab", "b", "zz"].map(spelling).is_sorted());
    assert_eq!(spelling(&"p".repeat(25)).codes().count(), 25);
    for unspellable in ["", "yo-yo", "straße", &"a".repeat(26)] {
        assert_eq!(try_spelling(unspellable), None);
    }
}

#[test]
fn the_lexicon_finds_just_what_fits_the_board() {
    for (secret, letters) in [("banana", "a"), ("letter", "tos"), ("jazz", "eo"), ("queue", "")] {
        let (board, keys) = (after(secret, letters, 6).board(), &ENGLISH.keys);
        let shape = Shape { cells: &shape::words(&board, keys)[0], untried: keys.untried(&board) };
        let found = ENGLISH.known.fitting(shape);
        let known = Vocabulary::English.words().map(|(word, _)| word);
        let fitting =
            known.filter(|word| word.len() == secret.len() && board.fits(&word.parse().unwrap()));
        let spellings = fitting.map(spelling);
        assert!(found.map(|word| word.spelling).eq(spellings), "{secret}");
    }
}

#[test]
fn joined_tallies_count_a_letter_on_both_sides_once() {
    let weights = |words: &[&str]| -> Weights {
        words.iter().map(|word| (spelling(word).letters(), 1.0)).collect()
    };
    let joined = weights(&["ab", "c"]).then(&weights(&["a", "d"]));
    let listed = weights(&["aba", "abd", "ca", "cd"]);
    let chances = |weights: Weights| -> Vec<f64> {
        spelling("abcde").codes().map(|code| weights.chance(code)).collect()
    };
    assert_eq!((joined.total(), chances(joined)), (4.0, chances(listed)));
}
