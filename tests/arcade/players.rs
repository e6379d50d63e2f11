//! Who is playing, in text: tonight's score, known names, and changes to a player.

use crate::harness::{Home, assert_has, code, pipe};

#[test]
fn tonight_counts_matches_across_restarts_and_leaves_solo_out() {
    let home = Home::new();
    for players in ["Ann,Bo", "Ann,Cy", "Bo,Cy"] {
        home.record_win(players);
    }
    for word in ["ox", "oxo"] {
        let solo = format!("solo --plain --player Bo --code {}", code(word));
        assert_eq!(home.open(&solo).press("o\rx\r").exit_status(), 0);
    }
    let mut window = home.open("rpslk --verbose --players Bo,Cy");
    window.answer("Spock", "r").answer("Spock", "s").see("Ann has 2 wins").see("Bo has 2 wins");
}

#[test]
fn the_text_menus_rpslk_keeps_the_remembered_names() {
    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut window = home.open("--plain");
    window.answer("number", "3").answer("Spoc(K)", "rs").answer("number", "10");
    window.answer("Game [1]", "3").answer("Opponent [1]", "").answer("Player 1 [Ann]", "");
    window.asks("Player 2 [Bo]");
}

#[test]
fn a_known_player_is_picked_by_number() {
    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut window = home.open("duel --verbose --coin heads");
    let bo = if window.see("for Bo").text().contains("1 for Bo") { "1" } else { "2" };
    window.answer("player 1 name", bo).answer("player 2 name", "Cy").see("Bo goes first");
}

#[test]
fn under_the_scoreboard_a_mistyped_name_is_merged_and_a_player_removed() {
    let home = Home::new();
    ["Ann,Bo", "Ann,Bo", "Anm,Bo"].into_iter().for_each(|players| home.record_win(players));
    let mut window = home.open("--plain");
    let mut pick = |name: &str, change| {
        let list = window.answer("number", "8").answer("do [3]", "2").asks("Player [1]").text();
        let number = list.lines().rev().find_map(|it| it.trim().strip_suffix(&format!(") {name}")));
        window.answer("Player [1]", number.unwrap()).answer("do [1]", change);
        if change == "1" {
            window.answer("New name", "ann").answer("ann? (y/N)", "y").see("already a player");
        }
        window.answer("undone. (y/N)", "y").asks("number");
    };
    pick("Anm", "1");
    assert_eq!(home.scores(), ["Ann rpslk 3-0-0", "Bo rpslk 0-3-0"]);
    pick("Bo", "2");
    assert_eq!(home.scores(), ["Ann rpslk 3-0-0"]);
}

#[test]
fn the_name_computer_means_the_computer() {
    let home = Home::new();
    let mut window = home.open("rpslk --plain --players Computer,Bo");
    window.see("Bo, Pick").answer("Spoc(K)", "r").see("Computer chose").exit_status();
    assert!(matches!(&home.scores()[..], [only] if only.starts_with("Bo rpslk")));
    for args in ["solo --player Computer", "rpslk --players Computer --vs easy"] {
        assert_eq!(pipe(args, "").status, 2);
    }
}

#[test]
fn at_a_terminal_a_line_is_a_hands_name_or_letters_or_is_asked_for_again() {
    let home = Home::new();
    let mut window = home.open("rpslk --plain --throws 3");
    window.answer("Spoc(K)", "/help").see("Paper covers Rock").answer("Spoc(K)", "spock");
    window.answer("Spoc(K)", " Rock").see("Player 1 chose Spock").see("Player 2 chose Rock");
    for slip in ["rok", "spk", "sp"] {
        window.answer("Spoc(K)", slip).see(&format!("{slip}\nThat is not one of the picks!"));
    }
    window.answer("Spoc(K)", "l p").see("Player 1 chose Lizard\nPlayer 2 chose Paper");
    window.answer("Spoc(K)", "g").answer("Spoc(K)", "s").see("Player 1 chose Unknown");
    assert_has(&pipe("rpslk", "spock\n").success(), "Scissors\nPlayer 2 chose Paper");
    assert_has(&pipe("rpslk", "rok\n").success(), "Rock\nPlayer 2 chose Unknown");
}
