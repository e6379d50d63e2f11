//! The console where there is no Unix, through crossterm's own reader.

use std::io::{self, BufRead, Cursor, Read};
use std::time::Duration;

use crossterm::{event, terminal};
use terminput_crossterm::to_terminput;

use super::{Event, Key, Mode, Signalled, input_is_terminal, mode, send, switch};

#[derive(Debug)]
pub struct Console {
    unread: Cursor<Vec<u8>>,
}

impl Console {
    pub fn new() -> io::Result<Self> {
        Ok(Self { unread: Cursor::default() })
    }

    pub fn set_mode(&mut self, to: Mode) -> io::Result<()> {
        if input_is_terminal() && to != mode() { switch(to) } else { Ok(()) }
    }

    /// There is no job control to hand over to.
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub fn waiting_event(&mut self) -> io::Result<Option<Event>> {
        self.next_event(Some(Duration::ZERO))
    }

    /// Sleeps until something happens or `timeout` passes. It may return `None` early.
    pub fn next_event(&mut self, timeout: Option<Duration>) -> io::Result<Option<Event>> {
        match timeout {
            Some(timeout) if !event::poll(timeout)? => Ok(None),
            _ => Ok(to_terminput(event::read()?).ok().and_then(Event::of)),
        }
    }

    /// Echo can only be turned off with raw mode, so the line is edited here.
    fn hidden_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = String::new();
        loop {
            match self.next_event(None)? {
                Some(Event::Key(Key::Enter)) => return Ok((line + "\n").into_bytes()),
                Some(Event::Key(Key::Ctrl('c'))) => return Err(Signalled::INTERRUPT.into()),
                Some(Event::Key(Key::Backspace)) => drop(line.pop()),
                Some(Event::Key(Key::Char(c))) => line.push(c),
                Some(Event::Paste(text)) => line.push_str(&text),
                _ => {}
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

pub(super) fn size() -> io::Result<(u16, u16)> {
    terminal::size()
}

pub(super) fn set_echo(on: bool) -> io::Result<()> {
    if on { terminal::disable_raw_mode() } else { terminal::enable_raw_mode() }
}

pub(super) fn capture_mouse(codes: &mut Vec<u8>, on: bool) {
    if on {
        send(codes, event::EnableMouseCapture);
    } else {
        send(codes, event::DisableMouseCapture);
    }
}

pub(super) fn discard_input() {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}
