//! The full-screen forms: what they remember, and choosing a file.

use crate::harness::{DOWN, Home, RIGHT, UP};

#[test]
fn the_last_choices_and_names_come_back_in_another_run() {
    let home = Home::new();
    let mut window = home.open("rpslk --best-of 5 --traditional");
    window.see("Start").press("Ann\rBo\r").see("Ann, pick").kill();
    let mut window = home.open("");
    window.see("Quit").press("3").see("Start").see("The classic three").press("\r");
    window.see("Ann, pick").see("Bo, look away").see("Best of 5");
    assert!(!window.text().contains("Spock"));
}

#[test]
fn a_known_player_is_picked_with_an_arrow() {
    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut window = home.open("");
    window.click("High-score run").see("Start").press(UP).see("Known players").press(RIGHT);
    window.press("\r").see("Lives").see("Bo");
    assert!(home.open("--plain").see("11) Continue").see("0) Quit").text().contains(", Bo"));
}

#[test]
fn a_file_is_browsed_for_and_its_layout_is_remembered() {
    let home = Home::new();
    home.write("school/beasts.csv", "Rind,oxen\nWild,oxeen\n");
    let mut window = home.open("");
    window.see("Quit").resize(100, 50).press("2").click("A file").click("Browse");
    window.see("Choose a word list").press("sch\r").click("beasts.csv").see("2 words");
    window.press(&format!("{DOWN}{DOWN}{RIGHT}\r")).see("Word 1 of 2").press("oxen");
    window.see("You guessed it").kill();

    let mut window = home.open("");
    window.see("Quit").press("2").see("Browse").press("\r").see("beasts.csv").press("\r");
    window.see("Word 1 of 2").press("oxen").see("You guessed it");
}
