//! However the program ends or stops, the shell gets its terminal back.

use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{self, LocalModes, OptionalActions};

use crate::harness::{Home, Window, assert_has};

const DUEL: &str = "duel --players Ann,Bo --coin heads";
const FATAL: [Signal; 4] = [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM];

fn process_status(window: &Window) -> String {
    std::fs::read_to_string(format!("/proc/{}/status", window.pid())).unwrap()
}

#[test]
fn signals_restore_the_terminal_in_both_front_ends() {
    let hidden = format!("{DUEL} --plain --hide-secrets");
    for (args, shows) in [("", "Quit"), (hidden.as_str(), "secret word")] {
        for signal in FATAL {
            let home = Home::new();
            let mut window = home.open(args);
            assert!(!window.see(shows).echoes());
            assert_eq!(window.signal(signal).exit_status(), 128 + signal.as_raw().cast_unsigned());
            window.assert_restored();
        }
    }
}

#[test]
fn a_signal_is_obeyed_in_the_middle_of_an_escape_sequence() {
    let home = Home::new();
    let mut window = home.open("");
    window.see("Quit").press("\x1b[200~never ends").pause(50);
    assert_eq!(window.signal(Signal::TERM).exit_status(), 143);
    window.assert_restored();
}

#[test]
fn ctrl_c_quits_from_anywhere() {
    for args in ["solo", "solo --plain", "rpslk --plain --hide-secrets"] {
        let home = Home::new();
        let mut window = home.open(args);
        assert_eq!(window.see(": ").press("\x03").exit_status(), 130);
        window.assert_restored();
    }
}

#[test]
fn ctrl_c_in_plain_mode_saves_a_last_move_that_a_lock_held_up() {
    let home = Home::new();
    let mut window = home.open("--plain");
    window.answer("number", "3").answer("Spoc(K)", "r").see("Player 2, Pick");
    let lock = rusqlite::Connection::open(home.path().join("arcade.db")).unwrap();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.answer("Spoc(K)", "s").see("Player 1 wins!").asks("number");
    drop(lock);
    assert_eq!(window.press("\x03").exit_status(), 130);
    assert_eq!(home.scores(), ["Player 1 rpslk 1-0-0", "Player 2 rpslk 0-1-0"]);
}

#[test]
fn a_closed_window_ends_the_program_even_with_sighup_ignored() {
    for trap in ["", "trap '' HUP;"] {
        for (args, shows) in [("", "Quit"), ("--plain", "number:")] {
            let (home, script) = (Home::new(), format!("{trap} exec $ARCADE {args}"));
            assert_eq!(home.script(&script).see(shows).close().exit_status(), 129, "{script}");
        }
    }
    // With no controlling terminal no signal comes at all, and only the read fails.
    let home = Home::new();
    let mut window = home.script("trap '' HUP; setsid $ARCADE; echo $? > status");
    window.see("Quit").close().exit_status();
    assert_eq!(std::fs::read_to_string(home.path().join("status")).unwrap(), "129\n");
}

/// Runs the game as a job, which the shell brings back once a line is typed.
fn job(home: &Home, args: &str) -> Window {
    home.script(&format!("set -m; $ARCADE --no-animation {args}; echo Prompt; read line; fg"))
}

#[test]
fn ctrl_z_and_fg_work_in_the_middle_of_a_secret() {
    let home = Home::new();
    let mut window = job(&home, DUEL);
    window.see("goes first").press("\rqu").see("••").press("\x1a").see("Prompt").assert_restored();
    window.press("\r").see("secret word").press("iz").see("••••").press("\r\r").see("a letter");
    assert!(!window.output().contains("iz"));
    window.press("quiz").see("Bo wins the word!");
}

#[test]
fn ctrl_z_never_leaves_echo_off_or_a_secret_showing() {
    let home = Home::new();
    let mut window = job(&home, &format!("{DUEL} --plain --hide-secrets"));
    window.see("secret word").press("\x1a").see("Prompt").assert_restored();
    window.press("\r").until("echo to go off", |window| !window.echoes());
    window.press("quiz\r").see("Bo, enter a letter").assert_restored();
    assert!(!window.output().contains("quiz"));
}

#[test]
fn ctrl_z_and_fg_work_just_after_the_switch() {
    let home = Home::new();
    let mut window = job(&home, "");
    window.see("Quit").press("p").see("3) RPSLK").press("\x1a").see("Prompt");
    window.press("\r3\rpl\r").see("Player 2 wins!");
}

