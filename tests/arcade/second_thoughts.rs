//! In text: taking back a secret, adding a clue, giving up, and discarding a saved game.

use crate::harness::{Home, assert_has, code, pipe};

const DUEL: &str = "duel --plain --players Ann,Bo --coin heads";
const TOO_LATE: &str = "only until the blanks have been shown!";

/// What is still on the screen, once any secret has been scrolled away.
fn in_sight(output: &str) -> &str {
    output.rsplit(&"\n".repeat(300)).next().unwrap()
}

#[test]
fn the_setter_retypes_the_secret_and_adds_a_clue_that_the_guesser_does_not_see() {
    let duel = format!("{DUEL} --echo");
    let out = pipe(&duel, "fox\n/retype\nox\n/hint\nPulls a plough\n/clue\no\nx\n").out;
    assert_has(&out, "The secret is taken back.\nAnn, enter your secret word: ox");
    assert_eq!(out.matches("plough").count(), 1);
    assert_has(&out, "Clue: Pulls a plough\nWord: _ _\nIncorrect guesses: 1");
    assert_has(&out, "Bo wins!");
    let out = pipe(&duel, "ox\n/hint Pulls a plough\n").out;
    assert_eq!(in_sight(&out), "The guesser can now ask for /clue.\nBo, enter a letter: ");
}

#[test]
fn once_the_blanks_have_shown_it_is_too_late() {
    let night = "night --players Ann,Bo --games duel";
    let verbose = format!("{DUEL} --verbose");
    for (args, before) in [(DUEL, "z\n"), (DUEL, "\n"), (&verbose, ""), (night, "")] {
        let out = pipe(args, format!("ox\n{before}/retype\n/hint Beast\n/clue\n")).out;
        assert_eq!(out.matches(TOO_LATE).count(), 2, "{out}");
        assert_has(&out, "This word has no clue!");
    }
    let home = Home::new();
    home.open(DUEL).answer("secret word", "ox").asks("a letter").kill();
    home.open("resume --plain").see("Word: _ _").answer("a letter", "/retype").see(TOO_LATE);
}

#[test]
fn the_clue_can_come_before_the_secret_and_never_shows_its_word() {
    let duel = format!("{DUEL} --verbose --echo");
    for hint in ["/hint An Ox pulls it", "/hint\nAn Ox pulls it"] {
        let out = pipe(&duel, format!("{hint}\nox\n/clue\n/giveup\n")).out;
        let (in_play, after) = out.split_once("The word was given up.").unwrap();
        assert_has(in_play, "There is a clue, which costs a try.");
        assert_eq!((in_play.matches("pulls it").count(), in_play.contains("Ox")), (1, false));
        assert_has(after, "Clue: An Ox pulls it");
    }
    // It does not outlive its setter's turn.
    let out =
        pipe("night --players Ann,Bo,Cy --games duel", "/hint Beast\n/giveup\nox\n/clue\n").out;
    assert_has(&out, "This word has no clue!");
}

#[test]
fn a_word_typed_at_the_query_is_the_new_secret_and_does_not_show() {
    let home = Home::new();
    let mut window = home.open(&format!("{DUEL} --verbose"));
    window.answer("secret word", "elefant").answer("or another word)", "elephent");
    window.answer("or another word)", "elephant").see("1 word of 8 letters.").asks("a letter");
    assert!(!window.output().contains("ele"), "{}", window.output());
    window.answer("a letter", "/word elephant").see("Bo wins the word!");
}

#[test]
fn a_suggested_word_comes_with_its_clue_and_scrolls_out_of_sight() {
    let out = pipe(&format!("{DUEL} --verbose"), "/suggest\n\n4\n2\n").out;
    assert_has(&out, "Please enter a number from 1 to 3!");
    assert!(in_sight(&out).contains("There is a clue") && !in_sight(&out).contains("2) "), "{out}");
    assert!(!in_sight(&pipe(DUEL, "/suggest\n\n/menu\n").out).contains(" - "));
}

#[test]
fn giving_up_a_word_or_a_match_is_a_loss() {
    let home = Home::new();
    let solo = format!("solo --plain --player Bo --code {}", code("ox"));
    for (args, lines, said) in [
        (DUEL, "ox\r/giveup mach\r/giveup match\r", "Bo gives up.\r\nAnn wins!"),
        (&solo, "/giveup\r", "You gave up - the word was OX."),
        ("rpslk --plain --players Ann,Bo", "/giveup\r", "Ann gives up.\r\nBo wins the match!"),
    ] {
        let mut window = home.open(args);
        assert_eq!(window.press(lines).exit_status(), 0);
        assert_has(&window.output(), said);
    }
    let scores =
        ["Ann duel 1-0-0", "Ann rpslk 0-1-0", "Bo duel 0-1-0", "Bo solo 0-1-0", "Bo rpslk 1-0-0"];
    assert_eq!(home.scores(), scores);
    assert!(!home.pipe("stats", "").success().contains("Misses per word: \n"));
}

#[test]
fn a_discarded_game_counts_as_nothing_and_stops_coming_back() {
    let home = Home::new();
    let mut window = home.open(&format!("solo --plain --player Ann --code {}", code("ox")));
    window.answer("character", "a").answer("character", "/menu").see("11) Continue Solo");
    for (sure, said) in [("", "Nothing was changed."), ("y", "Done.")] {
        window.answer("number", "11").answer("do [1]", "2").see("1) Solo Hangman, Ann, 2");
        window.answer("Game [1]", "").answer("do [1]", "2").answer("(y/N)", sure).see(said);
    }
    window.answer("number", "11").see("There is no unfinished game.");
    assert_eq!(home.open("resume --plain").exit_status(), 1);
    assert!(home.scores().is_empty());
}

#[test]
fn continue_takes_up_the_latest_game_or_an_older_one() {
    let home = Home::new();
    for (player, letter) in [("Ann", "a"), ("Bo", "b")] {
        let solo = format!("solo --plain --player {player} --code {}", code("ox"));
        home.open(&solo).answer("character", letter).see("Already guessed").kill();
    }
    let mut window = home.open("--plain");
    window.answer("number", "11").answer("do [1]", "").see("Already guessed: B");
    window.answer("character", "/menu").answer("number", "11").answer("do [1]", "2");
    window.answer("Game [1]", "2").answer("do [1]", "1");
    window.see("Continuing Solo Hangman, Ann.").see("Already guessed: A");
}
