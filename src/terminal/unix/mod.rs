//! The Unix console: one thread, asleep in one `poll` on standard input and a signal pipe.
//!
//! crossterm's reader is not used here. It spins when the window closes, stalls on long input, and
//! keeps what it has read from plain mode.

mod decode;
mod sequence;
mod signals;

use std::io::{self, BufRead, IsTerminal, Read};
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

use decode::Decoder;
use rustix::io::Errno;
use rustix::stdio::stdin;
use rustix::termios;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGTSTP, SIGWINCH};
use signals::Signals;

use super::device::readable;
use super::event::{Event, Key, text_of};
use super::mode::{Mode, mode, restore, switch};
use super::repeats::{KeyUse, Repeats};
use super::signalled::Signalled;

const READ_SIZE: usize = 16 * 1024;
const HUNG_UP: Signalled = Signalled(SIGHUP as u8);

#[derive(Debug)]
pub struct Console {
    signals: Signals,
    is_terminal: bool,
    /// Read and not yet used, from `start` on.
    bytes: Vec<u8>,
    start: usize,
    decoder: Decoder,
    repeats: Repeats,
    holds_signals: bool,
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
            is_terminal: stdin().is_terminal(),
            bytes: Vec::new(),
            start: 0,
            decoder: Decoder::default(),
            repeats: Repeats::default(),
            holds_signals: false,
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
                self.obey_signals(self.holds_signals)?;
                self.signals.set_deferred(true);
            }
            (Mode::FullScreen { .. }, Mode::Normal) => self.keep_only_text(),
            _ => {}
        }
        switch_unless_closed(to)?;
        self.signals.set_deferred(self.defers_signals());
        Ok(())
    }

    /// While a move is unsaved, a fatal signal must unwind in every mode, to give it a last chance.
    pub fn hold_signals(&mut self, hold: bool) {
        self.holds_signals = hold;
        self.signals.set_deferred(self.defers_signals());
    }

    fn defers_signals(&self) -> bool {
        self.holds_signals || mode() != Mode::Normal
    }

    /// Does what Ctrl-Z does outside raw mode, and returns after `fg`, or at once if no shell has one.
    pub fn suspend(&mut self) -> io::Result<()> {
        if self.signals.may_stop() { self.while_restored(Signals::stop_job) } else { Ok(()) }
    }

    fn while_restored(&mut self, stop: fn() -> io::Result<()>) -> io::Result<()> {
        let before = mode();
        restore();
        self.signals.set_deferred(false);
        stop()?;
        self.signals.set_deferred(self.holds_signals);
        self.set_mode(before)
    }

    /// Returns whether the screen must be drawn anew.
    fn obey_signals(&mut self, were_deferred: bool) -> io::Result<bool> {
        let pending = self.signals.take();
        for &signal in &pending {
            match signal {
                SIGWINCH => {}
                // The handler has already stopped the program.
                SIGTSTP | SIGCONT if !were_deferred => {}
                SIGTSTP => self.while_restored(Signals::stop_process)?,
                SIGCONT => switch_unless_closed(mode())?,
                fatal => return Err(Signalled(fatal as u8).into()),
            }
        }
        Ok(!pending.is_empty())
    }

    fn wait(&mut self, timeout: Option<Duration>) -> io::Result<Woken> {
        let [input, signal] = readable([stdin().as_raw_fd(), self.signals.as_raw_fd()], timeout)?;
        if signal {
            let redraw = self.obey_signals(self.defers_signals())?;
            return Ok(if redraw { Woken::Redraw } else { Woken::Nothing });
        }
        if !input {
            return Ok(Woken::Nothing);
        }
        self.bytes.drain(..std::mem::take(&mut self.start));
        self.bytes.reserve(READ_SIZE);
        match rustix::io::read(stdin(), rustix::buffer::spare_capacity(&mut self.bytes)) {
            // The window has closed, whether or not a signal says so.
            Err(Errno::IO) if self.is_terminal => Err(HUNG_UP.into()),
            Ok(0) if self.is_terminal && !stdin().is_terminal() => Err(HUNG_UP.into()),
            Ok(0) | Err(Errno::IO | Errno::BADF) => Ok(Woken::Ended),
            Ok(_) => Ok(Woken::Input),
            Err(Errno::INTR | Errno::AGAIN) => Ok(Woken::Nothing),
            Err(error) => Err(error.into()),
        }
    }

    /// Says what the screen will make of the next event.
    pub fn set_key_use(&mut self, key_use: KeyUse) {
        self.repeats.key_use = key_use;
    }

    /// The next event that has already been read, if any.
    pub fn waiting_event(&mut self) -> io::Result<Option<Event>> {
        let bytes = &self.bytes[self.start..];
        for (event, arrived) in self.decoder.feed(bytes, Instant::now()) {
            self.repeats.push(event, arrived);
        }
        self.start = self.bytes.len();
        Ok(self.repeats.pop())
    }

    /// Sleeps until something happens or `timeout` passes. It may return `None` early.
    pub fn next_event(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        if let Some(event) = self.waiting_event()? {
            return Ok(Some(event));
        }
        let due = self.decoder.due().or(self.repeats.due());
        let asleep = Instant::now();
        let left = due.map(|due| due.saturating_duration_since(asleep));
        let timeout = timeout.into_iter().chain(left).min();
        match self.wait(timeout)? {
            Woken::Input => {}
            Woken::Ended => return Err(HUNG_UP.into()),
            Woken::Redraw => return Ok(Some(Event::Redraw)),
            // The clock may be later than the wait's end, with input that came in between.
            Woken::Nothing => {
                self.silent_until(Instant::now().min(asleep + timeout.unwrap_or_default()));
            }
        }
        self.waiting_event()
    }

    fn silent_until(&mut self, now: Instant) {
        for (event, arrived) in self.decoder.silent_until(now) {
            self.repeats.push(event, arrived);
        }
        // Bytes that are still incomplete may be the next repeat.
        if self.decoder.due().is_none() {
            self.repeats.silent_until(now);
        }
    }

    /// Hands what was typed ahead in raw mode to the line reader.
    fn keep_only_text(&mut self) {
        let text = text_of(std::mem::take(&mut self.repeats).rest());
        (self.bytes, self.start, self.decoder) = (text.into_bytes(), 0, Decoder::default());
    }

    /// Waits for something to read, or for the end of the input.
    fn refill(&mut self) -> io::Result<()> {
        while self.start == self.bytes.len() {
            match self.wait(None)? {
                Woken::Ended => break,
                // The line may ask for the full screen, with its Enter still down.
                Woken::Input => self.repeats = Repeats::after(Key::Enter, Instant::now()),
                Woken::Redraw | Woken::Nothing => {}
            }
        }
        Ok(())
    }
}

/// A window that closes sends SIGCONT too, and by then it has no modes to set.
fn switch_unless_closed(to: Mode) -> io::Result<()> {
    switch(to).map_err(|error| if stdin().is_terminal() { error } else { HUNG_UP.into() })
}

impl BufRead for Console {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.refill()?;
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
