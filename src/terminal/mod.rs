//! The terminal as a device: its modes, signals and held keys, over crossterm.
//!
//! Both front ends read through the same [`Console`], so no key is lost in a switch between them.

mod console;
mod environment;
#[cfg(unix)]
mod escapes;
mod event;
mod held_keys;
mod mode;
mod reader;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(any(test, windows))]
mod windows_keys;

use std::io::{self, Write};

pub use console::Console;
use crossterm::clipboard::CopyToClipboard;
pub use environment::*;
pub use event::{Event, Key, LONGEST_PASTE, Signalled};
pub use held_keys::KeyUse;
pub use mode::{Mode, restore};

/// Writes a line to standard error, which may be closed.
pub fn complain(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Writes to the screen. A terminal that is gone is noticed by the next read.
pub fn show(bytes: &[u8]) {
    let mut screen = io::stdout().lock();
    let _ = screen.write_all(bytes).and_then(|()| screen.flush());
}

/// Asks the terminal to put text on the clipboard. Not all terminals will.
pub fn copy(text: &str) {
    let _ = crossterm::execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
}
