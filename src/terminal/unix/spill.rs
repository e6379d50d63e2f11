//! Keeps a key that is still held out of plain mode's first line.
//!
//! Its repeats may begin a second after the prompt shows, when the terminal is already echoing and
//! gathering a line. So for that time the key is made the terminal's end-of-file character, the one
//! that is reported at once and never echoed. All other keys work as they always do.

use std::io::{self, IsTerminal};
use std::os::fd::{AsRawFd, RawFd};
use std::time::Duration;

use rustix::stdio::stdin;
use rustix::termios::{
    self, InputModes, LocalModes, OptionalActions, QueueSelector, SpecialCodeIndex,
};

use crate::terminal::device::readable;
use crate::terminal::event::Key;
use crate::terminal::output::show;
use crate::terminal::repeats::LONGEST_DELAY;

/// The most that a terminal gathers in one line.
const LONGEST_LINE: usize = 4096;

pub enum Sequel {
    /// What came after the repeats, which may be nothing.
    Typed(Vec<u8>),
    Ended,
}

/// Drops `key` until it has stopped coming, something else is entered, or a signal arrives.
/// Signals must be deferred meanwhile, so that the terminal is always put back.
pub fn outlast(key: Key, signals: RawFd) -> io::Result<Sequel> {
    let typed = key.typed().filter(char::is_ascii).map(|c| c as u8);
    let (Some(typed), Ok(usual)) = (typed, termios::tcgetattr(stdin())) else {
        return Ok(Sequel::Typed(Vec::new()));
    };
    let end_of_file = usual.special_codes[SpecialCodeIndex::VEOF];
    let mut muting = usual.clone();
    muting.special_codes[SpecialCodeIndex::VEOF] = if key == Key::Enter { b'\r' } else { typed };
    muting.special_codes[SpecialCodeIndex::VEOL] = end_of_file;
    // If Ctrl-C took away a line that `poll` had just reported, the read would block.
    muting.local_modes.insert(LocalModes::NOFLSH);
    if key == Key::Enter {
        muting.input_modes.remove(InputModes::ICRNL);
    }

    // Only a terminal that is gone refuses, and the next read notices that.
    let _ = termios::tcsetattr(stdin(), OptionalActions::Now, &muting);
    let lines = lines_after_repeats(signals);
    let _ = termios::tcsetattr(stdin(), OptionalActions::Now, &usual);

    let mut text = Vec::new();
    for line in lines? {
        text.extend(&line);
        match line.last() {
            Some(b'\n') => {}
            Some(&last) if last == end_of_file => {
                text.pop();
                if text.is_empty() {
                    return Ok(Sequel::Ended);
                }
            }
            // After other keys, this one is a fresh press.
            _ => {
                text.push(typed);
                show(&[typed]);
            }
        }
    }
    Ok(Sequel::Typed(text))
}

/// The first line that is not empty, and all that are waiting behind it.
fn lines_after_repeats(signals: RawFd) -> io::Result<Vec<Vec<u8>>> {
    let mut lines = Vec::new();
    loop {
        let patience = if lines.is_empty() { LONGEST_DELAY } else { Duration::ZERO };
        let ready = readable([stdin().as_raw_fd(), signals], Some(patience))?;
        if let [_, true] = ready {
            // An unread repeat would be the end of the shell's input.
            let _ = termios::tcflush(stdin(), QueueSelector::IFlush);
        }
        let mut line = [0; LONGEST_LINE];
        // A closed window gives empty reads for ever.
        let read = (ready == [true, false] && stdin().is_terminal())
            .then(|| rustix::io::read(stdin(), &mut line));
        match read {
            Some(Ok(0)) if lines.is_empty() => {}
            Some(Ok(length)) => lines.push(line[..length].to_vec()),
            _ => return Ok(lines),
        }
    }
}
