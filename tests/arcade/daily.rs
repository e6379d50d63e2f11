//! The daily word in text, among several players.

use crate::harness::{Home, Window, assert_has};

/// A time zone in which it is about noon, so that no test runs into the next day's word.
fn zone() -> String {
    format!("NOON{}", jiff::Timestamp::now().as_second() / 3600 % 24 - 12)
}

fn open(home: &Home, args: &str) -> Window {
    home.script(&format!("TZ={} exec $ARCADE {args}", zone()))
}

fn todays_word() -> String {
    let home = Home::new();
    let mut window = open(&home, "solo --daily --plain");
    window.answer("character", "/giveup").exit_status();
    window.output().split_once("the word was ").unwrap().1.split_once('.').unwrap().0.to_owned()
}

#[test]
fn it_asks_who_plays_only_when_several_are_known_and_then_gives_everyones_results() {
    open(&Home::new(), "solo --daily --verbose").asks("character");

    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut window = open(&home, "--plain");
    window.answer("number", "6").see("for Bo").answer("]", "Bo").answer("character", "/giveup");
    window.see("Stumped");
    let mut window = open(&home, "solo --daily --verbose");
    window.answer("]", "Ann").answer("character", &format!("/word {}", todays_word()));
    window.see("Today, Bo did not solve it.").see("Today, Ann solved it with 0 misses.");
    window.see("Next word in");
    let scores = ["Ann solo 1-0-0", "Ann rpslk 1-0-0", "Bo solo 0-1-0", "Bo rpslk 0-1-0"];
    assert_eq!(home.scores(), scores);
}

#[test]
fn once_played_it_shows_no_letter_until_asked_and_nor_does_the_scoreboard() {
    let (home, word) = (Home::new(), todays_word());
    let mut window = open(&home, "solo --daily --plain --player Ann");
    window.answer("character", "e").answer("character", &format!("/word {word}")).exit_status();
    let stats = home.command("stats").env("TZ", zone()).output().unwrap().stdout;
    let stats = String::from_utf8(stats).unwrap();
    assert_has(&stats, "Daily streak 1, best 1");
    assert_has(&stats, "won, today's word");

    for voice in ["--plain", "--verbose"] {
        let mut window = open(&home, &format!("solo --daily --show-clue --review {voice}"));
        let summary = window.see("already played").asks("Show the word? (y/N)").output();
        for leak in [&word, "WORD: ", "CLUE", "TRIED", "GUESSED"] {
            assert!(!summary.to_uppercase().contains(leak), "{summary}");
        }
        assert_eq!(window.answer("(y/N)", "y").exit_status(), 0);
        assert_has(&window.output().to_uppercase(), &format!("THE WORD WAS {word}."));
    }
}

#[test]
fn with_changed_rules_it_is_practice_and_says_so() {
    for flag in ["--tries 999", "--gentle", "--free-repeats", "--clues-first"] {
        let home = Home::new();
        let mut window = open(&home, &format!("solo --daily --plain {flag}"));
        window.see("this game is practice").answer("character", "/giveup").see(", practice");
        assert!(home.scores().is_empty());
    }
}
