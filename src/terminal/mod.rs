//! The terminal as a device: its modes, signals, and the one reader of standard input.
//!
//! Both front ends read through the same [`Console`], so no key is lost in a switch between them.

mod event;
#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{Command, QueueableCommand, cursor, style};
pub use event::{Event, Key};
#[cfg(not(unix))]
use portable as platform;
#[cfg(unix)]
use unix as platform;

pub use platform::Console;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// As the shell left it.
    Normal,
    /// Lines, without echo.
    Hidden,
    FullScreen {
        mouse: bool,
    },
}

/// The error that carries a fatal signal up to `main`.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("stopped by signal {0}")]
pub struct Signalled(pub u8);

impl Signalled {
    pub const INTERRUPT: Self = Self(2);
}

impl From<Signalled> for io::Error {
    fn from(signal: Signalled) -> Self {
        Self::other(signal)
    }
}

/// Global so that a panic on any thread can undo it.
static MODE: Mutex<Mode> = Mutex::new(Mode::Normal);

fn mode() -> Mode {
    *MODE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn input_is_terminal() -> bool {
    io::stdin().is_terminal()
}

pub fn can_go_full_screen() -> bool {
    let dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    input_is_terminal() && io::stdout().is_terminal() && !dumb
}

pub fn colour_is_wanted() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Columns and rows. A terminal that does not know its size is taken for the usual one.
pub fn size() -> (u16, u16) {
    platform::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24))
}

/// Writes a line to standard error, which may be closed.
pub fn complain(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Gives the terminal back to the shell, without what was typed for the game.
pub fn restore() {
    if mode() != Mode::Normal {
        platform::discard_input();
        let _ = switch(Mode::Normal);
    }
}

/// Entering the mode that is already on applies it afresh.
fn switch(to: Mode) -> io::Result<()> {
    let from = std::mem::replace(&mut *MODE.lock().unwrap_or_else(PoisonError::into_inner), to);
    let mut codes = Vec::new();
    // A step that fails must not keep the others from being undone: the terminal may be gone.
    match (from, to) {
        (Mode::FullScreen { mouse: true }, Mode::FullScreen { mouse: false }) => {
            platform::capture_mouse(&mut codes, false);
        }
        (Mode::FullScreen { .. }, Mode::Normal | Mode::Hidden) => {
            platform::capture_mouse(&mut codes, false);
            send(&mut codes, DisableBracketedPaste);
            send(&mut codes, style::SetAttribute(style::Attribute::Reset));
            send(&mut codes, LeaveAlternateScreen);
            send(&mut codes, cursor::Show);
            let _ = terminal::disable_raw_mode();
        }
        (Mode::Hidden, Mode::Normal | Mode::FullScreen { .. }) => drop(platform::set_echo(true)),
        _ => {}
    }
    match to {
        Mode::Normal => {}
        Mode::Hidden => platform::set_echo(false)?,
        Mode::FullScreen { mouse } => {
            if from == to {
                // crossterm skips raw mode if it believes it is on, and a shell may have undone it.
                terminal::disable_raw_mode()?;
            }
            terminal::enable_raw_mode()?;
            if from == to || !matches!(from, Mode::FullScreen { .. }) {
                send(&mut codes, EnterAlternateScreen);
                send(&mut codes, cursor::Hide);
                send(&mut codes, EnableBracketedPaste);
            }
            if mouse {
                platform::capture_mouse(&mut codes, true);
            }
        }
    }
    show(&codes);
    Ok(())
}

fn send(codes: &mut Vec<u8>, command: impl Command) {
    // Only an old Windows console refuses a command, and the game can do without it.
    let _ = codes.queue(command);
}

/// Writes to the screen. A terminal that is gone is noticed by the next read.
pub fn show(bytes: &[u8]) {
    let mut screen = io::stdout().lock();
    let _ = screen.write_all(bytes).and_then(|()| screen.flush());
}

/// Asks the terminal to put text on the clipboard. Not all terminals will.
pub fn copy(text: &str) {
    let mut codes = Vec::new();
    send(&mut codes, crossterm::clipboard::CopyToClipboard::to_clipboard_from(text));
    show(&codes);
}
