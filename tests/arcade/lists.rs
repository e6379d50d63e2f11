//! The files in tests/lists, through the command line.

use std::{fs, path::Path};

use crate::harness::{Home, Run, assert_has};

fn sample(file: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists").join(file)).unwrap()
}

fn words(file: &str, flags: &str) -> Run {
    let home = Home::new();
    home.write(file, sample(file));
    home.pipe(&format!("words {file} {flags}"), "")
}

fn expected(file: &str) -> String {
    String::from_utf8(sample(&format!("{}.expected", file.split('.').next().unwrap()))).unwrap()
}

fn is_doubted(run: &Run) -> bool {
    run.err.contains("may be misread")
}

/// The lists in a folder of tests/lists.
fn cases(folder: &str) -> Vec<String> {
    let files =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/lists").join(folder));
    let names = files.unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    names.filter(|name| !name.ends_with(".expected")).map(|it| format!("{folder}/{it}")).collect()
}

/// The cases that are misread at first, with the flags that mend each.
const MENDED: [(&str, &str); 6] = [
    ("lists/frequency-counts.txt", "--separator space --columns 1"),
    ("lists/part-of-speech.csv", "--columns 1,2"),
    ("unsure/article-column.xlsx", "--columns 3,1"),
    ("unsure/script-change.txt", "--separator space --columns 1,2"),
    ("unsure/tight-dash.txt", "--separator -"),
    ("unsure/variants.txt", "--separator , --columns 1"),
];
/// These have rows to untick in the table, which no flag does.
const UNTICKED: [&str; 2] =
    ["unsure/cards-between-rules.txt", "unsure/markdown-lists-then-advice.md"];

#[test]
fn every_other_case_gives_its_words_and_only_guesses_are_doubted() {
    let guessed =
        ["chinese-windows", "polish-excel", "one-line", "semicolon-rows", "bold-and-code"];
    for file in ["right", "lists", "unsure"].into_iter().flat_map(cases) {
        if MENDED.iter().all(|it| it.0 != file) && !UNTICKED.contains(&&*file) {
            let run = words(&file, "");
            assert_eq!(run.out, expected(&file), "{file}");
            let is_guessed = guessed.iter().any(|name| file.contains(name));
            assert_eq!(is_doubted(&run), is_guessed, "{file}: {}", run.err);
        }
    }
}

#[test]
fn a_misread_list_is_doubted_with_the_flags_that_read_it_right() {
    for (file, flags) in MENDED {
        let notice = words(file, "").err;
        flags.split(' ').step_by(2).for_each(|flag| assert_has(&notice, flag));
        let run = words(file, flags);
        assert_eq!(run.out, expected(file), "{file}");
        assert!(!is_doubted(&run), "{}", run.err);
    }
    assert!(UNTICKED.iter().all(|file| is_doubted(&words(file, ""))));
}

#[test]
fn only_the_words_command_quotes_cells() {
    let (file, home) = ("lists/part-of-speech.csv", Home::new());
    assert_has(&words(file, "").err, "--columns 1,2.\n  1: cat\n  2: gato\n  3: noun\n");
    home.write(file, sample(file));
    let notice = home.pipe(&format!("solo --words {file}"), "").err;
    assert_has(&notice, "Line 1 has more than two columns");
    assert!(["cat", "gato", "noun"].iter().all(|cell| !notice.contains(cell)), "{notice}");
}

#[test]
fn every_layout_of_a_term_has_three_weeks() {
    for file in &cases("weeks") {
        let groups = words(file, "--groups").success();
        assert_eq!(Vec::from_iter(groups.lines().map(|it| &it[it.len() - 2..])), ["\t3"; 3]);
        assert_has(&words(file, "").err, "--group all");
        let third = words(file, "--group 3");
        let found: Vec<_> = third.out.lines().filter_map(|line| line.split('\t').next()).collect();
        assert_eq!((&found[..], is_doubted(&third)), (&["wrist", "wreck", "wrap"][..], false));
        assert_eq!(words(file, "--group all").out.lines().count(), 9, "{file}");
        assert_has(&words(file, "--group 4").failure(), "has no group called 4, only ");
    }
    assert_eq!(words("weeks/sheet-per-week.xlsx", "").out.lines().count(), 3);
}

#[test]
fn a_number_that_is_part_of_a_date_is_refused_with_both_groups_named() {
    let home = Home::new();
    let weeks = ["5 Sept", "12 Sept", "19 Sept", "26 Sept", "3 Oct"];
    home.write("term.txt", weeks.map(|it| format!("Week beginning {it}\ncat\ndog\n")).concat());
    let refusal = home.pipe("solo --words term.txt --group 3", "").failure();
    assert_has(&refusal, r#""Week beginning 3 Oct" or "Week beginning 19 Sept""#);
}

#[test]
fn a_game_deals_from_the_chosen_group() {
    let home = Home::new();
    home.write("term.txt", "Week 1\nlamb\ncomb\nWeek 2\nox\n");
    let args = "solo --words term.txt --group 2 --seed 1";
    let alone = home.pipe("solo --word ox", "o\nx\n").success();
    assert_eq!(home.pipe(args, "o\nx\n").success(), alone);
}

#[test]
fn dates_and_times_read_as_such() {
    assert_eq!(words("dates.xlsx", "").out, expected("dates.xlsx"));
}

#[test]
fn a_panic_in_a_formats_library_is_an_ordinary_refusal() {
    assert_has(&words("damaged.xls", "").failure(), "damaged.xls is damaged");
}

#[cfg(target_os = "linux")]
#[test]
fn a_damaged_file_leaves_the_full_screen_standing() {
    let home = Home::new();
    home.write("damaged.xls", sample("damaged.xls"));
    let mut window = home.open("");
    window.see("Quit").resize(100, 50).press("2").click("A file").click("Browse");
    window.see("Choose a word list").click("damaged.xls").see("cannot");
    assert!(window.screen().alternate_screen() && !window.output().contains("panicked"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_files_name_need_not_be_utf_8() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    let (home, name) = (Home::new(), OsStr::from_bytes(b"caf\xe9.txt "));
    fs::write(home.path().join(name), "cat\n").unwrap();
    assert_eq!(home.command("words").arg(name).output().unwrap().stdout, b"cat\t\n");
}
