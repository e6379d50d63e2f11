//! The Unix console: one thread, asleep in one `poll` on standard input and a signal pipe.
//!
//! crossterm's reader is not used here. It spins when the window closes, stalls on long input, and
//! keeps what it has read from plain mode.

mod decode;
mod signals;

use std::io::{self, BufRead, Read};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

use decode::Decoder;
use filedescriptor::{POLLIN, pollfd};
use rustix::io::Errno;
use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP, SIGWINCH};
use signals::Signals;

use super::{Event, Key, Mode, Signalled, input_is_terminal, mode, restore, switch};

const READ_SIZE: usize = 16 * 1024;

#[derive(Debug)]
pub struct Console {
    signals: Signals,
    is_terminal: bool,
    /// Read and not yet used, from `start` on.
    bytes: Vec<u8>,
    start: usize,
    last_read: Instant,
    decoder: Decoder,
}

enum Woken {
    Input,
    Ended,
    Redraw,
    Nothing,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            signals: Signals::new()?,
            is_terminal: input_is_terminal(),
            bytes: Vec::new(),
            start: 0,
            last_read: Instant::now(),
            decoder: Decoder::default(),
        })
    }

    pub fn set_mode(&mut self, to: Mode) -> io::Result<()> {
        if !self.is_terminal || to == mode() {
            return Ok(());
        }
        match (mode(), to) {
            (Mode::Normal, _) => {
                // In the background this stops the job while a `kill` can still end it at once.
                let _ = termios::tcdrain(stdin());
                self.obey_signals()?;
                self.signals.defer(true);
            }
            (Mode::FullScreen { .. }, Mode::Normal) => self.keep_only_text(),
            _ => {}
        }
        switch(to)?;
        self.signals.defer(to != Mode::Normal);
        Ok(())
    }

    /// Does what Ctrl-Z does outside raw mode, and returns after `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.while_restored(Signals::stop_job)
    }

    fn while_restored(&mut self, stop: fn() -> io::Result<()>) -> io::Result<()> {
        let before = mode();
        restore();
        self.signals.defer(false);
        stop()?;
        self.set_mode(before)
    }

    /// Returns whether the screen must be drawn anew.
    fn obey_signals(&mut self) -> io::Result<bool> {
        let pending = self.signals.take();
        for &signal in &pending {
            match signal {
                SIGWINCH => {}
                // In normal mode the handler has already stopped the program.
                SIGTSTP | SIGCONT if mode() == Mode::Normal => {}
                SIGTSTP => self.while_restored(Signals::stop_process)?,
                SIGCONT => switch(mode())?,
                fatal => return Err(Signalled(fatal as u8).into()),
            }
        }
        Ok(!pending.is_empty())
    }

    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Woken> {
        let [input, signal] = readable([stdin().as_raw_fd(), self.signals.as_raw_fd()], timeout)?;
        if signal {
            return Ok(if self.obey_signals()? { Woken::Redraw } else { Woken::Nothing });
        }
        if !input {
            return Ok(Woken::Nothing);
        }
        self.bytes.drain(..std::mem::take(&mut self.start));
        self.bytes.reserve(READ_SIZE);
        self.last_read = Instant::now();
        match rustix::io::read(stdin(), rustix::buffer::spare_capacity(&mut self.bytes)) {
            Ok(0) | Err(Errno::IO | Errno::BADF) => Ok(Woken::Ended),
            Ok(_) => Ok(Woken::Input),
            Err(Errno::INTR | Errno::AGAIN) => Ok(Woken::Nothing),
            Err(error) => Err(error.into()),
        }
    }

    /// The next event that has already been read, if any.
    pub fn waiting_event(&mut self) -> io::Result<Option<Event>> {
        let (used, event) = self.decoder.next(&self.bytes[self.start..]);
        self.start += used;
        Ok(event)
    }

    /// Sleeps until something happens or `timeout` passes. It may return `None` early.
    pub fn next_event(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        if let Some(event) = self.waiting_event()? {
            return Ok(Some(event));
        }
        let patience = self.decoder.patience(&self.bytes[self.start..]);
        let left = patience.map(|patience| patience.saturating_sub(self.last_read.elapsed()));
        match self.wait(timeout.into_iter().chain(left).min())? {
            Woken::Input => self.waiting_event(),
            Woken::Ended => Err(Signalled(SIGHUP as u8).into()),
            Woken::Redraw => Ok(Some(Event::Redraw)),
            Woken::Nothing if patience.is_some_and(|limit| self.last_read.elapsed() >= limit) => {
                let event = self.decoder.give_up(&self.bytes[self.start..]);
                self.start = self.bytes.len();
                Ok(event)
            }
            Woken::Nothing => Ok(None),
        }
    }

    /// Turns keys that were typed ahead in raw mode into what a line reader expects.
    fn keep_only_text(&mut self) {
        let mut text = String::new();
        while let Ok(Some(event)) = self.waiting_event() {
            match event {
                Event::Key(Key::Char(c)) => text.push(c),
                Event::Key(Key::Enter) => text.push('\n'),
                Event::Key(Key::Backspace) if !text.ends_with('\n') => drop(text.pop()),
                Event::Paste(pasted) => text.push_str(&pasted),
                _ => {}
            }
        }
        (self.bytes, self.start, self.decoder) = (text.into_bytes(), 0, Decoder::default());
    }
}

impl BufRead for Console {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.start == self.bytes.len() && !matches!(self.wait(None)?, Woken::Ended) {}
        let unread = &mut self.bytes[self.start..];
        if self.is_terminal {
            // An Enter pressed just before raw mode ended is still a carriage return.
            unread.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
        }
        Ok(unread)
    }

    fn consume(&mut self, amount: usize) {
        self.start += amount;
    }
}

impl Read for Console {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let amount = self.fill_buf()?.read(buffer)?;
        self.consume(amount);
        Ok(amount)
    }
}

/// `filedescriptor` is used because it falls back to `select` on macOS, where `poll` cannot watch
/// a terminal. A hang-up counts as readable.
fn readable<const N: usize>(fds: [i32; N], timeout: Option<Duration>) -> io::Result<[bool; N]> {
    let mut polls = fds.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
    // It rounds down to milliseconds, which would wake too early and spin.
    let timeout = timeout.map(|timeout| timeout + Duration::from_micros(999));
    match filedescriptor::poll(&mut polls, timeout) {
        Ok(_) => Ok(polls.map(|poll| poll.revents != 0)),
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
            if error.kind() == io::ErrorKind::Interrupted =>
        {
            Ok([false; N])
        }
        Err(error) => Err(io::Error::other(error)),
    }
}

pub(super) fn size() -> io::Result<(u16, u16)> {
    let size = termios::tcgetwinsize(stdout())?;
    Ok((size.ws_col, size.ws_row))
}

pub(super) fn set_echo(on: bool) -> io::Result<()> {
    let mut modes = termios::tcgetattr(stdin())?;
    modes.local_modes.set(LocalModes::ECHO, on);
    Ok(termios::tcsetattr(stdin(), OptionalActions::Now, &modes)?)
}

/// Clicks and the wheel only: crossterm's own command would report every movement too.
pub(super) fn capture_mouse(codes: &mut Vec<u8>, on: bool) {
    codes.extend(if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" });
}

pub(super) fn discard_input() {
    // A long paste is still arriving after the first flush.
    for _ in 0..100 {
        let flushed = termios::tcflush(stdin(), QueueSelector::IFlush).is_ok();
        let more = || readable([stdin().as_raw_fd()], Some(Duration::from_millis(5)));
        if !flushed || !matches!(more(), Ok([true])) {
            break;
        }
    }
}
