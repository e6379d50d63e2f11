//! Taking back a secret, adding a clue, giving up, and discarding a saved game.

use crate::harness::{BACKSPACE, CTRL_G, ESC, Home, assert_has, code, pipe};

const DUEL: &str = "duel --players Ann,Bo --coin heads";

#[test]
fn the_setter_retypes_the_secret_and_adds_a_clue_that_survives_a_kill() {
    let home = Home::new();
    let mut window = home.open(DUEL);
    window.see("goes first").press("\rfox\r").see("take the keyboard").press(BACKSPACE);
    window.see("Ann, enter your secret word").press("ox\r").see("take the keyboard").press("!");
    window.see("Ann, enter a clue").press("Pulls a plough\r").see("its clue are set").kill();
    let mut window = home.open("resume");
    window.see("take the keyboard").press("\r").see("Bo, enter a letter");
    assert!(!window.output().contains("plough"));
    window.press("!").see("Pulls a plough").see("1 of 6");
    window.press(BACKSPACE).press("ox").see("Bo wins!");
}

#[test]
fn in_text_the_setter_has_second_thoughts_only_before_the_first_guess() {
    let typed =
        "fox\n/retype\nox\n/hint An ox\n/hint\nPulls a plough\n/clue\n/retype\n/hint Beast\no\nx\n";
    let out = pipe(&format!("{DUEL} --echo"), typed).out;
    assert_has(&out, "The secret is taken back.\nAnn, enter your secret word: ox");
    assert_eq!(out.matches("Bo can now ask for /clue.").count(), 1);
    assert_eq!(out.matches("plough").count(), 1);
    assert_has(&out, "Clue: Pulls a plough\nWord: _ _\nIncorrect guesses: 1");
    assert_eq!(out.matches("before the first guess!").count(), 2);
    assert_has(&out, "Bo wins!");
}

#[test]
fn giving_up_a_word_or_a_match_is_a_loss_in_both_front_ends() {
    let [screen, text] = [Home::new(), Home::new()];
    let (solo, rpslk) =
        (format!("solo --player Bo --code {}", code("ox")), "rpslk --players Ann,Bo");
    let mut window = screen.open(DUEL);
    window.see("goes first").press("\rox\r").see("take the keyboard").press("\r");
    // The first answer is the safe one.
    window.see("enter a letter").press(CTRL_G).see("counts as a loss").press("\r");
    window.see("enter a letter").press(CTRL_G).click("Bo gives up the match");
    window.see("Ann wins the match!");
    screen.open(&solo).see("tries").press(CTRL_G).click("Give up this word").see("word was ox");
    screen.open(rpslk).see("Ann, pick").press(CTRL_G).click("Ann gives up").see("Ann gave up.");

    for (args, lines, said) in [
        (DUEL, "ox\r/giveup mach\r/giveup match\r", "Bo gives up.\r\nAnn wins!"),
        (&solo, "/giveup\r", "You gave up - the word was OX."),
        (rpslk, "/giveup\r", "Ann gives up.\r\nBo wins the match!"),
    ] {
        let mut window = text.open(&format!("{args} --plain"));
        assert_eq!(window.press(lines).exit_status(), 0);
        assert_has(&window.output(), said);
    }
    let scores =
        ["Ann duel 1-0-0", "Ann rpslk 0-1-0", "Bo duel 0-1-0", "Bo solo 0-1-0", "Bo rpslk 1-0-0"];
    assert_eq!([screen.scores(), text.scores()], [scores; 2]);
    assert!(!text.pipe("stats", "").success().contains("Misses per word: \n"));
}

#[test]
fn a_discarded_game_counts_as_nothing_and_stops_coming_back() {
    let [screen, text] = [Home::new(), Home::new()];
    let solo = format!("solo --player Ann --code {}", code("ox"));
    let mut window = screen.open(&solo);
    window.see("tries").press("a").see("No A").press(ESC).click("Saved games");
    window.see("discard").press("x").click("Keep it").see("resume").see("Solo Hangman, Ann");
    window.press("x").click("Discard it").see("There is no unfinished game");

    let mut window = text.open(&format!("{solo} --plain"));
    window.answer("character", "a").answer("character", "/menu").see("11) Continue");
    for (sure, said) in [("", "Nothing was changed."), ("y", "Done.")] {
        window.answer("number", "14").see("1) Solo Hangman, Ann, 2").answer("Game [1]", "");
        window.answer("do [1]", "2").answer("(y/N)", sure).see(said);
    }
    for home in [screen, text] {
        assert_eq!(home.open("resume").exit_status(), 1);
        assert!(home.scores().is_empty());
    }
}

#[test]
fn an_older_saved_game_is_resumed_from_the_list() {
    let home = Home::new();
    for (player, letter) in [("Ann", "a"), ("Bo", "b")] {
        let mut window =
            home.open(&format!("solo --plain --player {player} --code {}", code("ox")));
        window.answer("character", letter).see("Already guessed").kill();
    }
    let mut window = home.open("--plain");
    window.answer("number", "14").answer("Game [1]", "2").answer("do [1]", "1");
    window.see("Continuing Solo Hangman, Ann.").see("Already guessed: A").kill();
    let mut window = home.open("");
    window.click("Saved games").see("discard").click("Solo Hangman, Bo").press("\r").see("No B");
}
