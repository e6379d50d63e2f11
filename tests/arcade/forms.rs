//! The full-screen forms: what they remember, and choosing a file.

use rustix::process::Signal;

use crate::harness::{DOWN, ESC, Home, RIGHT, UP};

const TERM: &[u8] = include_bytes!("../lists/weeks/sheet-per-week.xlsx");

#[test]
fn the_last_choices_and_names_come_back_in_another_run() {
    let home = Home::new();
    let mut window = home.open("rpslk --best-of 5 --traditional");
    window.see("Start").press("Ann\rBo\r").see("Ann, pick").kill();
    let mut window = home.open("");
    window.see("Quit").press("3").see("Start").see("The classic three").press("\r");
    window.see("Ann, pick").see("Best of 5");
    assert!(!window.text().contains("Spock"));
    window.press("r").see("Bo, take the keyboard");
}

#[test]
fn a_known_player_is_picked_with_an_arrow() {
    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut window = home.open("");
    window
        .click("High-score run")
        .see("Start")
        .press(&UP.repeat(2))
        .see("Known players")
        .press(RIGHT);
    window.press("\r").see("Lives").see("Bo");
    assert!(home.open("--plain").see("11) Continue").see("0) Quit").text().contains(", Bo"));
}

#[test]
fn a_file_is_browsed_for_and_its_layout_is_remembered() {
    let home = Home::new();
    home.write("school/beasts.csv", "Rind,oxen\nWild,oxeen\n");
    let mut window = home.open("");
    window.see("Quit").resize(100, 50).press("2").click("A file").click("Browse");
    window.see("Choose a word list").press("sch\r").click("beasts.csv");
    window.click("Check the list").see("2 words");
    window.press(&format!("{DOWN}{RIGHT}")).see("Plays: oxen").press("\r");
    window.see("Word 1 of 2").press("oxen");
    window.see("You guessed it").kill();

    let mut window = home.open("");
    window.see("Quit").press("2").see("beasts.csv").press("\r");
    window.see("Word 1 of 2").press("oxen").see("You guessed it");
}

#[test]
fn a_path_may_start_from_home_or_be_dragged_in() {
    for typed in ["~/lists/My List.txt", r"lists/My\ List.txt "] {
        let home = Home::new();
        home.write("lists/My List.txt", "ox\n");
        let mut window = home.script("HOME=$PWD exec $ARCADE --no-animation");
        window.see("Quit").resize(100, 50).press("2").click("A file").see("Browse");
        window.press(&format!("\x1b[200~{typed}\x1b[201~\r")).see("Word 1 of 1");
    }
}

#[test]
fn a_pipe_that_nobody_writes_to_never_holds_the_screen() {
    let waiting = |home: &Home| {
        let mut window = home.script("mkfifo silent; exec $ARCADE --no-animation");
        window.see("Quit").resize(100, 50).press("2").click("A file").see("Browse");
        window.press("silent\r").see("Reading silent");
        window
    };
    let home = Home::new();
    let mut window = waiting(&home);
    window.press(ESC).click("Check the list").see("Reading silent").press("\x03");
    assert_eq!(window.exit_status(), 130);
    window.assert_restored();

    let home = Home::new();
    let mut window = waiting(&home);
    assert_ne!(window.signal(Signal::TERM).exit_status(), 0);
    window.assert_restored();

    let home = Home::new();
    let mut window = waiting(&home);
    home.write("silent", "ox\n");
    window.see("Word 1 of 1").press("ox").see("You guessed it").press("\r").see("1 of 1 word");
    window.press("\r").see("Word 1 of 1");
}

#[test]
fn a_pipe_on_the_command_line_is_read_once_for_the_form_its_preview_and_the_game() {
    let home = Home::new();
    let list = r"printf 'Week 1\nox\n\nWeek 2\ncat\n' > list &";
    let mut window = home.script(&format!("mkfifo list; {list} exec $ARCADE duel --words list"));
    // A click counts only on a frame that has been drawn since the last key.
    window.see("Week 2").press(RIGHT).see("▸ Week 1");
    window.click("Check the list").see("Plays: ox").press("\r");
    window.see("goes first");
}

#[test]
fn the_text_menu_asks_for_a_group_and_remembers_it_but_a_command_does_not() {
    let home = Home::new();
    home.write("packs/term.xlsx", TERM);
    for (prompt, answer) in [("Group [2]", "4"), ("Group [4]", "")] {
        let mut window = home.open("--plain");
        window.resize(100, 60).answer("Enter a number", "10").answer("Game [1]", "2");
        let text = window.answer("[Player 1]", "").answer("(y/N)", "").asks("Words [1]").text();
        let number = text.lines().find_map(|line| line.split_once(") term - ")).unwrap().0;
        window.answer("Words [1]", number).see("4) Week 3 - 3 words").answer(prompt, answer);
        // Every later question keeps its answer.
        window.press(&"\r".repeat(12)).asks("Please enter a character");
        window.press("/giveup\r").see("word was WR");
    }
    let mut window = home.open("solo --pack term");
    // The first week's words all have these letters, and no other week's has.
    window.see("Word 1 of 3").press("mbz").see("Remaining tries: 9");
}

#[test]
fn a_commands_doubtful_list_waits_once_on_a_card_that_shows_no_word() {
    let home = Home::new();
    home.write("wide.csv", "wrist,noun,A joint\nwreck,noun,A lost ship\n");
    let mut window = home.open("solo --words wide.csv");
    window.see("2 words were found").press("\r").see("Word 1 of 2");
    assert!(!window.output().contains("wr"));
    window.kill();
    home.open("solo --words wide.csv").see("Word 1 of 2");
}

#[test]
fn a_pasted_list_is_a_pack_in_another_run() {
    let home = Home::new();
    let mut window = home.open("");
    window.see("Quit").press("2").click("Type a list").click("Type the list").see("0 words");
    window.press("\x1b[200~1. wrist - A joint\r2. wreck - A lost ship\r\x1b[201~").see("2 words");
    window.press("\rweek\r").see("Edit the list").kill();
    let words = home.pipe("words packs/week.txt", "").out;
    assert!(words.contains("wrist\tA joint\nwreck\tA lost ship"), "{words}");
    home.open("solo --pack week").see("Word 1 of 2");
}
