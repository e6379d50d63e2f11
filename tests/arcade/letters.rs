//! The rules of letters and the packs of other languages, as the full-screen game shows them.

use crate::harness::{CTRL_G, Home, assert_has};

#[test]
fn a_whole_word_that_cannot_be_right_is_free_except_in_plain_mode() {
    let home = Home::new();
    let mut window = home.open("solo --word planet");
    window.see("Remaining tries: 10").press("\trock\r").see("The word has 6 letters");
    // The field stays open, so that the slip can be mended.
    window.press("et\r").see("Remaining tries: 9");
    window.press("\tRocket\r").see("already tried").see("Remaining tries: 9");
    let piped = home.pipe("solo --word planet", "/word rock\n/word rock\n/word planet\n");
    assert_has(&piped.out, "Remaining tries: 8");
}

#[test]
fn a_french_ligature_is_found_without_a_key_of_its_own() {
    let home = Home::new();
    let mut window = home.open("solo --word cœur --language fr");
    window.see("Remaining tries: 10").press("o").see("Œ").press("e").see("E is in the word!");
    window.press("cur").see("You guessed it");
}

#[test]
fn a_german_word_shows_its_category_and_its_capital() {
    let (home, args) = (Home::new(), "solo --language de --daily --date 2026-01-01 --gentle");
    let mut window = home.open(args);
    window.see("Category: Tiere").press(CTRL_G).click("Give up this word").see("was Mücke");
    assert_has(&home.pipe(args, "/giveup\n").out, "Category: Tiere");
}
