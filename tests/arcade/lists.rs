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

/// Every doubt comes with advice that names a flag.
fn is_doubted(run: &Run) -> bool {
    run.err.contains(" --")
}

#[test]
fn plain_layouts_are_read_with_no_doubt() {
    for file in [
        "anki-columns.txt",
        "header-word-in-row.csv",
        "hunspell-flags.dic",
        "json-array.json",
        "khangman.kvtml",
        "language-header.csv",
        "turkish-capitals.txt",
        "workbook.ods",
        "workbook.xls",
        "workbook.xlsx",
        "unsure/markdown-bold-and-code.md",
        "unsure/markdown-quoted-meanings.md",
        "unsure/trailing-marks.txt",
    ] {
        let run = words(file, "");
        assert_eq!(run.out, expected(file), "{file}");
        assert!(!is_doubted(&run), "{}", run.err);
    }
}

#[test]
fn a_right_guess_is_still_called_a_guess() {
    for (file, flag) in [
        ("markdown-two-tables.md", "--group"),
        ("polish-excel.csv", "--encoding"),
        ("unsure/id-column-first.csv", "--columns 5,6"),
        ("unsure/languages-then-category.xlsx", "--columns 1,2"),
        ("unsure/word-header-unknown-columns.csv", "--group"),
    ] {
        let run = words(file, "");
        assert_eq!(run.out, expected(file), "{file}");
        assert_has(&run.err, flag);
    }
}

#[test]
fn a_doubtful_list_names_the_flags_that_read_it_right() {
    for (file, flags) in [
        ("custom-separator.txt", "--separator /////"),
        ("frequency-counts.txt", "--separator space --columns 1"),
        ("part-of-speech.csv", "--columns 1,2"),
        ("spaces-one-line.txt", "--separator space"),
        ("three-languages.csv", "--columns 1,2 --skip 1"),
        ("unsure/article-column.xlsx", "--columns 3,1"),
        ("unsure/empty-second-column.csv", "--columns francais,allemand"),
        ("unsure/japanese-header.tsv", "--columns 2,4 --skip 1"),
    ] {
        let notice = words(file, "").err;
        flags.split(' ').step_by(2).for_each(|flag| assert_has(&notice, flag));
        let run = words(file, flags);
        assert_eq!(run.out, expected(file), "{file}");
        assert!(!is_doubted(&run), "{}", run.err);
    }
    let columns = "Its columns are:\n  1 (Italian): la porta\n  2 (Greek): πόρτα\n";
    assert_has(&words("unsure/languages-then-category.xlsx", "").err, columns);
}

#[test]
fn a_list_that_no_flag_reads_whole_is_doubted() {
    assert_has(&words("bracket-category.txt", "").err, "or brackets. Try --columns");
    assert_has(&words("unsure/cards-between-rules.txt", "").err, "line 4 is not like the others");
    let file = "unsure/markdown-lists-then-advice.md";
    assert_has(&words(file, "").err, "Short vowels, Long vowels, How to practise. Choose one");
    assert_eq!(words(file, "--group short").out + &words(file, "--group 2").out, expected(file));
}

#[test]
fn every_layout_of_a_term_has_three_weeks() {
    for name in [
        "column-per-week.xlsx",
        "headings.txt",
        "pair-per-week.xlsx",
        "row-per-week.xlsx",
        "sheet-per-week.xlsx",
        "week-column.xlsx",
    ] {
        let file = &format!("weeks/{name}");
        assert_eq!(words(file, "--groups").success(), "Week 1\t3\nWeek 2\t3\nWeek 3\t3\n");
        assert_has(&words(file, "").err, "--group \"Week 3\"");
        let third = words(file, "--group 3");
        let found: Vec<_> = third.out.lines().filter_map(|line| line.split('\t').next()).collect();
        assert_eq!((&found[..], is_doubted(&third)), (&["wrist", "wreck", "wrap"][..], false));
        assert_has(&words(file, "--group 4").failure(), "called 4, only Week 1, Week 2, Week 3.");
    }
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
