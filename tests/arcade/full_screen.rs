//! Each game played to its end on a terminal.

use crate::harness::{CTRL_G, ESC, Home, RIGHT, Window, assert_has, code};

/// Ann sets `quiz`, which Bo loses; Bo sets `ox`, which Ann wins.
fn play_duel(window: &mut Window) {
    window.see("Ann goes first").press("\r").see("Ann, enter your secret word");
    window.press("quiz").see("••••").press("\r").see("Bo, take the keyboard").press("\r");
    window.see("Bo, enter a letter").press("abcde").see("5 of 6").press("f").see("Bo loses!");
    window.see("The word was quiz").press("\r").see("Bo, enter your secret word").press("ox\r\r");
    window.see("Ann, enter a letter").press("ox").see("Ann wins!").press("\r");
    window.see("Ann wins the match!");
}

#[test]
fn the_same_moves_give_the_same_results_in_both_front_ends() {
    let (screen, text) = (Home::new(), Home::new());
    let duel = "duel --players Ann,Bo --coin heads";
    let solo = format!("solo --player Ann --code {}", code("fox"));
    let rpslk = "rpslk --players Ann,Bo --best-of 3";
    play_duel(&mut screen.open(duel));
    screen.open(&solo).see("Remaining tries: 10").press("fa\tfix\rox").see("You guessed it");
    screen.open(rpslk).see("Ann, pick").press("r\rr\rk\rl\rs\rk").see("Bo wins the match!");
    for (args, lines) in [
        (duel, "quiz\na\nb\nc\nd\ne\nf\nox\no\nx\n"),
        (&solo, "f\na\n/word fix\no\nx\n"),
        (rpslk, "rrklsk\n"),
    ] {
        assert_eq!(text.open(&format!("--plain {args}")).press(lines).exit_status(), 0);
    }
    let scores =
        ["Ann duel 1-0-0", "Ann solo 1-0-0", "Ann rpslk 0-1-0", "Bo duel 0-1-0", "Bo rpslk 1-0-0"];
    assert_eq!(screen.scores(), scores);
    assert_eq!(screen.pipe("stats --json", ""), text.pipe("stats --json", ""));
}

/// Every frame written while `steps` are played, each key followed by what it must show.
fn written(args: &str, steps: &[(&str, &str)]) -> String {
    let home = Home::new();
    let mut window = home.open(args);
    for (keys, shows) in steps {
        window.press(keys).see(shows);
    }
    // The last frame may be only partly read, but by the exit it is all there.
    window.press("\x03").exit_status();
    window.output()
}

#[test]
fn nothing_written_before_a_word_ends_depends_on_its_hidden_letters() {
    let [first, second] = ["jump\r", "quiz\r"].map(|secret| {
        let (typed, enter) = secret.split_at(4);
        let steps = [
            ("", "goes first"),
            ("\r", "secret word"),
            (typed, "••••"),
            (enter, "take the keyboard"),
            ("\r", "enter a letter"),
            ("u", "U is in the word"),
            ("e", "No E in the word"),
        ];
        written("duel --players Ann,Bo --coin heads", &steps)
    });
    assert_eq!(first, second);
}

#[test]
fn nothing_written_before_the_reveal_depends_on_the_first_pick() {
    let after = |pick: &str| {
        let steps = [("", "Ann, pick"), (pick, "take the keyboard"), ("\r", "Bo, pick")];
        written("rpslk --players Ann,Bo", &steps)
    };
    // A held key does not pick for player 2, and the cursor starts afresh.
    for pick in ["p", "s", "l", "kkkk", &format!("{RIGHT}{RIGHT}\r")] {
        assert_eq!(after(pick), after("r"));
    }
}

#[test]
fn a_secret_outside_the_dictionary_is_queried_and_stays_masked() {
    let home = Home::new();
    let mut window = home.open("duel --players Ann,Bo");
    window.see("goes first").press("\rzzyzx\r").see("uses it anyway").press("\r\x19");
    assert!(!window.see("take the keyboard").output().to_lowercase().contains("zzyzx"));
}

