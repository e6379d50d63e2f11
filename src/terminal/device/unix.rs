//! What a Unix terminal is asked directly.

use std::io;
use std::os::fd::AsRawFd;
use std::time::Duration;

use filedescriptor::{POLLIN, pollfd};
use rustix::stdio::{stdin, stdout};
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector};

/// `filedescriptor` is used because it falls back to `select` on macOS, where `poll` cannot watch
/// a terminal. A hang-up counts as readable.
pub fn readable<const N: usize>(fds: [i32; N], timeout: Option<Duration>) -> io::Result<[bool; N]> {
    let mut polls = fds.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
    // It rounds down to milliseconds, which would wake too early and spin.
    let timeout = timeout.map(|timeout| timeout + Duration::from_micros(999));
    match filedescriptor::poll(&mut polls, timeout) {
        Ok(_) => Ok(polls.map(|poll| poll.revents != 0)),
        Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
            if error.kind() == io::ErrorKind::Interrupted =>
        {
            Ok([false; N])
        }
        Err(error) => Err(io::Error::other(error)),
    }
}

pub fn size() -> io::Result<(u16, u16)> {
    let size = termios::tcgetwinsize(stdout())?;
    Ok((size.ws_col, size.ws_row))
}

pub fn set_echo(on: bool) -> io::Result<()> {
    let mut modes = termios::tcgetattr(stdin())?;
    modes.local_modes.set(LocalModes::ECHO, on);
    // Or an ignored Ctrl-Z would drop the start of a secret, unseen.
    modes.local_modes.set(LocalModes::NOFLSH, !on);
    Ok(termios::tcsetattr(stdin(), OptionalActions::Now, &modes)?)
}

/// Clicks and the wheel only: crossterm's own command would report every movement too.
pub fn capture_mouse(codes: &mut Vec<u8>) {
    codes.extend(b"\x1b[?1000h\x1b[?1006h");
}

pub fn release_mouse(codes: &mut Vec<u8>) {
    codes.extend(b"\x1b[?1006l\x1b[?1000l");
}

pub fn discard_input() {
    // A long paste is still arriving after the first flush.
    for _ in 0..100 {
        let flushed = termios::tcflush(stdin(), QueueSelector::IFlush).is_ok();
        let more = || readable([stdin().as_raw_fd()], Some(Duration::from_millis(5)));
        if !flushed || !matches!(more(), Ok([true])) {
            break;
        }
    }
}
