//! The full-screen game on a terminal: its way in, its way out and its window.

use crate::harness::Home;

#[test]
fn a_first_game_is_two_keys_from_the_menu_with_animations_on() {
    for (key, shows) in [("1", "goes first"), ("2", "Remaining tries: 10"), ("3", "Player 1, pick")]
    {
        let home = Home::new();
        home.script("exec $ARCADE").see("Solo Hangman").press(key).press("\r").see(shows);
    }
}

#[test]
fn no_key_is_lost_in_a_switch_between_the_front_ends() {
    let home = Home::new();
    let mut window = home.open("");
    window.see("Plain-text mode").press("p").see("3) RPSLK").assert_restored();
    window.press("3\r").answer("Spoc(K)", "rs").see("Player 1 wins!").answer("number", "12");
    // This time nothing waits for the text menu to show.
    window.see("Plain-text mode").press("p3\rpl\r").see("Player 2 wins!").answer("number", "0");
    assert_eq!(window.exit_status(), 0);
}

#[test]
fn a_window_that_is_too_small_says_so_and_the_game_goes_on() {
    let home = Home::new();
    let mut window = home.open("solo --word ox");
    window.see("Remaining tries: 10").resize(30, 8).see("40x12");
    window.resize(40, 12).see("Remaining tries: 10").press("ox").see("You guessed it");
}

#[test]
fn the_mouse_reaches_the_menu_and_a_form() {
    Home::new().open("").click("RPSLK").click("Start").see("Player 1, pick");
}
