//! The daily word, among several players.

use crate::harness::{CTRL_G, Home, assert_has};

#[test]
fn it_asks_who_plays_only_when_several_are_known() {
    let home = Home::new();
    home.open("solo --daily").see("Remaining tries");

    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut window = home.open("solo --daily");
    window.see("Known players").click("Bo").press("\r").see("Remaining tries").press(CTRL_G);
    window.click("Give up this word").see("the word was").press("\r").see("Next word in");
    let mut window = home.open("solo --daily --verbose");
    window.see("for Ann").answer("]", "Ann").answer("character", "/giveup").see("Next word in");
    let scores = ["Ann solo 0-1-0", "Ann rpslk 1-0-0", "Bo solo 0-1-0", "Bo rpslk 0-1-0"];
    assert_eq!(home.scores(), scores);
}

#[test]
fn the_scoreboard_has_the_streak_and_keeps_todays_answer_secret() {
    let home = Home::new();
    let practice = home.pipe("solo --daily", "/giveup\n").success();
    let answer = practice.split_once("the word was ").unwrap().1.split_once('.').unwrap().0;
    let mut window = home.open("solo --daily --plain --player Ann");
    window.answer("character", &format!("/word {answer}")).see("Congratulations").exit_status();
    let stats = home.pipe("stats", "").success();
    assert_has(&stats, "Daily streak 1, best 1");
    assert!(!stats.to_uppercase().contains(&format!(", {answer}")), "{stats}");
}
