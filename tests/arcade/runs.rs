//! Runs of solo words: for a high score, through a list, and gently.

use crate::harness::{CTRL_G, Home, Window, assert_has};

/// Whichever is dealt, the same four letters solve it.
const ANAGRAMS: &str = "stop\nspot\npots\ntops\npost\nopts\n";
const RUN: &str = "solo --run --player Ann --words list.txt";

fn home_with(list: &str) -> Home {
    let home = Home::new();
    home.write("list.txt", list);
    home
}

fn miss_word(window: &mut Window) -> &mut Window {
    window.see("guess the word").press(CTRL_G).click("Give up this word").see("the word was")
}

#[test]
fn a_run_survives_a_kill_and_scores_the_same_in_both_front_ends() {
    let [screen, text] = [ANAGRAMS; 2].map(home_with);
    let mut window = screen.open(RUN);
    window.see("Lives").press("stop").see("You guessed it").see("70 points").press("\r");
    window.see("guess the word").press("z").see("No Z in the word").kill();
    let mut window = screen.open("resume");
    window.see("No Z in the word");
    for _ in 0..3 {
        miss_word(&mut window).press("\r");
    }
    window.see("Game over: 70 points from 4 words").see("High scores").see("1 Ann");
    window.press("\r").see("To beat");

    let mut window = text.open(&format!("{RUN} --plain"));
    window.press("s\rt\ro\rp\rz\r").see("Already guessed: Z").kill();
    let mut window = text.open("resume --plain");
    window.see("Word 2. You have 70 points and 3 lives.").see("Already guessed: Z");
    window.press(&"/giveup\r".repeat(3)).see("Game over: 70 points from 4 words.");
    window.see("1. Ann: 70 points").see("(this run)");
    text.open(&format!("{RUN} --plain")).see("The score to beat is 70.");

    for home in [screen, text] {
        assert_eq!(home.scores(), ["Ann solo 1-3-0"]);
    }
}

#[test]
fn a_list_ends_and_offers_the_missed_words_again() {
    let home = home_with("stop\nspot\n");
    let mut window = home.open("solo --player Ann --words list.txt");
    window.see("Word 1 of 2").press("stop").see("You guessed it").press("\r").see("Word 2 of 2");
    let missed = if miss_word(&mut window).text().contains("was stop") { "stop" } else { "spot" };
    window.press("\r").see("You solved 1 of 2 words").press("\r").see("Word 1 of 1");
    window.press(&format!("\t{missed}\r")).see("You guessed it").press("\r");
    window.see("You solved 1 of 1 word");
    assert_eq!(home.scores(), ["Ann solo 2-1-0"]);
}

#[test]
fn in_text_a_list_ends_only_with_all() {
    let (home, solve) = (home_with("stop\nspot\n"), "s\nt\no\np\n");
    let play =
        |flag, typed: &str| home.pipe(&format!("solo --words list.txt {flag}"), typed).success();
    let out = play("--all", &format!("{solve}/giveup\ny\n{solve}"));
    for said in ["Word 2 of 2", "You solved 1 of 2 words.\nMissed: s", "Word 1 of 1"] {
        assert_has(&out, said);
    }
    assert!(out.ends_with("You solved 1 of 1 word.\n"), "{out}");
    assert!(play("--all", &format!("{solve}/giveup\n")).ends_with("missed words? (y/N): \n"));
    assert!(play("", solve).ends_with("Congratulations\n"));
}

#[test]
fn a_gentle_game_gives_the_clue_and_repeats_for_nothing() {
    let (home, args) = (home_with("ox\tPulls a plough\n"), "solo --gentle --words list.txt");
    let mut window = home.open(args);
    window.see("Pulls a plough").press("aoa").see("A was already tried.").see("tries: 9");
    let out = home.pipe(args, "a\no\na\n/clue\n/help\nx\n").success();
    assert!(out.starts_with("Clue: Pulls a plough\nWord: ..\nRemaining tries: 10\n"), "{out}");
    assert!(!out.contains("tries: 8") && !out.contains("clue, which costs"), "{out}");
}

#[test]
fn first_words_is_gentle_on_the_screen_and_as_it_was_in_text() {
    let home = Home::new();
    let args = "solo --pack first-words --seed 1";
    let out = home.pipe(&format!("{args} --show-clue"), "/giveup\n").success();
    assert!(out.starts_with("Remaining tries"), "{out}");
    let clue: String = out.split_once("Clue: ").unwrap().1.chars().take(10).collect();
    home.open(args).see(&clue);
}
