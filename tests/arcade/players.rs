//! Who is playing: tonight's score, known names, and merging two of them.

use crate::harness::{DOWN, Home, assert_has, code};

#[test]
fn tonight_counts_matches_across_restarts_and_leaves_solo_out() {
    let home = Home::new();
    home.open("").see("Today");
    for players in ["Ann,Bo", "Ann,Cy", "Bo,Cy"] {
        home.record_win(players);
    }
    for word in ["ox", "oxo"] {
        let solo = format!("solo --plain --player Bo --code {}", code(word));
        assert_eq!(home.open(&solo).press("o\rx\r").exit_status(), 0);
    }
    home.open("").see("Tonight").see("★ Ann");
    let mut window = home.open("rpslk --verbose --players Bo,Cy");
    window.answer("Spock", "r").answer("Spock", "s").see("Ann has 2 wins").see("Bo has 2 wins");
}

#[test]
fn the_text_menus_rpslk_keeps_the_remembered_names() {
    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut window = home.open("--plain");
    window.answer("number", "3").answer("Spoc(K)", "rs").answer("number", "8");
    window.answer("Game [1]", "").answer("Opponent [1]", "").answer("Player 1 [Ann]", "");
    window.asks("Player 2 [Bo]");
}

#[test]
fn a_known_player_is_picked_in_text_by_number() {
    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut window = home.open("duel --verbose --coin heads");
    let bo = if window.see("for Bo").text().contains("1 for Bo") { "1" } else { "2" };
    window.answer("player 1 name", bo).answer("player 2 name", "Cy").see("Bo goes first");
}

#[test]
fn a_mistyped_name_is_merged_in_both_front_ends() {
    let [screen, text] = [Home::new(), Home::new()];
    for home in [&screen, &text] {
        ["Ann,Bo", "Ann,Bo", "Anm,Bo"].into_iter().for_each(|players| home.record_win(players));
    }
    // The table has the most wins first.
    let mut window = screen.open("");
    window.click("Scoreboard").see("Anm").press(DOWN).press("r").see("A new name for Anm");
    window.press("ann\r").click("Merge them").see("3–0");

    let mut window = text.open("--plain");
    let list = window.answer("number", "10").asks("Player [1]").text();
    let number = list.lines().find_map(|line| line.trim().strip_suffix(") Anm")).unwrap();
    window.answer("Player [1]", number).answer("Change [1]", "1").answer("New name", "ann");
    window.answer("ann? (y/N)", "y").answer("undone. (y/N)", "y").see("Done.");
    assert_has(&window.output(), "There is already a player called Ann.");

    for home in [screen, text] {
        assert_eq!(home.scores(), ["Ann rpslk 3-0-0", "Bo rpslk 0-3-0"]);
    }
}

#[test]
fn at_a_terminal_a_gestures_name_is_that_gesture() {
    let home = Home::new();
    let mut window = home.open("rpslk --plain");
    window.answer("Spoc(K)", "/help").see("Paper covers Rock").answer("Spoc(K)", "spock");
    window.answer("Spoc(K)", " Rock").see("Player 1 chose Spock").see("Player 2 chose Rock");
    assert_has(&home.pipe("rpslk", "spock\n").success(), "Scissors\nPlayer 2 chose Paper");
}
