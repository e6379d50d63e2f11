//! A player never loses a result or a game in progress.

use std::fs;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::Signal;

use crate::harness::{ESC, Home, Window, assert_has, code};

fn solo(word: &str) -> String {
    format!("solo --player Ann --code {}", code(word))
}

fn win(home: &Home, args: &str) -> Window {
    let mut window = home.open(args);
    window.see("Remaining tries").press("ox").see("You guessed it");
    window
}

#[test]
fn a_game_goes_on_from_the_same_move_however_it_was_left() {
    let ways: [fn(&mut Window) -> &mut Window; 4] = [
        |window| window.press(ESC).see("Continue").press("q"),
        |window| window.press("\x03"),
        Window::close,
        |window| window.signal(Signal::KILL),
    ];
    for leave in ways {
        let home = Home::new();
        leave(home.open(&solo("fox")).see("tries: 10").press("fa").see("tries: 9")).exit_status();
        leave(home.open("").see("Continue").press("\r").see("tries: 9").press("b").see("tries: 8"))
            .exit_status();
        let mut plain = home.open("resume --plain");
        plain.see("Already guessed: FAB").press("o\rx\r").exit_status();
        assert_eq!(home.scores(), ["Ann solo 1-0-0"]);
    }
}

#[test]
fn secrets_and_picks_survive_a_kill_and_cannot_be_read_in_the_files() {
    let home = Home::new();
    let mut window = home.open("duel --plain --players Ann,Bo --coin heads");
    window.see("enter your secret word").press("pumpkin\r").see("enter a letter");
    window.kill();
    for file in fs::read_dir(home.path()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).to_lowercase();
        assert!(!text.contains("pumpkin"));
    }
    home.open("resume --plain").press("/word pumpkin\r").see("Bo wins!");

    let mut window = home.open("rpslk --plain");
    window.answer("Spoc(K)", "l").see("Player 2, Pick").kill();
    home.open("resume").see("Player 2, pick").press("k").see("Lizard poisons Spock");
}

#[test]
fn windows_opened_together_on_first_use_lose_nothing() {
    let (home, args) = (Home::new(), solo("ox"));
    let mut windows: Vec<_> = (0..8).map(|_| home.open(&args)).collect();
    for window in &mut windows {
        window.press("ox");
    }
    for window in &mut windows {
        window.see("You guessed it");
    }
    for window in &mut windows {
        window.press("\x03").exit_status();
    }
    assert_eq!(home.scores(), ["Ann solo 8-0-0"]);
}

#[test]
fn a_game_resumed_in_two_windows_counts_once() {
    let home = Home::new();
    let mut first = home.open(&solo("ox"));
    first.see("tries: 10").press("oz").see("tries: 9");
    let mut second = home.open("resume --plain");
    second.see("tries: 9");
    first.press("x").see("You guessed it");
    second.press("x\r").see("another window").see("Congratulations");
    assert_eq!(home.scores(), ["Ann solo 1-0-0"]);
}

#[test]
fn practice_is_not_recorded() {
    let home = Home::new();
    home.write("list.txt", "ox");
    win(&home, "solo --word ox");
    win(&home, "solo --words list.txt --seed 1");
    home.pipe(&solo("ox"), "o\nx\n").success();
    assert!(home.scores().is_empty());
}

#[test]
fn no_word_comes_twice_across_runs() {
    let home = Home::new();
    home.write("list.txt", "ant\nbee\ncat\ndog\neel\nfox\n");
    let lose = |_| {
        let mut window = home.open("solo --plain --words list.txt --tries 1");
        window.press("z\r").exit_status();
        window.output().lines().last().unwrap().to_owned()
    };
    assert_eq!((0..6).map(lose).collect::<std::collections::HashSet<_>>().len(), 6);
}

#[test]
fn the_daily_word_counts_once() {
    // Far from midnight in this zone, whatever the time in UTC.
    let hour = jiff::Timestamp::now().as_second() / 3600 % 24;
    let script = format!("TZ=NOON{} exec $ARCADE solo --daily --plain", hour - 12);
    let home = Home::new();
    home.script(&script).press("/giveup\r").see("Stumped");
    home.script(&script).see("already played").see("Stumped");
    assert_eq!(home.scores(), ["Player 1 solo 0-1-0"]);
}

