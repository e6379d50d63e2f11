//! What crossterm leaves to us on Windows, which has no signals or job control, and which ends a
//! program when its window closes.

use std::io;
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm_winapi::{ConsoleMode, Handle};

use super::reader::Message;

const ENABLE_ECHO_INPUT: u32 = 0x4;

#[derive(Debug)]
pub struct Signals;

impl Signals {
    pub fn watch(_: Sender<Message>) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn may_stop(&self) -> bool {
        false
    }

    pub fn defer(&self, _: bool) {}
}

pub fn stop_job() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub use stop_job as stop_process;

pub fn wait_for_foreground() {}

pub fn has_hung_up(_: Option<Duration>) -> bool {
    false
}

pub fn discard_input() {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}

pub fn set_echo(on: bool) -> io::Result<()> {
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    let silent = console.mode()? & !ENABLE_ECHO_INPUT;
    console.set_mode(if on { silent | ENABLE_ECHO_INPUT } else { silent })
}

pub fn capture_mouse(on: bool) -> io::Result<()> {
    let mut screen = io::stdout();
    if on { execute!(screen, EnableMouseCapture) } else { execute!(screen, DisableMouseCapture) }
}