#[test]
fn ctrl_z_is_ignored_with_no_shell_to_come_back_from() {
    for start in ["exec $ARCADE", "$ARCADE"] {
        let home = Home::new();
        let mut window = home.script(&format!("{start} solo --word ox; :"));
        window.see("Remaining tries").press("\x1ax").see("X is in the word");
        let mut window = home.script(&format!("{start} {DUEL} --plain --hide-secrets; :"));
        window.see("secret word").press("o\x1ax\r").answer("letter", "\x1ao");
        window.answer("letter", "x").see("Bo wins!");
    }
}

#[test]
#[ignore = "needs a PID namespace; .ci/run runs it where a user may make one"]
fn a_game_plays_in_a_container_whose_shell_is_outside() {
    let (home, contained) = (Home::new(), "unshare --map-root-user --pid --fork");
    let mut window = home.script(&format!("{contained} $ARCADE solo --word ox"));
    window.see("Remaining tries").press("\x1ax").see("X is in the word");
    let mut window = home.script(&format!("echo rs | {contained} $ARCADE rpslk"));
    assert_eq!(window.see("Player 1 wins!").exit_status(), 0);
}

#[test]
fn a_command_that_only_prints_leaves_signals_alone() {
    let home = Home::new();
    let mut solve =
        home.command("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut words, mut answers) = (solve.stdin.take().unwrap(), solve.stdout.take().unwrap());
    writeln!(words, "ox").unwrap();
    answers.read_exact(&mut [0]).unwrap();
    kill_process(Pid::from_child(&solve), Signal::TERM).unwrap();
    // A shell ends its loop only for a program that the signal killed, not for one that exits.
    assert_eq!(solve.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    for (args, ready, keys, shows) in [
        ("solo --word ox", "Remaining tries", "x", "X is in the word"),
        ("solo --word ox --plain", "Remaining tries", "o\rx\r", "Congratulations"),
    ] {
        let home = Home::new();
        let mut window = home.script(&format!("trap '' HUP INT; exec $ARCADE {args}"));
        window.see(ready).signal(Signal::HUP).signal(Signal::INT).press(keys).see(shows);
    }
}

#[test]
fn the_terminal_is_as_it_was_after_an_end_just_after_the_switch() {
    for (key, status) in [("\x03", 130), ("\x04", 0)] {
        let home = Home::new();
        let mut window =
            home.script("stty -g > before; trap : INT; $ARCADE; s=$?; stty -g > after; exit $s");
        window.see("Quit").press("p").see("3) RPSLK");
        assert_eq!(window.press(key).exit_status(), status);
        let modes = |name| std::fs::read_to_string(home.path().join(name)).unwrap();
        assert_eq!(modes("after"), modes("before"));
    }
}

#[test]
fn raw_mode_comes_back_after_a_stop_from_outside() {
    let home = Home::new();
    let mut window = home.open(DUEL);
    window.see("goes first").press("\r").see("secret word").signal(Signal::STOP);
    window.until("the stop", |window| process_status(window).contains("State:\tT"));
    // As a shell would.
    let mut modes = termios::tcgetattr(window.keyboard()).unwrap();
    modes.local_modes |= LocalModes::ECHO | LocalModes::ICANON;
    termios::tcsetattr(window.keyboard(), OptionalActions::Now, &modes).unwrap();
    window.signal(Signal::CONT).until("echo to go off", |window| !window.echoes());
    assert!(!window.press("quiz").see("••••").output().contains("quiz"));
}

#[test]
fn input_left_at_a_quit_does_not_reach_the_shell() {
    let home = Home::new();
    let mut window = home.script("$ARCADE; echo Prompt; read line; echo \"Shell got [$line]\"");
    let mut keyboard = window.see("Quit").keyboard().try_clone().unwrap();
    keyboard.write_all(format!("q{}", "stray\r".repeat(1500)).as_bytes()).unwrap();
    window.see("Prompt").press("mine\r").see("Shell got [mine]").assert_restored();
}

#[test]
fn an_idle_screen_makes_no_wake_ups() {
    let home = Home::new();
    let mut window = home.script("exec $ARCADE solo --word ox");
    window.see("Remaining tries").press("a").see("No A in the word");
    let switches = |window: &Window| -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", window.pid())).unwrap().flatten();
        let status: String = threads
            .flat_map(|thread| std::fs::read_to_string(thread.path().join("status")))
            .collect();
        status.lines().filter(|line| line.contains("ctxt_switches")).map(Into::into).collect()
    };
    // The miss is animated first. Anything that polled would never have a quiet second.
    window.until("a quiet second", |window| {
        let before = switches(window);
        std::thread::sleep(Duration::from_secs(1));
        !before.is_empty() && switches(window) == before
    });
}

/// Whether any cell of the menu is bold, is reversed, and has a colour.
fn menu_styles(script: &str) -> [bool; 3] {
    let home = Home::new();
    let mut window = home.script(script);
    let screen = window.see("Quit").screen();
    let places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    let cells: Vec<_> = places.filter_map(|(row, column)| screen.cell(row, column)).collect();
    let has_colour =
        |cell: &vt100::Cell| [cell.fgcolor(), cell.bgcolor()] != [vt100::Color::Default; 2];
    [vt100::Cell::bold, vt100::Cell::inverse, has_colour]
        .map(|has| cells.iter().any(|cell| has(cell)))
}

#[test]
fn no_color_keeps_bold_and_reverse() {
    assert_eq!(menu_styles("NO_COLOR=1 exec $ARCADE"), [true, true, false]);
}

#[test]
fn a_theme_that_is_asked_for_outranks_no_color() {
    let [.., has_colour] = menu_styles("NO_COLOR=1 exec $ARCADE --theme neon");
    assert!(has_colour);
}

#[test]
fn no_escape_code_goes_to_what_is_not_a_capable_terminal() {
    for script in ["TERM=dumb $ARCADE", "$ARCADE | cat", "echo 0 | $ARCADE"] {
        let home = Home::new();
        let mut window = home.script(script);
        assert_eq!(window.see("3) RPSLK").press("0\r").exit_status(), 0);
        assert!(!window.output().contains('\x1b'), "{script}");
    }
}

#[test]
fn the_cursor_position_is_never_asked_for() {
    let home = Home::new();
    let mut window = home.open("");
    window.see("Quit").resize(100, 30).press("\x0c8").see("No finished games").press("\x03");
    window.exit_status();
    assert!(!window.output().contains("\x1b[6n"));
}

#[test]
fn a_foreseen_failure_is_one_line_on_a_working_terminal() {
    let home = Home::new();
    let mut window = home.open("resume");
    assert_eq!(window.exit_status(), 1);
    assert_has(&window.output(), "There is no unfinished game to resume.\r\n");
    window.assert_restored();
}

#[test]
fn language_is_followed_as_gettext_follows_it() {
    let (english, german) = ("Quit", "Beenden");
    for (variables, shows) in [
        ("LANG=ca_ES.UTF-8 LANGUAGE=ca:de", german),
        ("LANG=fr_FR.UTF-8 LANGUAGE=de_AT:fr", german),
        ("LANG=de_DE.UTF-8 LANGUAGE=", german),
        ("LANG=de_DE.UTF-8 LANGUAGE=en_GB:de", english),
        ("LANG=de_DE.UTF-8 LANGUAGE=ca", english),
        ("LANG=de_DE.UTF-8 LANGUAGE=C:de", english),
        ("LANG=de_DE.UTF-8 LC_ALL=C LANGUAGE=de", english),
        ("LANG=C.UTF-8 LANGUAGE=de", english),
        ("LANGUAGE=de", english),
    ] {
        let script = format!("unset LC_ALL LC_MESSAGES LANG; {variables} exec $ARCADE");
        Home::new().script(&script).see(&format!(" {shows} "));
    }
}

#[test]
fn the_terminal_leaves_right_to_left_text_alone_only_during_the_game() {
    let home = Home::new();
    let mut window = home.open("");
    assert_has(&window.see("Quit").output(), "\x1b[8l");
    assert!(!window.output().contains("\x1b[8h"));
    window.press("q").exit_status();
    assert_has(window.output().rsplit("\x1b[8l").next().unwrap(), "\x1b[8h");
}

#[test]
fn right_to_left_text_is_ordered_once() {
    let backwards = |text: &str| text.chars().rev().collect::<String>();
    let (name, word) = ("\u{5e8}\u{5d5}\u{5ea}", "\u{5d0}\u{5d1}\u{5d2}".repeat(4));
    let home = Home::new();
    let mut window =
        home.open(&format!("solo --player {name} --word '{word} {word} {word}\u{5d3}'"));
    window.see(&backwards(name)).press("\u{5d0}\u{5d1}\u{5d2}");
    // In a narrow window the tiles touch, as the letters of a text do.
    window.resize(40, 12).see(&format!("□{}", backwards(&word)));
}
