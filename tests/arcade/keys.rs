//! Accidents at the keyboard cost no tries.

use crate::harness::{ESC, Home, Window};

/// Sends `keys` in a game of `éx`, then guesses X, which shows that they have all been handled.
#[track_caller]
fn tries_left_after(keys: &str, tries: u32) {
    let home = Home::new();
    let mut window = home.open("solo --word éx");
    window.see("Remaining tries: 10").press(keys).press("x").see("X is in the word");
    assert_tries(&window, tries);
}

#[track_caller]
fn assert_tries(window: &Window, tries: u32) {
    crate::harness::assert_has(&window.text(), &format!("Remaining tries: {tries} "));
}

#[test]
fn a_paste_is_no_guess() {
    tries_left_after("\x1b[200~abc\rdef\x1b[201~", 10);
}

#[test]
fn a_held_key_is_one_guess() {
    tries_left_after("aa", 9);
    tries_left_after(&"a".repeat(30), 9);
}

#[test]
fn a_wrong_letter_costs_again_after_another() {
    tries_left_after("aba", 7);
}

#[test]
fn chords_arrows_and_function_keys_are_no_guesses() {
    tries_left_after("\x01\x08\n\x15\x1ba\x1b[A\x1bOD\x1b[1;5C\x1bOQ\x1b[15~\x1b[3~", 10);
}

#[test]
fn a_key_release_is_no_guess() {
    tries_left_after("\x1b[97;1:3u", 10);
}

#[test]
fn shortcuts_are_only_letters_during_a_word() {
    tries_left_after("qjk", 7);
}

#[test]
fn a_decomposed_accent_is_one_key() {
    let home = Home::new();
    let mut window = home.open("solo --word йод");
    assert_tries(window.see("Remaining tries").press("и\u{306}").see("Й is in the word"), 10);
}

#[test]
fn a_burst_of_input_does_not_stall() {
    tries_left_after(&"\x1b[A".repeat(1000), 10);
}

#[test]
fn a_key_and_a_resize_together_both_arrive() {
    let home = Home::new();
    let mut window = home.open("solo --word ox");
    window.see("Scoreboard").press("a").resize(50, 14).see("No A in the word");
    window.until("the narrow layout", |window| !window.text().contains("Scoreboard"));
}

#[test]
fn pasted_text_stays_text() {
    let home = Home::new();
    let mut window = home.open("rpslk");
    window.see("Start").press("\x1b[200~A\x07\u{202e}\u{200b}日本e\u{301}\x1b[201~\r\r");
    let output = window.see("A日本é, pick").output();
    assert!(!output.contains(['\x07', '\u{202e}', '\u{200b}']));
}

#[test]
fn replies_and_other_terminals_keys_are_no_guesses() {
    let replies = "\x1b]11;rgb:1e1e/1e1e/2a2a\x1b\\\x1bP>|kitty\x1b\\\x1b_Gi=1;OK\x1b\\";
    tries_left_after(&format!("{replies}\x1b[>41;390;0c\x1b[?62;4c\x1b\x1b[D"), 10);
    // crossterm takes the key after rxvt's Shift+Delete for the end of that sequence.
    tries_left_after("\x1b[3$a", 10);
}

#[test]
fn a_reply_that_comes_in_parts_costs_no_try() {
    let home = Home::new();
    let mut window = home.open("solo --word ox");
    window.see("Remaining tries: 10").press("\x1b]11;rgb:1e").pause(20).press("1e/1e1e/2a2a\x07");
    assert_tries(window.press("x").see("X is in the word"), 10);
}

#[test]
fn an_arrow_that_a_slow_link_splits_costs_no_try() {
    for (start, rest) in [(ESC, "[D"), (ESC, "OD"), (ESC, "[1;5C"), ("\x1b[", "D")] {
        let home = Home::new();
        let mut window = home.open("solo --word ox");
        window.see("Remaining tries: 10");
        if start == ESC {
            // Esc closes the help, so that the rest arrives where letters are guesses.
            window.press("?").until("help", |window| !window.text().contains("Remaining tries"));
        }
        window.press(start).pause(60).press(rest);
        assert_tries(window.press("x").see("X is in the word"), 10);
    }
}

#[test]
fn a_paste_that_is_not_utf8_is_refused() {
    let home = Home::new();
    home.open("rpslk").see("Start").send(b"\x1b[200~caf\xe9\x1b[201~").see("not UTF-8");
}

#[test]
fn a_click_outside_the_window_does_no_harm() {
    tries_left_after("\x1b[<0;0;0m", 10);
}

#[test]
fn what_is_typed_ahead_survives_each_switch() {
    let home = Home::new();
    home.open("").see("Quit").press("p3\rp\rl\r").see("Player 2 wins!");
    Home::new().open("").see("Quit").press("p12\r8").see("No finished games");
}

#[test]
fn a_held_enter_stops_at_the_hand_over() {
    let home = Home::new();
    let mut window = home.open("duel --players Ann,Bo --coin heads");
    window.see("goes first").press("\rox\r").keep_holding("\r");
    // The screen is drawn anew only after all that came before.
    let drawn = window.see("take the keyboard").output().matches("keyboard").count();
    window
        .press("\x0c")
        .until("a repaint", |window| window.output().matches("keyboard").count() > drawn);
    window.press("\r").see("Bo, enter a letter");
}

#[test]
fn every_character_of_a_secret_counts() {
    let home = Home::new();
    let mut window = home.open("duel --players Ann,Bo --coin heads");
    window.see("goes first").press("\rzzzzzzzz").see("••••••••").press("\t").see("zzzzzzzz");
}

#[test]
fn enter_held_through_the_switch_from_plain_mode_starts_nothing() {
    let home = Home::new();
    let mut window = home.open("--plain");
    window.answer("number", "12").see("Plain-text mode").keep_holding("\r");
    window.press("p").answer("number", "0");
    assert_eq!(window.exit_status(), 0);
}
