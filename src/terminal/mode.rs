//! The terminal's modes, and the way from each to the others.

use std::io;
use std::sync::{Mutex, PoisonError};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, style};

use super::device;
use super::output::{send, show};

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

/// Global so that a panic on any thread can undo it.
static MODE: Mutex<Mode> = Mutex::new(Mode::Normal);

pub(super) fn mode() -> Mode {
    *MODE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the terminal back to the shell, without what was typed for the game.
pub fn restore() {
    if mode() != Mode::Normal {
        device::discard_input();
        let _ = switch(Mode::Normal);
    }
}

/// Entering the mode that is already on applies it afresh.
pub(super) fn switch(to: Mode) -> io::Result<()> {
    let from = std::mem::replace(&mut *MODE.lock().unwrap_or_else(PoisonError::into_inner), to);
    let mut codes = Vec::new();
    // A step that fails must not keep the others from being undone: the terminal may be gone.
    match (from, to) {
        (Mode::FullScreen { mouse: true }, Mode::FullScreen { mouse: false }) => {
            device::release_mouse(&mut codes);
        }
        (Mode::FullScreen { .. }, Mode::Normal | Mode::Hidden) => {
            device::release_mouse(&mut codes);
            send(&mut codes, DisableBracketedPaste);
            send(&mut codes, style::SetAttribute(style::Attribute::Reset));
            send(&mut codes, LeaveAlternateScreen);
            send(&mut codes, cursor::Show);
            let _ = terminal::disable_raw_mode();
        }
        (Mode::Hidden, Mode::Normal | Mode::FullScreen { .. }) => drop(device::set_echo(true)),
        _ => {}
    }
    match to {
        Mode::Normal => {}
        Mode::Hidden => device::set_echo(false)?,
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
                device::capture_mouse(&mut codes);
            }
        }
    }
    show(&codes);
    Ok(())
}
