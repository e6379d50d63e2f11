//! The terminal's modes, and the way from each to the others.

use std::io::{self, stdout};
use std::sync::{Mutex, PoisonError};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

use super::system;

/// The game puts right-to-left text in order itself, so the terminal must not do it again.
const BIDI_OFF: Print<&str> = Print("\x1b[8l");
const BIDI_ON: Print<&str> = Print("\x1b[8h");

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
        system::discard_input();
        let _ = switch(Mode::Normal);
    }
}

/// Entering the mode that is already on applies it afresh.
pub(super) fn switch(to: Mode) -> io::Result<()> {
    let from = std::mem::replace(&mut *MODE.lock().unwrap_or_else(PoisonError::into_inner), to);
    // A step that fails must not keep the others from being undone: the terminal may be gone.
    match (from, to) {
        (Mode::FullScreen { mouse: had }, Mode::FullScreen { mouse }) if had != mouse => {
            return system::capture_mouse(mouse);
        }
        // crossterm skips raw mode if it believes it is on, and a shell may have undone it.
        (Mode::FullScreen { .. }, Mode::FullScreen { .. }) => terminal::disable_raw_mode()?,
        (Mode::FullScreen { .. }, _) => {
            let _ = system::capture_mouse(false);
            let _ = terminal::disable_raw_mode();
            let _ = execute!(stdout(), SetAttribute(Attribute::Reset), BIDI_ON);
            let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show, DisableBracketedPaste);
        }
        (Mode::Hidden, Mode::Normal | Mode::FullScreen { .. }) => drop(system::set_echo(true)),
        _ => {}
    }
    match to {
        Mode::Normal => {}
        Mode::Hidden => system::set_echo(false)?,
        Mode::FullScreen { mouse } => {
            terminal::enable_raw_mode()?;
            // crossterm hears of resizes only from its first poll on.
            crossterm::event::poll(std::time::Duration::ZERO)?;
            let _ = execute!(stdout(), EnterAlternateScreen, cursor::Hide, BIDI_OFF);
            let _ = execute!(stdout(), EnableBracketedPaste);
            if mouse {
                system::capture_mouse(true)?;
            }
        }
    }
    Ok(())
}
