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

/// The recording is what release 1.1 printed, less its 300 newlines.
#[test]
fn the_entries_that_came_later_are_unchanged_too() {
    let forms = [
        "15\n1\n\nAnn\nBo\n\n\n\n\n\n\n\nox\n".into(),
        "15\n2\n".to_owned() + &"\n".repeat(11),
        "15\n4\n\n\n\n\n\n".into(),
        "12\n\n\n\n\n\n".into(),
    ];
    let out = pipe("--seed 1 --echo", forms.join("/menu\n") + "/menu\n0\n").success();
    assert_eq!(out.replace(&"\n".repeat(300), ""), include_str!("../fixtures/text-menu-1.1.txt"));
}

#[test]
fn a_run_starts_from_its_number() {
    assert_has(&pipe("", "13\n/giveup\n/end\n0\n").success(), "Game over: 0 points from 1 word.");
}
