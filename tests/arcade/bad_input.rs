//! Bad input gets a clear message, and never a panic or a loop.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::harness::{Home, assert_has, pipe};

#[test]
fn bad_names_and_secrets_are_asked_for_again() {
    let (long_name, long_secret) = ("n".repeat(33), "s".repeat(65));
    let input = format!("{long_name}\n\nplayer 1\nBo\n\n123\n{long_secret}\nox\n");
    let out = pipe("duel --coin heads", input).out;
    for said in ["at most 32", "a name of their own", "at least one letter", "at most 64"] {
        assert_has(&out, said);
    }
    assert_has(&out, "Player 1 goes first");
    assert!(out.ends_with("Bo, enter a letter: "));
}

#[test]
fn what_is_no_letter_costs_nothing() {
    let input = [b"1\nab\n\n\xff\xfe\n", "x".repeat(5000).as_bytes(), b"\no\nx\n"].concat();
    let out = pipe("solo --word ox --tries 1", input).success();
    for said in ["enter a letter", "only one character", "not valid UTF-8", "4 KiB"] {
        assert_has(&out, said);
    }
    assert!(out.ends_with("Congratulations\n"));
    assert_has(&pipe("rpslk", b"\xff\nr\n").success(), "Player 1 chose Unknown");
}

#[test]
fn input_that_ends_early_is_one_line() {
    for args in ["duel", "solo", "rpslk", "challenge"] {
        assert_eq!(pipe(args, "").failure(), "The input ended too early.\n");
    }
}

#[test]
fn control_characters_never_come_back() {
    let evil = "a\x1b[2J\u{202e}\u{9b}\x07b";
    let home = Home::new();
    home.write("evil.json", r#"[["a\u001b[2Jb", "c\u202e\u0007d"]]"#);
    home.write("evil.kvtml", format!("<kvtml><e></{evil}></kvtml>"));
    home.write("evil.txt", format!("cat{evil}purrs\n"));
    let runs = [
        pipe("duel --echo --coin heads", format!("{evil}\nBo\n{evil}\n{evil}\na\n")),
        pipe(&format!("rpslk --players {evil},Bo"), "rs"),
        pipe(&format!("solo --words {evil}"), ""),
        pipe(&format!("solo --pack {evil}"), ""),
        pipe(&format!("solo --tries {evil}"), ""),
        pipe("solve", evil),
        home.pipe("words evil.json", ""),
        home.pipe("words evil.kvtml", ""),
        home.pipe(&format!("words evil.txt --separator {evil}"), ""),
    ];
    for run in runs {
        let said = run.out + &run.err;
        assert!(
            !said.is_empty() && !said.contains(['\x1b', '\u{202e}', '\u{9b}', '\x07']),
            "{said:?}"
        );
    }
}

#[test]
fn usage_errors_have_status_2() {
    for args in [
        "chess",
        "solo --tries 0",
        "solo --word 123",
        "solo --word a --daily",
        "solo --date 2026-01-01",
        "solo --daily --date 2026-02-30",
        "duel --players Ann,ANN",
        "rpslk --best-of 3 --throws 3",
        "rpslk --vs impossible",
        "words list.txt --packs",
        "words list.txt --columns 0",
        "words list.txt --columns 2,2",
        "words list.txt --columns 1,2,3",
        "words list.txt --skip many",
        "words list.txt --encoding klingon",
        "words --skip 1",
        "words --language klingon",
        "words --dictionary --skip 1",
        "solo --daily --columns 1",
    ] {
        let run = pipe(args, "");
        assert_eq!((run.status, run.out.as_str()), (2, ""), "{args}");
    }
}

#[test]
fn an_unplayable_list_is_named_with_its_cause() {
    let home = Home::new();
    home.write("empty.txt", "");
    home.write("binary.txt", [0x7f, 0x45, 0x4c, 0x46, 2, 1, 1, 0, 0, 0, 0, 0, 3, 0, 0x3e]);
    home.write("cut.json", r#"["cat", "do"#);
    home.write("cut.kvtml", "<kvtml><e><o>cat</o></e>");
    for (file, cause) in [
        ("empty.txt", "empty"),
        ("binary.txt", "text"),
        ("missing.txt", "exist"),
        ("cut.json", "as JSON"),
        ("cut.kvtml", "as KVTML"),
    ] {
        let said = home.pipe(&format!("solo --words {file}"), "").failure();
        assert_has(said.split_once(file).expect(&said).1, cause);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let guesses = home.write("guesses", "o\nx\n");
    for args in
        ["words --dictionary", "solo --word ox", "solve ox", "man", "completions bash", "--help"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let input = std::fs::File::open(&guesses).unwrap();
        let done = home.command(args).stdin(input).stdout(writer).output().unwrap();
        assert!(done.status.success() && done.stderr.is_empty(), "{args}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_gigabyte_line_is_refused_in_constant_memory() {
    let home = Home::new();
    let mut command = home.command("solo --word x");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, megabyte) = (child.stdin.take().unwrap(), vec![b'a'; 1 << 20]);
    (0..1024).for_each(|_| input.write_all(&megabyte).unwrap());
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    assert!(peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() < 50_000, "{peak}");
    input.write_all(b"\nx\n").unwrap();
    let mut out = String::new();
    child.stdout.take().unwrap().read_to_string(&mut out).unwrap();
    assert!(child.wait().unwrap().success() && out.contains("4 KiB"), "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_commands_error_comes_before_the_full_screen_opens() {
    for (args, status, cause) in [
        ("solo --words missing.txt", 1, "does not exist"),
        ("duel --words missing.txt", 1, "does not exist"),
        ("night --pack nothing", 1, "no pack called nothing"),
        ("solo --code 1234", 1, "typo"),
        ("solo --missed", 1, "no words to practise"),
        ("resume", 1, "no unfinished game"),
        ("duel --helped Cy", 2, "not one of the players"),
        ("duel --players Ann,ann", 2, "a name of their own"),
    ] {
        let home = Home::new();
        let mut window = home.open(args);
        assert_eq!(window.exit_status(), status, "{args}");
        assert_has(&window.output(), cause);
        assert!(!window.output().contains("\x1b[?1049h"), "{args}");
    }
}
