//! A pseudo-terminal, and the screen that a player would see on it.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

use filedescriptor::{FileDescriptor, POLLIN, pollfd};
use portable_pty::{Child, CommandBuilder, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{self, LocalModes};

use super::{ARCADE, Home, LOCALE, PATIENCE};

pub const ESC: &str = "\x1b";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const BACKSPACE: &str = "\x7f";
pub const CTRL_G: &str = "\x07";

pub struct Window {
    /// `None` once the window is closed.
    device: Option<(PtyPair, File)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// Every byte that the program has written.
    output: Vec<u8>,
}

impl Home {
    pub fn open(&self, args: &str) -> Window {
        self.script(&format!("exec $ARCADE --no-animation {args}"))
    }

    /// Records a throw of RPSLK that the first of `players` wins.
    pub fn record_win(&self, players: &str) {
        let mut window = self.open(&format!("rpslk --plain --players {players}"));
        assert_eq!(window.answer("Spoc(K)", "rs").exit_status(), 0);
    }

    /// Runs a shell script, in which `$ARCADE` is the binary.
    pub fn script(&self, script: &str) -> Window {
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.cwd(self.path());
        command.env("ARCADE", ARCADE);
        command.env("ARCADE_HOME", self.path());
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        command.env_remove("LANGUAGE");
        for (name, value) in LOCALE {
            command.env(name, value);
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let master = FileDescriptor::dup(&pair.master.as_raw_fd().unwrap()).unwrap();
        let device = Some((pair, master.as_file().unwrap()));
        Window { device, child, parser: vt100::Parser::default(), output: Vec::new() }
    }
}

impl Window {
    pub fn keyboard(&self) -> &File {
        &self.device.as_ref().unwrap().1
    }

    /// Outside a text field, one key again and again is a held key: twice in a row for a guess, and
    /// five times for any other, unless the test sees each take effect.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.send(keys.as_bytes())
    }

    pub fn send(&mut self, bytes: &[u8]) -> &mut Self {
        self.keyboard().write_all(bytes).unwrap();
        self
    }

    /// Sends the repeats of a key that was just pressed and is still down. They come in bunches,
    /// which a pause on a loaded machine cannot turn into presses.
    pub fn keep_holding(&mut self, key: &str) -> &mut Self {
        for pause in [250, 100, 100] {
            self.pause(pause).press(&key.repeat(5));
        }
        self
    }

    /// For input whose timing is the point. To wait for the program, use `see`.
    pub fn pause(&mut self, milliseconds: u64) -> &mut Self {
        std::thread::sleep(Duration::from_millis(milliseconds));
        self
    }

    /// Clicks where `text` first shows.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let rows = self.see(text).screen().rows(0, u16::MAX).enumerate();
        let mut places = rows.filter_map(|(y, row)| Some((row.split_once(text)?.0.to_owned(), y)));
        let (before, y) = places.next().unwrap();
        drop(places);
        let place = format!("{};{}", before.chars().count() + 1, y + 1);
        self.press(&format!("\x1b[<0;{place}M\x1b[<0;{place}m"))
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        let size = PtySize { rows, cols, ..PtySize::default() };
        self.device.as_ref().unwrap().0.master.resize(size).unwrap();
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid().cast_signed()).unwrap(), signal).unwrap();
        self
    }

    /// Ends the program with no chance to tidy up.
    pub fn kill(&mut self) {
        self.signal(Signal::KILL).exit_status();
    }

    pub fn close(&mut self) -> &mut Self {
        self.device = None;
        self
    }

    /// Takes in some output, if any comes soon.
    fn read(&mut self) -> bool {
        let Some((_, master)) = &mut self.device else {
            std::thread::sleep(Duration::from_millis(5));
            return false;
        };
        let mut ready = [pollfd { fd: master.as_raw_fd(), events: POLLIN, revents: 0 }];
        if !matches!(filedescriptor::poll(&mut ready, Some(Duration::from_millis(5))), Ok(1)) {
            return false;
        }
        let mut bytes = [0; 4096];
        let count = master.read(&mut bytes).unwrap_or(0);
        self.parser.process(&bytes[..count]);
        self.output.extend(&bytes[..count]);
        count > 0
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while self.read() || !done(self) {
            assert!(start.elapsed() < PATIENCE, "waited for {what:?}, and saw:\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |window| window.text().contains(text))
    }

    /// Waits for a plain-mode prompt that has no answer yet.
    #[track_caller]
    pub fn asks(&mut self, prompt: &str) -> &mut Self {
        self.until(prompt, |window| window.output.ends_with(format!("{prompt}: ").as_bytes()))
    }

    /// Waits for a plain-mode prompt that has no answer yet, and answers it.
    #[track_caller]
    pub fn answer(&mut self, prompt: &str, line: &str) -> &mut Self {
        let asked = self.asks(prompt).output.len();
        self.press(line).press("\r").until("the echo", |window| window.output.len() > asked)
    }

    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        self.until("the exit", |window| window.child.try_wait().unwrap().is_some());
        while self.read() {}
        self.child.wait().unwrap().exit_code()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    pub fn echoes(&self) -> bool {
        termios::tcgetattr(self.keyboard()).unwrap().local_modes.contains(LocalModes::ECHO)
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        let (screen, modes) = (self.screen(), termios::tcgetattr(self.keyboard()).unwrap());
        let cooked = LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG;
        assert!(modes.local_modes.contains(cooked));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
