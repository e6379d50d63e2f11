use super::*;
use crate::bot::hangman::alphabet::Letters;
use crate::bot::hangman::pattern::{self, Pattern};
use crate::bot::hangman::spelling::Spelling;
use crate::bot::hangman::weights::Weights;

fn spelling(word: &str) -> Spelling {
    Spelling::new(word).unwrap()
}

#[test]
fn spellings_sort_and_split_as_text_does() {
    let word = spelling("Zébra");
    assert_eq!((word.len(), word.take(2), word.skip(2)), (5, spelling("ze"), spelling("bra")));
    assert_eq!((word.take(99), word.skip(99).len()), (word, 0));
    let a = spelling("a").codes().next().unwrap();
    assert_eq!(spelling("banana").places(a), spelling("papaya").places(a));
    assert_eq!(spelling(&"a".repeat(25)).places(a).count_ones(), 25);
    assert_eq!(spelling("cheque").places(a), 0);
    assert!(["a", "aa", "ab", "b", "zz"].map(spelling).is_sorted());
    assert_eq!(spelling(&"p".repeat(25)).codes().count(), 25);
    for unspellable in ["", "yo-yo", "straße", &"a".repeat(26)] {
        assert_eq!(Spelling::new(unspellable), None);
    }
}

#[test]
fn no_built_in_entry_is_left_out() {
    for entry in dictionary::words().chain(Pack::all_words()) {
        assert!(FULL.vocabulary.contains(&entry.parse().unwrap()), "{entry}");
    }
}

#[test]
fn the_index_finds_just_what_fits_the_board() {
    for (secret, letters) in [("banana", "a"), ("letter", "tos"), ("jazz", "eo"), ("queue", "")] {
        let board = after(secret, letters, 6).board();
        let pattern =
            Pattern { cells: &pattern::words(&board)[0], untried: pattern::untried(&board) };
        let found = FULL.vocabulary.candidates(pattern, &[]);
        let known = dictionary::words().chain(Pack::all_words());
        let fitting =
            known.filter(|word| word.len() == secret.len() && board.fits(&word.parse().unwrap()));
        let mut expected: Vec<_> = fitting.map(spelling).collect();
        expected.sort();
        expected.dedup();
        assert!(found.iter().map(|word| word.spelling).eq(expected), "{secret}");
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
        Letters::ALL.iter().map(|code| weights.chance(code)).collect()
    };
    assert_eq!((joined.total(), chances(joined)), (4.0, chances(listed)));
}