#[test]
fn a_first_game_is_two_keys_from_the_menu_with_animations_on() {
    for (key, shows) in [("1", "goes first"), ("2", "Remaining tries: 10"), ("3", "Player 1, pick")]
    {
        let home = Home::new();
        home.script("exec $ARCADE").see("Solo Hangman").press(key).press("\r").see(shows);
    }
}

#[test]
fn solo_ends_with_the_clue_a_review_and_the_next_word() {
    let home = Home::new();
    home.write("list.txt", "fox\tSly and red\n");
    let mut window = home.open("solo --words list.txt --tries 2");
    window.see("Remaining tries: 2").press("ae").see("the word was fox").see("Sly and red");
    window.press("\t").see("Accuracy").see("these fitted").press("\t").see("Guess 1 of 2");
    window.see("words fit").press("\t\t").see("the word was fox").press("\r");
    window.see("You solved 0 of 1 word").press("\r").see("Remaining tries: 2");
    let mut window = home.open("solo --pack animals --tries 1");
    window.see("Category: Animals").press(CTRL_G).click("Give up this word").see("the word was");
    window.press("\r").see("Category: Animals").see("Remaining tries: 1");
}

#[test]
fn the_computer_plays_a_duel_and_its_level_goes_on_the_scoreboard() {
    let home = Home::new();
    let mut window = home.open("duel --vs hard --players Ann --coin heads");
    window.see("goes first").press("\rlevel\r").see("words fit").see("Computer wins!").press("\r");
    window.see("Ann, enter a letter").press(CTRL_G).click("Give up this word").see("Ann loses!");
    window.press("\r").see("Computer wins the match!");
    assert_has(&home.pipe("stats", "").success(), "Against Computer (hard): 0 wins, 1 loss");
}

#[test]
fn the_mouse_reaches_entries_letters_and_cards() {
    let home = Home::new();
    let mut window = home.open("");
    window.click("RPSLK").click("Start").click("Lizard").click("Enter ready").see("Player 2, pick");
    window.click("Spock").see("Lizard poisons Spock");
    // No other capital X is on the screen.
    home.open("solo --word ox").click("X").see("X is in the word");
}

#[test]
fn a_challenge_made_in_the_menu_is_played_from_it() {
    let (home, code) = (Home::new(), code("otter"));
    let mut window = home.open("");
    window.see("Quit").click("Challenges").click("Make a challenge").see("secret word");
    window.press("otter\r").see(&code).press(ESC).see("Quit").click("Challenges");
    window
        .click("Play a challenge")
        .see("Code")
        .press(&format!("\x1b[200~{code}\x1b[201~\r"))
        .see("Remaining tries")
        .press("oter");
    window.see("You guessed it");
}

#[test]
fn no_key_is_lost_in_a_switch_between_the_front_ends() {
    let home = Home::new();
    let mut window = home.open("");
    window.see("Plain-text mode").press("p").see("3) RPSLK").assert_restored();
    window.press("3\r").answer("Spoc(K)", "rs").see("Player 1 wins!").answer("number", "9");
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
fn enter_picks_no_card_until_an_arrow_has_chosen_one() {
    let home = Home::new();
    let mut window = home.open("rpslk --players Ann,Bo");
    window.see("Bo, look away!").press("\rk").see("Bo, take the keyboard").press("\r");
    window.see("Bo, pick").press(RIGHT).press("\r").see("Spock vaporizes Rock");
}

#[test]
fn against_the_computer_the_next_letter_starts_the_next_throw() {
    let home = Home::new();
    home.open("rpslk --players Ann --vs easy --throws 3")
        .see("Ann, pick")
        .press("rpk")
        .see("rematch");
    assert_has(&home.pipe("stats", "").success(), "Rock (1 time), Paper (1 time), Spock (1 time)");
}
