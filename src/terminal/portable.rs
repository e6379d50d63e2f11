//! The console where there is no Unix, through crossterm's own reader.

use std::io::{self, BufRead, Cursor, IsTerminal, Read};
use std::time::{Duration, Instant};

use crossterm::event;
use terminput_crossterm::to_terminput;

use super::event::{Event, Key, text_of};
use super::mode::{Mode, mode, switch};
use super::repeats::{KeyUse, Repeats};
use super::signalled::Signalled;
use super::windows_keys::RecordDecoder;

#[derive(Debug)]
pub struct Console {
    unread: Cursor<Vec<u8>>,
    records: RecordDecoder,
    repeats: Repeats,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            unread: Cursor::default(),
            records: RecordDecoder::default(),
            repeats: Repeats::default(),
        })
    }

    pub fn set_mode(&mut self, to: Mode) -> io::Result<()> {
        if !io::stdin().is_terminal() || to == mode() {
            return Ok(());
        }
        if let (Mode::FullScreen { .. }, Mode::Normal) = (mode(), to) {
            self.records = RecordDecoder::default();
            let typed_ahead = text_of(std::mem::take(&mut self.repeats).rest());
            self.unread = Cursor::new(typed_ahead.into_bytes());
        }
        switch(to)
    }

    /// Ctrl-C at a prompt cannot be held back here.
    pub fn hold_signals(&mut self, _hold: bool) {}

    /// There is no job control to hand over to.
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    /// Says what the screen will make of the next event.
    pub fn set_key_use(&mut self, key_use: KeyUse) {
        self.repeats.key_use = key_use;
    }

    /// The next event that has already been read, if any.
    pub fn waiting_event(&mut self) -> io::Result<Option<Event>> {
        Ok(self.repeats.pop())
    }

    /// Sleeps until something happens or `timeout` passes. It may return `None` early.
    pub fn next_event(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        if let Some(event) = self.repeats.pop() {
            return Ok(Some(event));
        }
        let left = self.repeats.due().map(|due| due.saturating_duration_since(Instant::now()));
        self.read_burst(timeout.into_iter().chain(left).min())?;
        self.waiting_event()
    }

    /// Reads all the records that come together. It waits up to `timeout` for the first.
    fn read_burst(&mut self, timeout: Option<Duration>) -> io::Result<()> {
        let was_waiting = event::poll(Duration::ZERO)?;
        if !timeout.map_or(Ok(true), event::poll)? {
            self.repeats.silent_until(Instant::now());
            return Ok(());
        }
        loop {
            if let Ok(record) = to_terminput(event::read()?) {
                self.records.push(record);
            }
            if !event::poll(self.records.patience())? {
                break;
            }
        }
        let now = Instant::now();
        for event in self.records.end_burst(was_waiting) {
            self.repeats.push(event, now);
        }
        Ok(())
    }

    /// Echo can only be turned off with raw mode, so the line is edited here.
    fn hidden_line(&mut self) -> io::Result<Vec<u8>> {
        let mut typed = Vec::new();
        self.set_key_use(KeyUse::Text);
        loop {
            match self.next_event(None)? {
                Some(Event::Key(Key::Ctrl('c'))) => return Err(Signalled::INTERRUPT.into()),
                event => typed.extend(event),
            }
            let line = text_of(typed.iter().cloned());
            if line.contains('\n') {
                return Ok(line.into_bytes());
            }
        }
    }
}

impl BufRead for Console {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread.fill_buf()?.is_empty() {
            self.unread = Cursor::new(if mode() == Mode::Hidden {
                self.hidden_line()?
            } else {
                let mut input = io::stdin().lock();
                let bytes = input.fill_buf()?.to_vec();
                input.consume(bytes.len());
                // The line may ask for the full screen, with its Enter still down.
                self.repeats = Repeats::after(Key::Enter, Instant::now());
                bytes
            });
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
