//! The commands that only print. Scripts rely on these formats.

use crate::harness::{Home, assert_has, pipe};

#[test]
fn words_lists_every_pack_with_clues() {
    let all = pipe("words", "").success();
    assert!(all.lines().count() >= 1500 && all.lines().all(|line| line.split('\t').count() == 2));
    let packs = pipe("words --packs", "").success();
    let names = packs.lines().map(|line| line.split('\t').next().unwrap());
    let each = names.map(|name| pipe(&format!("words --pack {name}"), "").success());
    let others =
        ["de", "es", "fr"].map(|code| pipe(&format!("words --language {code}"), "").success());
    assert!(others.iter().all(|words| words.lines().count() >= 900));
    // Each other language is listed whole, and then category by category.
    assert_eq!(each.collect::<String>(), all + &others.map(|words| words.repeat(2)).concat());
    assert!(pipe("words --dictionary", "").success().lines().count() > 60_000);
}

#[test]
fn words_shows_how_a_file_was_read() {
    let home = Home::new();
    home.write("packs/own.csv", "Word;Clue\r\nCat;It purrs\r\n123;456\r\ncat;Again\r\n");
    assert_has(&home.pipe("words --packs", "").success(), "\nown\t");
    let run = home.pipe("words packs/own.csv", "");
    assert_eq!((run.status, run.out.as_str()), (0, "cat\tIt purrs\n"));
    assert_has(&run.err, "line 3: ");
    assert_has(&run.err, "line 4: repeats line 2");
    assert_eq!(home.pipe("words --pack own", "").success(), run.out);
}

#[test]
fn a_language_picks_its_packs_and_ones_own_keep_their_names() {
    let home = Home::new();
    assert!(home.pipe("words --packs --language de", "").success().starts_with("german\t"));
    assert_eq!(home.pipe("words --language en-GB", ""), home.pipe("words", ""));
    assert_has(&home.pipe("words --language sv", "").failure(), "no packs in Swedish");
    home.write("packs/spanish.txt", "IRMAK\n");
    assert_eq!(home.pipe("words --packs", "").success().matches("spanish\t").count(), 1);
    assert_eq!(home.pipe("words --pack spanish", "").success(), "irmak\t\n");
    assert_eq!(home.pipe("words --pack spanish --language tr", "").success(), "ırmak\t\n");
}

#[test]
fn words_says_what_was_decided() {
    let home = Home::new();
    for (file, summary) in [
        ("cat\ndog", "UTF-8"),
        ("cat, dog, owl", "UTF-8, split by commas"),
        ("cat;a pet\ndog;barks", "UTF-8, split by semicolons"),
        ("hint\tword\na pet\tcat", "UTF-8, split by tabs"),
        ("no pain, no gain\ncat", "UTF-8"),
        (r#"[["cat", "a pet"]]"#, "JSON"),
    ] {
        home.write("list.txt", file);
        assert_has(&home.pipe("words list.txt", "").err, &format!("; {summary}\n"));
    }
}

#[test]
fn a_pack_of_ones_own_takes_options_and_gives_its_notice_once() {
    let home = Home::new();
    home.write("packs/counts.txt", "river 912\nstone 640\n");
    let notice = home.pipe("words --pack counts", "").err;
    assert!(notice.lines().count() == 1 && notice.contains("--separator space"), "{notice}");
    let words = home.pipe("words --pack counts --separator space --columns 1", "").success();
    assert_eq!(words, "river\t\nstone\t\n");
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
fn solve_plays_in_the_language_named() {
    let out = pipe("solve --language de", "Kühlschrank\nFußballschuh\n").success();
    let guesses: Vec<_> = out.lines().map(|line| line.split('\t').nth(1).unwrap()).collect();
    assert!(guesses[0].contains('ü') && guesses[1].contains('ß'), "{out}");
    assert_eq!(out.matches("\twon\n").count(), 2, "{out}");
    let out = pipe("solve --language es Mañana", "").success();
    assert!(out.matches('ñ').count() == 2 && out.ends_with("\twon\n"), "{out}");
    assert!(pipe("solve --language sv hej", "").err.contains("knows only en, de, es and fr"));
}

#[test]
fn the_licences_carry_the_notice_of_every_word_list() {
    let out = pipe("licences", "").success();
    for source in
        ["SCOWL", "ODC-BY", "Dropbox", "Tyler Barrus", "Mark Burnett", "Unicode-3.0", "CLDR"]
    {
        assert!(out.contains(source), "{source}");
    }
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

#[test]
fn commands_that_only_print_accept_the_game_options_without_listing_them() {
    for command in ["man", "licences", "stats"] {
        assert!(!pipe(&format!("{command} --help"), "").success().contains("--seed"), "{command}");
        let usual = pipe(command, "").success();
        assert_eq!(pipe(&format!("{command} --seed 1 --verbose --ascii"), "").success(), usual);
    }
    assert_has(&pipe("solo --help", "").success(), "--seed");
}

#[test]
fn the_manual_page_has_the_usual_sections() {
    let page = pipe("man", "").success();
    for section in ["DESCRIPTION", "OPTIONS", "KEYS", "FILES", "ENVIRONMENT", "EXIT STATUS"] {
        assert_has(&page, &format!(".SH {section}\n"));
    }
}
