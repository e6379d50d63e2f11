//! Writing to a terminal that may be gone.

use std::io::{self, Write};

use crossterm::{Command, QueueableCommand};

/// Writes a line to standard error, which may be closed.
pub fn complain(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub(super) fn send(codes: &mut Vec<u8>, command: impl Command) {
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
