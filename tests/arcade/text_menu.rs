//! The text menu, and the forms behind it.

use crate::harness::{Home, assert_has, code, pipe};

/// Entry 10, a solo game, and a player who is no child. The next question is for its words.
const SOLO_FORM: &str = "10\n2\nAnn\n\n";

/// The number of the choice of words that begins with `label`.
fn words_number(label: &str) -> String {
    let out = pipe("", SOLO_FORM).out;
    let line = out.lines().find(|line| line.contains(&format!(") {label}"))).unwrap();
    line.split(')').next().unwrap().to_owned()
}

/// The recording is what `arcade --seed 1 --echo` prints, and `«text»` is a line that is typed.
#[test]
fn the_dialogue_is_as_recorded() {
    let recording = include_str!("../fixtures/text-menu.txt");
    let lines = recording.split(['«', '»']).skip(1).step_by(2);
    let typed = String::from_iter(lines.map(|line| format!("{line}\n")));
    assert_eq!(pipe("--seed 1 --echo", typed).success(), recording.replace(['«', '»'], ""));
}

#[test]
fn it_has_thirteen_numbers_and_answers_a_wrong_one_truthfully() {
    let out = pipe("--echo", "99\n13\n-1\nx\n12\nq\n").success();
    let numbers = out.lines().filter_map(|line| line.split_once(") ")?.0.parse().ok());
    assert_eq!(Vec::<u8>::from_iter(numbers), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 0]);
    assert_has(&out, "1) Hangman Duel\n2) Solo Hangman\n3) RPSLK\n4) Party\n");
    assert_eq!(out.matches("Please enter a number from 0 to 12!").count(), 4);
    assert_has(&out, "The full-screen game needs a terminal!");
}

#[test]
fn the_first_three_entries_start_at_once_and_so_does_a_run() {
    for (typed, said) in [
        ("1\n", "Enter a number: Enter player 1 name: "),
        ("2\n", "Enter a number: Remaining tries: 10\nPlease enter a character: "),
        ("3\n", "Enter a number: Welcome to the RPSLK Game!\nLet's play!!\n"),
        ("5\n/giveup\n/end\n", "Game over: 0 points from 1 word."),
    ] {
        assert_has(&pipe("", typed).out, said);
    }
}

#[test]
fn menu_goes_back_from_every_question() {
    let new_list = format!("{SOLO_FORM}{}\n", words_number("Type a list"));
    let dialogues = [
        "1\nAnn\nBo\nox\n/hint\nAn animal\no\n".to_owned(),
        "3\nr\n".to_owned(),
        "4\nAnn\n\nBo\ny\n\n\n\ny\n\n\n".to_owned(),
        "7\n1\n".to_owned(),
        "7\n2\n".to_owned(),
        "9\n".to_owned(),
        format!("{new_list}ox\n\nWeek\n\n"),
    ];
    for dialogue in dialogues {
        let lines = Vec::from_iter(dialogue.split_inclusive('\n'));
        for count in 0..=lines.len() {
            let out = pipe("", lines[..count].concat() + " /Menu\n0\n").success();
            assert_eq!(out.matches("Gallows Arcade\n").count(), 2, "{:?}", &lines[..count]);
            assert!(out.ends_with("/menu comes back here.\nEnter a number: "), "{out}");
        }
    }
    assert_has(&pipe("night", "Ann\n/menu\n0\n").success(), "4) Party");
}

#[test]
fn an_answer_that_will_not_do_is_asked_for_again() {
    let out =
        pipe("--echo", "4\nAnn\n\n-\n\n\n\n\n\nann\n\n\n\n\n\nBo\n\n\n\n\n\n/end\n0\n").success();
    assert_has(&out, "2 to 6 players, counting the computer.\nPlayer 1 [Ann]");
    assert_has(&out, "each needs a name of their own.\nPlayer 2 [ann]: Bo");
    assert_has(&out, "Ann, enter your secret word");

    let file = words_number("A file");
    let out = pipe("", format!("{SOLO_FORM}{file}\nnone.txt\n\n1\n\n/menu\n0\n")).success();
    assert_has(out.split_once("none.txt does not exist.").unwrap().1, "Remaining tries: 10");
}

#[test]
fn a_whole_pasted_challenge_is_its_code() {
    let sent = pipe("challenge", "fox\n").success();
    let command = sent.lines().last().unwrap();
    assert_eq!(command, format!("arcade solo --code {}", code("fox")));
    assert_has(&pipe("", format!("7\n2\n{command}\n/word fox\n")).success(), "That is the word!");
    assert_has(
        &pipe(&format!("solo --code {command}"), "/word fox\n").success(),
        "That is the word!",
    );
    let quoted = Home::new().command("solo --code").arg(command).output().unwrap();
    assert!(quoted.stdout.starts_with(b"Remaining tries"));
}

#[test]
fn a_typed_list_is_kept_as_a_pack_and_is_out_of_sight_for_its_game() {
    let (home, number) = (Home::new(), words_number("Type a list"));
    let words =
        "wrist: Where a watch goes\nwrap, wren\n123\nwrap\nready, steady:\nwren - A bird\n\n";
    let out =
        home.pipe("--echo", format!("{SOLO_FORM}{number}\n{words}a/b\nocean\nWeek 3\n\n")).out;
    let (typing, game) = out.rsplit_once(&"\n".repeat(300)).unwrap();
    assert_has(typing, "That line was left out.");
    for said in ["1 to 32 letters", "Another pack has that name.", "Word 1 of 4"] {
        assert_has(game, said);
    }
    assert!(["wrist", "wrap", "steady", "wren"].iter().all(|word| !game.contains(word)), "{game}");
    let kept = home.command("words --pack").arg("Week 3").output().unwrap().stdout;
    assert_eq!(kept, b"wrist\tWhere a watch goes\nwrap\t\nready, steady\t\nwren\tA bird\n");
}

#[test]
fn a_typed_list_replaces_another_only_when_asked_to() {
    let home = Home::new();
    home.write("packs/week.txt", "ox\n");
    let out = home.pipe("", SOLO_FORM).out;
    let number = out.lines().find_map(|line| Some(line.split_once(") Type a list")?.0)).unwrap();
    for (answer, kept) in [("\n/menu", "ox\t\n"), ("y\n/menu", "hen\t\n")] {
        let out =
            home.pipe("", format!("{SOLO_FORM}{number}\nhen\n\nweek\n{answer}\n0\n")).success();
        assert_has(&out, "You already have a list called week. Replace it? (y/N)");
        assert_eq!(home.pipe("words --pack week", "").success(), kept);
    }
}

#[test]
fn the_settings_are_plain_modes_own_switches() {
    let out = pipe("", "9\n1\n3\nr\ns\n9\n1\n9\n3\n9\n4\n2\n/giveup\n0\n").success();
    let (on, off) = out.split_once("Turn off verbose mode").unwrap();
    assert_has(on, "Rock crushes Scissors.");
    assert_has(off, "Clue: ");
    assert_has(off, "Review:");
    assert!(!off.contains("blank"), "{off}");
}

#[test]
fn a_piped_form_neither_reads_nor_writes_stored_data() {
    let home = Home::new();
    home.pipe("", "4\nAnn\ny\nBo\n\n\n\n\n\nox\no\nx\n/end\n8\n11\n6\n/giveup\n0\n").success();
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}
