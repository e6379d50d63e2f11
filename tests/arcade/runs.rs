//! Solo words from a list, in text: a run, a whole list, a gentle game and the words to practise.

use crate::harness::{Home, assert_has};

/// Whichever is dealt, the same four letters solve it.
const ANAGRAMS: &str = "stop\nspot\npots\ntops\npost\nopts\n";

fn home_with(list: &str) -> Home {
    let home = Home::new();
    home.write("list.txt", list);
    home
}

#[test]
fn a_run_survives_a_kill_and_sets_the_score_to_beat() {
    let (home, run) = (home_with(ANAGRAMS), "solo --plain --run --player Ann --words list.txt");
    home.open(run).press("s\rt\ro\rp\rz\r").see("Already guessed: Z").kill();
    let mut window = home.open("resume --plain");
    window.see("Word 2. You have 70 points and 3 lives.").see("Already guessed: Z");
    window.press(&"/giveup\r".repeat(3)).see("Game over: 70 points from 4 words.");
    window.see("1. Ann: 70 points").see("(this run)");
    home.open(run).see("The score to beat is 70.");
    assert_eq!(home.scores(), ["Ann solo 1-3-0"]);
}

#[test]
fn a_list_ends_only_with_all_and_then_offers_the_missed_words_again() {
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
    let home = home_with("ox\tPulls a plough\n");
    let out = home.pipe("solo --gentle --words list.txt", "a\no\na\n/clue\n/help\nx\n").success();
    assert!(out.starts_with("Clue: Pulls a plough\nWord: ..\nRemaining tries: 10\n"), "{out}");
    assert!(!out.contains("tries: 8") && !out.contains("clue, which costs"), "{out}");
}

#[test]
fn clues_can_come_first_in_any_game_with_their_word_blanked_out() {
    let home = home_with("wrist\tI wear a watch on my Wrist.\n");
    let party = "night --games party --players A,B";
    for game in ["solo", "solo --verbose", "duel --players A,B", party] {
        let out = home.pipe(&format!("{game} --words list.txt --clues-first"), "").out;
        assert_has(&out, "Clue: I wear a watch on my ");
        assert!(!out.to_lowercase().contains("wrist"), "{out}");
    }
    let out = home.pipe("solo --words list.txt --clues-first", "z\nz\n").out;
    assert_has(&out, "Remaining tries: 8");
}

#[test]
fn first_words_is_gentle_only_when_asked() {
    let out = Home::new().pipe("solo --pack first-words --show-clue", "/giveup\n").success();
    assert!(out.starts_with("Remaining tries") && out.contains("Clue: "), "{out}");
}

#[test]
fn the_words_to_practise_are_said_word_by_word_and_in_the_menu_only_when_asked_for() {
    let home = Home::new();
    for (pupil, word) in [("Mia", "jig"), ("Mia", "wren"), ("Bo", "wren"), ("Bo", "wren")] {
        home.write("list.txt", word);
        let mut window = home.open(&format!("solo --plain --player {pupil} --words list.txt"));
        assert_eq!(window.answer("character", "/giveup").exit_status(), 0);
    }
    let table = "\
Words to practise, the most missed first:
  wren: Bo (2 times) and Mia (1 time)
  jig: Mia (1 time)
";
    assert!(home.pipe("stats", "").success().ends_with(table));
    let mut window = home.open("--plain");
    assert!(!window.answer("number", "8").asks("do [3]").output().contains("missed first"));
    window.answer("do [3]", "1").see(table);
}

#[test]
fn a_doubtful_list_waits_once_at_a_terminal_and_names_no_word() {
    let (home, args) = (home_with("river 912\nstone 640\n"), "solo --plain --words list.txt");
    let piped = home.pipe(args, "");
    assert!(piped.out.starts_with("Remaining tries") && piped.err.contains(" --"), "{piped:?}");

    let mut window = home.open(args);
    window.answer("Play it as it is? (Y/n)", "n").asks("number");
    assert_has(&window.output(), " --");
    let mut again = home.open(args);
    again.answer("Play it as it is? (Y/n)", "").asks("character");
    for said in [piped.err, window.output(), again.output()] {
        assert!(!said.contains("river") && !said.contains("stone"), "{said}");
    }
    assert!(home.open(args).asks("character").output().starts_with("Remaining tries"));
}
