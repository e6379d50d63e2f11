//! Who plays, which words and the house rules hold in every game in text.

use crate::harness::{Home, assert_has, pipe};

#[test]
fn a_night_can_be_gentle_and_spanish() {
    let night = "night --players Ann,Bo --games duel --language es --gentle";
    let out = pipe(night, "año\nn\nn\nñ\n/end\n").success();
    assert_eq!(out.matches("Word: _ _ _\nIncorrect guesses: 1").count(), 2, "{out}");
    assert_has(&out, "Word: _ ñ _");
}

#[test]
fn a_duel_deals_from_a_list_and_goes_on_without_its_file() {
    let home = Home::new();
    home.write("list.txt", "tea\neat\n");
    let duel = "duel --players Ann,Bo --coin heads --words list.txt --ties misses";
    let out = home.pipe(duel, "t\ne\na\nz\nt\ne\na\n").success();
    for expected in ["Word: t e a", "Word: e a t", "Bo has more tries left: 6 to 5.\nBo wins!"] {
        assert_has(&out, expected);
    }

    let mut window = home.open(&format!("{duel} --plain"));
    window.answer("Bo, enter a letter", "t").see("Incorrect guesses: 0").asks("a letter").kill();
    std::fs::remove_file(home.path().join("list.txt")).unwrap();
    let mut window = home.open("resume --plain");
    assert_eq!(window.press("e\ra\rz\rt\re\ra\r").exit_status(), 0);
    assert_has(&window.output(), "Bo has more tries left: 6 to 5.");
}

#[test]
fn extra_help_is_for_someone_who_plays() {
    let helped = pipe("solo --player Mia --helped mia --word ox", "z\nz\no\nx\n").success();
    assert_eq!(helped.matches("Remaining tries: 12").count(), 3, "{helped}");
    let daily = pipe("solo --player Mia --helped Mia --daily", "/giveup\n").success();
    assert_has(&daily, "Remaining tries: 10");
    for game in ["duel --players Ann,Bo", "night --players Ann,Bo", "solo --player Ann"] {
        let run = pipe(&format!("{game} --helped Cy"), "");
        assert_eq!(run.status, 2);
        assert_has(&run.err, "--helped names Cy, who is not one of the players");
    }
}

#[test]
fn a_language_that_cannot_be_played_as_asked_gets_a_notice() {
    assert_has(&pipe("solo --word ox --language dk", "o\nx\n").err, "No language has the code dk");
    assert_has(
        &pipe("duel --players Ann --vs easy --language sv", "").err,
        "cannot play in Swedish",
    );
}

#[test]
fn words_reads_a_file_as_it_was_last_played() {
    let home = Home::new();
    home.write("list.csv", "Rind,oxen\nEule,owls\n");
    let mut window = home.open("solo --plain --words list.csv --columns 2,1");
    window.answer("character", "o").see("Word: O...");
    assert_eq!(home.pipe("words list.csv", "").out, "oxen\tRind\nowls\tEule\n");
}

#[test]
fn plain_mode_is_in_english_and_names_a_category_in_the_words_language() {
    let args = "solo --language de --daily --date 2026-01-01 --verbose --interface fr";
    let out = pipe(args, "/giveup\n").success();
    assert_has(&out, "Category: Tiere");
    assert_has(&out, "The word was Mücke.");
    assert_eq!(pipe("--interface it", "").status, 2);
}

#[test]
fn words_that_run_short_are_named_as_the_cause() {
    let home = Home::new();
    home.write("list.txt", "tea\neat\n");
    let party = home.pipe("night --players Ann,Bo --games party --rounds 2 --words list.txt", "");
    assert_has(&party.err, "only 2 words, so some will come twice");
    assert_has(&pipe("solo --missed", "").failure(), "no words to practise");
    assert_has(&pipe("solo --daily --language pl", "").failure(), "no packs in Polish");
}

#[test]
fn each_game_describes_itself() {
    let help = pipe("--help", "").success();
    for about in ["Hangman for two", "Hangman for one", "Game night: two to six"] {
        assert_has(&help, about);
    }
}