#[test]
fn players_are_remembered_renamed_and_removed() {
    let home = Home::new();
    win(&home, &solo("ox"));
    win(&home, &solo("ox").replace("Ann", "ANN"));
    home.open("--plain").press("8\r2\r1\r1\rAnna\ry\r").see("Done.");
    win(&home, &format!("solo --code {}", code("ox")));
    assert_eq!(home.scores(), ["Anna solo 3-0-0"]);
    home.open("--plain").press("8\r2\r1\r2\ry\r").see("Done.");
    assert!(home.scores().is_empty());
}

#[test]
fn flags_are_not_saved_and_plain_mode_ignores_settings() {
    let home = Home::new();
    win(&home, &format!("--ascii --theme neon {}", solo("ox"))).press("\x03").exit_status();
    let file = rusqlite::Connection::open(home.path().join("arcade.db")).unwrap();
    let saved = "SELECT 1 FROM settings WHERE name IN ('ascii', 'theme', 'animation')";
    assert!(!file.prepare(saved).unwrap().exists([]).unwrap());

    file.execute_batch("INSERT INTO settings VALUES ('free-repeats', 'on')").unwrap();
    home.open("solo --word ox").see("tries: 10").press("o\tzz\r").see("tries: 9");
    home.open("solo --word ox --plain").press("o\ro\r").see("Remaining tries: 9");
}

#[test]
fn a_damaged_file_is_moved_aside_and_the_player_is_told_where() {
    let home = Home::new();
    // SQLite takes a file of one byte for an empty one.
    for (number, rubbish) in [(1, "rubbish"), (2, "S")] {
        home.write("arcade.db", rubbish);
        let mut window = home.open(&format!("--plain {}", solo("ox")));
        window.press("o\rx\r").exit_status();
        let aside = home.path().join(format!("damaged-{number}.db"));
        assert_has(&window.output(), aside.to_str().unwrap());
        assert_eq!(fs::read_to_string(aside).unwrap(), rubbish);
        assert_eq!(home.scores(), ["Ann solo 1-0-0"]);
    }
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let home = Home::new();
    let mut newer = include_bytes!("../fixtures/version-1.db").to_vec();
    // The low byte of SQLite's `user_version`.
    newer[63] = 200;
    let path = home.write("arcade.db", &newer);
    let mut window = home.open(&format!("--plain {}", solo("ox")));
    window.see("newer version").press("o\rx\r").see("Congratulations").exit_status();
    assert_has(&home.pipe("stats", "").failure(), "newer version");
    assert_eq!(fs::read(path).unwrap(), newer);
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn games_play_on_with_no_folder_or_a_full_disk() {
    for trouble in ["touch file; export ARCADE_HOME=file/folder", "ulimit -f 0"] {
        let home = Home::new();
        let mut window = home.script(&format!("{trouble}; exec $ARCADE {}", solo("ox")));
        window.see("tries: 10").press("ox").see("You guessed it");
        let mut window = home.script(&format!("{trouble}; exec $ARCADE --plain {}", solo("ox")));
        window.see("not being saved").press("o\rx\r").see("Congratulations");
    }
}

/// The start of a script whose `$ARCADE` must obey file permissions, even as root.
fn unprivileged() -> &'static str {
    match rustix::process::geteuid().is_root() {
        true => "ARCADE=\"setpriv --bounding-set=-dac_override $ARCADE\"",
        false => ":",
    }
}

#[test]
fn scores_show_when_nothing_can_be_written_and_saving_comes_back() {
    let troubles = ["chmod 444 arcade.db", "chmod 555 .", "ulimit -f 0"];
    for (trouble, has_log) in troubles.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let home = Home::new();
        home.write("arcade.db", include_bytes!("../fixtures/version-1.db"));
        let play = format!("$ARCADE --plain {}", solo("ox"));
        if has_log {
            let mut killed = home.script(&format!("exec {play}"));
            killed.press("o\r").see("Already guessed: O").kill();
            fs::remove_file(home.path().join("arcade.db-shm")).unwrap();
        }
        let stats =
            format!("{}; ({trouble}; $ARCADE stats); chmod 700 . arcade.db", unprivileged());
        let mut window = home.script(&format!("{stats}; {play}"));
        window.press("o\rx\r").exit_status();
        assert_has(&window.output(), "won, otter");
        assert_eq!(home.scores()[1], "Ann solo 2-0-0", "{trouble}: {}", window.output());
    }
}

#[test]
fn a_log_left_read_only_is_made_writable_again() {
    let (home, args) = (Home::new(), solo("ox"));
    win(&home, &args).kill();
    let script = format!("{}; chmod 444 arcade.db-*; $ARCADE --plain {args}", unprivileged());
    home.script(&script).press("o\rx\r").exit_status();
    assert_eq!(home.scores(), ["Ann solo 2-0-0"]);
}

