//! What crossterm leaves to us on Windows, which has no job control, and which ends a
//! program when its window closes.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm_winapi::{ConsoleMode, Handle};

use super::event::Signalled;
use super::reader::Message;

const ENABLE_ECHO_INPUT: u32 = 0x4;

/// Ctrl-C ends the program at once while there is nothing to restore, and is otherwise a message.
#[derive(Debug)]
pub struct Signals {
    is_deferred: Arc<AtomicBool>,
}

impl Signals {
    pub fn watch(messages: Sender<Message>) -> io::Result<Self> {
        let signals = Self { is_deferred: Arc::default() };
        let is_deferred = Arc::clone(&signals.is_deferred);
        ctrlc::set_handler(move || {
            if !is_deferred.load(Ordering::SeqCst) {
                std::process::exit(128 + i32::from(Signalled::INTERRUPT.0));
            }
            let _ = messages.send(Message::Failed(Signalled::INTERRUPT.into()));
        })
        .map_err(io::Error::other)?;
        Ok(signals)
    }

    pub fn may_stop(&self) -> bool {
        false
    }

    pub fn defer(&self, defer: bool) {
        self.is_deferred.store(defer, Ordering::SeqCst);
    }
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
