//! The commands that only print. Scripts rely on these formats.

use crate::harness::{Home, assert_has, pipe};

#[test]
fn words_lists_every_pack_with_clues() {
    let all = pipe("words", "").success();
    assert!(all.lines().count() >= 1500 && all.lines().all(|line| line.split('\t').count() == 2));
    let packs = pipe("words --packs", "").success();
    let names = packs.lines().map(|line| line.split('\t').next().unwrap());
    let each = names.map(|name| pipe(&format!("words --pack {name}"), "").success());
    assert_eq!(each.collect::<String>(), all);
    assert!(pipe("words --dictionary", "").success().lines().count() > 60_000);
}

#[test]
fn words_shows_how_a_file_was_read() {
    let home = Home::new();
    home.write("packs/own.csv", "Word;Clue\r\nCat;It purrs\r\n123;No letters\r\ncat;Again\r\n");
    assert_has(&home.pipe("words --packs", "").success(), "\nown\t");
    let run = home.pipe("words packs/own.csv", "");
    assert_eq!((run.status, run.out.as_str()), (0, "cat\tIt purrs\n"));
    assert_has(&run.err, "line 3: ");
    assert_has(&run.err, "line 4: repeats line 2");
    assert_eq!(home.pipe("words --pack own", "").success(), run.out);
}

#[test]
fn solve_reports_each_word_truthfully() {
    let out = pipe("solve", "Zebra\n\nice cream\nqzqxj\nпривет\n").success();
    let mut results = Vec::new();
    for line in out.lines() {
        let [word, guesses, misses, result] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        assert_eq!(guesses.chars().filter(|&c| !word.contains(c)).count().to_string(), misses);
        results.push(format!("{word} {result}"));
    }
    assert_eq!(results, ["zebra won", "ice cream won", "qzqxj lost", "привет lost"]);
    assert!(out.starts_with(&pipe("solve zebra", "").success()));
    assert!(pipe("solve qzqxj --tries 26", "").success().ends_with("won\n"));
}

#[test]
fn stats_start_empty() {
    assert!(Home::new().scores().is_empty());
    assert_eq!(pipe("stats", "").success(), "No finished games yet.\n");
}

#[test]
fn the_binary_carries_its_manual_and_notices() {
    for (args, part) in [
        ("--version", concat!("arcade ", env!("CARGO_PKG_VERSION"))),
        ("--help", "Examples:"),
        ("man", "\\-\\-best\\-of"),
        ("completions bash", "--hide-secrets"),
        ("completions zsh", "#compdef arcade"),
        ("licences", "Kevin Atkinson"),
    ] {
        assert_has(&pipe(args, "").success(), part);
    }
}