#[test]
fn a_result_that_met_a_lock_is_stored_on_the_way_out_or_else_reported() {
    let ways: [fn(&mut Window) -> &mut Window; 2] =
        [|window| window.press("\x03"), |window| window.signal(Signal::TERM)];
    for (leave, is_freed) in ways.into_iter().flat_map(|way| [(way, true), (way, false)]) {
        let home = Home::new();
        let mut window = home.open(&solo("ox"));
        window.see("tries: 10").press("z").see("tries: 9");
        let lock = rusqlite::Connection::open(home.path().join("arcade.db")).unwrap();
        lock.execute_batch("BEGIN IMMEDIATE").unwrap();
        window.press("ox").see("You guessed it");
        let _held = (!is_freed).then_some(lock);
        leave(&mut window).exit_status();
        assert_eq!(window.output().contains("moves were not saved"), !is_freed);
        assert_eq!(home.scores().len(), usize::from(is_freed));
    }
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let home = Home::new();
    home.write("arcade.db", include_bytes!("../fixtures/version-1.db"));
    let scores = [
        "Ann duel 1-0-0",
        "Ann solo 1-0-0",
        "Ann rpslk 1-1-0",
        "Bo duel 0-1-0",
        "Bo rpslk 1-0-0",
        "Zoë solo 1-0-0",
    ];
    assert_eq!(home.scores(), scores);
    let stats = home.pipe("stats", "").success();
    for line in ["won, otter", "lost, 0-2 against Bo", "Against Computer (easy): 1 win"] {
        assert_has(&stats, line);
    }

    // Its three unfinished games, the latest first.
    let mut duel = home.open("resume --plain");
    duel.see("Word: _ _ è _ e   _ _ _ _ é e").see("Incorrect guesses: 2");
    duel.press("/word creme brulee\rox\ra\rb\rc\rd\re\rf\r").exit_status();
    assert!(duel.output().ends_with("Zoë wins!\r\n"));
    home.open("resume").see("Bo, pick").press("k").see("Lizard poisons Spock");
    assert_eq!(home.scores()[2], "Ann rpslk 2-1-0");
    home.open("resume").see("Remaining tries: 10");
}

#[test]
fn an_upgrade_that_is_killed_leaves_the_old_file_whole() {
    let format = |file: &rusqlite::Connection| -> i32 {
        file.query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap()
    };
    let is_killed_midway = |_| {
        let home = Home::new();
        let path = home.write("arcade.db", include_bytes!("../fixtures/version-3.db"));
        let more_words = "PRAGMA journal_mode = WAL;
            WITH RECURSIVE more(n) AS (SELECT 2 UNION SELECT n + 1 FROM more LIMIT 50000)
            INSERT INTO results SELECT player, kind, n, rival, level, finished + n, outcome, summary
            FROM results, more WHERE kind = 'solo'";
        rusqlite::Connection::open(&path).unwrap().execute_batch(more_words).unwrap();

        // So many rows spill into the log long before they are committed.
        let mut upgrade = home.command("stats").stdout(Stdio::null()).spawn().unwrap();
        let has_log = || fs::metadata(path.with_extension("db-wal")).is_ok_and(|log| log.len() > 0);
        while !has_log() && upgrade.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(1));
        }
        upgrade.kill().unwrap();
        upgrade.wait().unwrap();

        let left_in = format(&rusqlite::Connection::open(&path).unwrap());
        assert_eq!(home.scores(), ["Ann rpslk 1-0-0", "Bo rpslk 0-1-0", "Di solo 0-50001-0"]);
        home.open("resume --plain").see("Ann, Bo");
        assert!(!home.path().join("damaged-1.db").exists());
        left_in == 3
    };
    assert!((0..5).any(is_killed_midway));
}

#[test]
fn a_lock_that_has_lifted_leaves_no_warning_on_the_way_out() {
    let home = Home::new();
    let mut window = home.open(&format!("solo --code {}", code("fox")));
    window.see("Remaining tries").press("f").see("F is in");
    let lock = rusqlite::Connection::open(home.path().join("arcade.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.press("o").see("not being saved");
    drop(lock);
    assert_eq!(window.see("Everything is saved").press("\x03").exit_status(), 130);
    assert!(!window.text().contains("saved"), "{}", window.text());
}
