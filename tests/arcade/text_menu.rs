//! Scripts answer the text menu line by line, so what it said when it was released stays.

use crate::harness::{assert_has, pipe};

/// Entries that have been added to the menu since, and that the recording therefore lacks.
fn is_added(line: &str) -> bool {
    ["12) Game night", "13) High-score", "14) Saved games", "15) A game with", "16) Turn verbose"]
        .iter()
        .any(|entry| line.starts_with(entry))
}

/// The recording is what `arcade --seed 1` printed, and `«text»` is a line that was typed.
#[test]
fn the_released_dialogue_is_unchanged() {
    let recording = include_str!("../fixtures/text-menu.txt").replace("»\n", "«");
    let parts = |first| recording.split('«').skip(first).step_by(2);
    let typed: String = parts(1).map(|line| format!("{line}\n")).collect();
    let (out, expected) = (pipe("--seed 1", typed).success(), String::from_iter(parts(0)));
    let kept: Vec<_> = out.lines().filter(|line| !is_added(line)).collect();
    for (number, (said, expected)) in (1..).zip(kept.iter().zip(expected.lines())) {
        assert_eq!(*said, expected, "line {number}");
    }
    assert_eq!(kept.len(), expected.lines().count());
}

#[test]
fn every_option_is_under_an_entry_of_its_own() {
    // A duel between friends on heads, with the usual repeats, gentle, in the usual language.
    let typed = "15\n1\n\nAnn\nBo\n2\n\n2\n\ny\n\n\nox\na\na\n/giveup match\n0\n";
    let out = pipe("", typed).success();
    assert_has(&out, "Gentle game [1]: ");
    assert_has(&out, "Language [1]: ");
    assert_eq!(out.matches("Incorrect guesses: 1").count(), 2, "{out}");
}

#[test]
fn the_packs_in_other_languages_are_under_that_entry_too() {
    assert_has(&pipe("", "15\n2\n\n").out, ") Deutsch - ");
}

#[test]
fn a_run_starts_from_its_number() {
    assert_has(&pipe("", "13\n/giveup\n/end\n0\n").success(), "Game over: 0 points from 1 word.");
}
