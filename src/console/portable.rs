//! The console where there is no Unix, through crossterm's own reader.

use std::io::{self, BufRead, Cursor, Read};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::terminal;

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
            _ => event::read().map(meaning),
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

fn meaning(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            let held = |modifier| key.modifiers.contains(modifier);
            Some(Event::Key(match key.code {
                KeyCode::Char(c) => {
                    Key::of_char(c, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT))
                }
                KeyCode::BackTab => Key::BackTab,
                KeyCode::Tab => Key::Tab,
                KeyCode::Enter => Key::Enter,
                KeyCode::Esc => Key::Esc,
                KeyCode::Backspace => Key::Backspace,
                KeyCode::Up => Key::Up,
                KeyCode::Down => Key::Down,
                KeyCode::Left => Key::Left,
                KeyCode::Right => Key::Right,
                KeyCode::PageUp => Key::PageUp,
                KeyCode::PageDown => Key::PageDown,
                KeyCode::F(1) => Key::F1,
                _ => Key::Other,
            }))
        }
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Event::Click { column: mouse.column, row: mouse.row })
            }
            MouseEventKind::ScrollUp => Some(Event::Key(Key::Up)),
            MouseEventKind::ScrollDown => Some(Event::Key(Key::Down)),
            _ => None,
        },
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Resize(..) => Some(Event::Redraw),
        _ => None,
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
