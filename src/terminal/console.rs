//! The one way to the player's input: events for the full screen, and bytes for plain mode.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::environment::input_is_terminal;
use super::event::{Event, Key, Signalled};
use super::held_keys::{HeldKeys, KeyUse};
use super::mode::{Mode, mode, restore, switch};
use super::reader::{self, Message, Request};
use super::system::{self, Signals};

#[derive(Debug)]
pub struct Console {
    requests: Sender<Request>,
    messages: Receiver<Message>,
    /// Whether the reader has a request that it has not answered.
    is_reading: bool,
    signals: Signals,
    holds_signals: bool,
    /// As it was at the start. A terminal whose window has closed is one no longer.
    is_terminal: bool,
    /// The mode to come back to after a stop.
    mode: Mode,
    held_keys: HeldKeys,
    unread: VecDeque<u8>,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        Ok(Self {
            requests: reader::spawn(sender.clone())?,
            messages,
            is_reading: false,
            signals: Signals::watch(sender)?,
            holds_signals: false,
            is_terminal: input_is_terminal(),
            mode: Mode::Normal,
            held_keys: HeldKeys::default(),
            unread: VecDeque::new(),
        })
    }

    /// What was typed ahead goes along, as text or as keys.
    pub fn set_mode(&mut self, to: Mode) -> io::Result<()> {
        if !self.is_terminal || to == self.mode {
            return Ok(());
        }
        if let Mode::FullScreen { .. } = to {
            for c in String::from_utf8_lossy(&Vec::from_iter(self.unread.drain(..))).chars() {
                let key = if c == '\n' { Key::Enter } else { Key::Char(c) };
                self.held_keys.push(Event::Key(key), Instant::now());
            }
        } else if let Mode::FullScreen { .. } = self.mode {
            self.unread = text_of(std::mem::take(&mut self.held_keys).rest()).into_bytes().into();
        }
        self.mode = to;
        self.apply_mode()
    }

    fn apply_mode(&mut self) -> io::Result<()> {
        if self.mode != Mode::Normal {
            system::wait_for_foreground();
            self.signals.defer(true);
        }
        let switched = switch(self.mode);
        self.hold_signals(self.holds_signals);
        switched.map_err(|error| self.or_hang_up(error))
    }

    /// While a move is unsaved, a fatal signal must unwind in every mode, to give it a last chance.
    pub fn hold_signals(&mut self, hold: bool) {
        self.holds_signals = hold;
        self.signals.defer(hold || mode() != Mode::Normal);
    }

    /// Does what Ctrl-Z does outside raw mode, and returns after `fg`, or at once if no shell has one.
    pub fn suspend(&mut self) -> io::Result<()> {
        if self.signals.may_stop() { self.stop(system::stop_job) } else { Ok(()) }
    }

    fn stop(&mut self, stop: fn() -> io::Result<()>) -> io::Result<()> {
        restore();
        self.hold_signals(self.holds_signals);
        stop()?;
        while mode() != self.mode {
            self.receive()?;
        }
        Ok(())
    }

    /// Says what the screen will make of the next event.
    pub fn set_key_use(&mut self, key_use: KeyUse) {
        self.held_keys.key_use = key_use;
    }

    /// The next event that has already been read, if any.
    pub fn waiting_event(&mut self) -> io::Result<Option<Event>> {
        Ok(self.held_keys.pop())
    }

    /// Sleeps until something happens or `timeout` passes. It may return `None` early.
    pub fn next_event(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        if let Some(event) = self.held_keys.pop() {
            return Ok(Some(event));
        }
        let doubt = self.held_keys.due().map(|due| due.saturating_duration_since(Instant::now()));
        self.ask(Request::Events { timeout: timeout.into_iter().chain(doubt).min() });
        self.receive()?;
        self.waiting_event()
    }

    fn ask(&mut self, request: Request) {
        if !std::mem::replace(&mut self.is_reading, true) {
            let _ = self.requests.send(request);
        }
    }

    /// Sleeps until the reader answers or a signal comes.
    fn receive(&mut self) -> io::Result<()> {
        match self.messages.recv().map_err(io::Error::other)? {
            Message::Events(events, arrived) => {
                events.into_iter().for_each(|event| self.held_keys.push(event, arrived));
            }
            Message::Silence(until) => self.held_keys.silent_until(until),
            Message::Bytes(_) if self.has_hung_up() => return Err(Signalled::HANG_UP.into()),
            Message::Bytes(mut bytes) => {
                // An Enter pressed just before raw mode ended is still a carriage return.
                if cfg!(unix) && self.is_terminal {
                    bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
                }
                self.unread = bytes.into();
                // The line may ask for the full screen, with its Enter still down.
                self.held_keys = HeldKeys::after(Key::Enter, Instant::now());
            }
            Message::Failed(error) => return Err(self.or_hang_up(error)),
            Message::Stop => return self.stop(system::stop_process),
            Message::Continue => {
                self.held_keys.push(Event::Redraw, Instant::now());
                return self.apply_mode();
            }
        }
        self.is_reading = false;
        Ok(())
    }

    fn has_hung_up(&self) -> bool {
        self.is_terminal && system::has_hung_up(Some(Duration::ZERO))
    }

    /// Everything fails once the window has closed, which is no fault to report.
    fn or_hang_up(&self, error: io::Error) -> io::Error {
        if self.has_hung_up() { Signalled::HANG_UP.into() } else { error }
    }
}

/// Turns keys that were typed ahead in raw mode into what a line reader expects.
fn text_of(events: impl Iterator<Item = Event>) -> String {
    let mut text = String::new();
    for event in events {
        match event {
            Event::Key(Key::Backspace) if !text.ends_with('\n') => drop(text.pop()),
            Event::Paste(pasted) => text.push_str(&pasted.replace('\r', "\n")),
            event => text.extend(event.typed()),
        }
    }
    text
}

impl BufRead for Console {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.is_empty() {
            self.ask(Request::Bytes);
            while self.is_reading {
                self.receive()?;
            }
        }
        self.unread.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.unread.consume(amount);
    }
}

impl Read for Console {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.unread.read(buffer)
    }
}
