//! What crossterm leaves to us on Unix: signals, job control, echo, and a window that closes.

use std::io::{self, IsTerminal};
use std::os::fd::AsRawFd;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::style::Print;
use filedescriptor::{POLLHUP, POLLIN, pollfd};
use nix::unistd::{getpgrp, getsid};
use rustix::process;
use rustix::stdio::stdin;
use rustix::termios::{self, LocalModes, OptionalActions, QueueSelector};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};

use super::event::Signalled;
use super::reader::Message;

/// Signals are obeyed at once while there is nothing to restore, and otherwise sent as messages.
#[derive(Debug)]
pub struct Signals {
    at_once: Arc<AtomicBool>,
    may_stop: bool,
}

impl Signals {
    pub fn watch(messages: Sender<Message>) -> io::Result<Self> {
        let ignored = ignored_at_start().unwrap_or_default();
        let is_heeded = |signal: &i32| ignored & (1 << (signal - 1)) == 0;
        let at_once = Arc::new(AtomicBool::new(true));
        let mut signals = signal_hook::iterator::Signals::new([SIGCONT])?;
        for fatal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(is_heeded) {
            signal_hook::flag::register_conditional_shutdown(fatal, 128 + fatal, at_once.clone())?;
            signals.add_signal(fatal)?;
        }
        let may_stop = is_heeded(&SIGTSTP) && is_a_job();
        if may_stop {
            signals.add_signal(SIGTSTP)?;
        }
        if stdin().is_terminal() {
            // A window may close with no signal, and crossterm then spins for ever.
            let messages = messages.clone();
            let hang_up = Message::Failed(Signalled::HANG_UP.into());
            thread::Builder::new()
                .spawn(move || has_hung_up(None).then(|| messages.send(hang_up)))?;
        }
        let stops_at_once = at_once.clone();
        thread::Builder::new().spawn(move || {
            for signal in signals.forever() {
                match signal {
                    SIGTSTP if stops_at_once.load(Ordering::SeqCst) => drop(stop_process()),
                    SIGTSTP => drop(messages.send(Message::Stop)),
                    SIGCONT => drop(messages.send(Message::Continue)),
                    fatal => drop(messages.send(Message::Failed(Signalled(fatal as u8).into()))),
                }
            }
        })?;
        Ok(Self { at_once, may_stop })
    }

    /// Whether there is a shell to bring the game back after a stop.
    pub fn may_stop(&self) -> bool {
        self.may_stop
    }

    pub fn defer(&self, defer: bool) {
        self.at_once.store(!defer, Ordering::SeqCst);
    }
}

/// A shell with job control gives each job a process group of its own.
///
/// In a container, a leader that is outside has the id 0. nix's `Pid` can hold that; rustix's cannot.
fn is_a_job() -> bool {
    getsid(None).is_ok_and(|leader| leader != getpgrp())
}

/// One bit for each signal that was left ignored, as by `nohup`. Only Linux tells this to safe code.
fn ignored_at_start() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

pub fn stop_process() -> io::Result<()> {
    signal_hook::low_level::raise(SIGSTOP)
}

/// Stops a script that started the game too, or the shell would not get its prompt back.
pub fn stop_job() -> io::Result<()> {
    Ok(process::kill_current_process_group(process::Signal::TSTP)?)
}

/// In the background this stops the job, while a `kill` can still end it at once.
pub fn wait_for_foreground() {
    let _ = termios::tcdrain(stdin());
}

/// Waits for `events` or a hang-up on standard input, and returns what came.
fn poll(events: i16, timeout: Option<Duration>) -> i16 {
    let mut input = [pollfd { fd: stdin().as_raw_fd(), events, revents: 0 }];
    while let Err(filedescriptor::Error::Poll(error)) = filedescriptor::poll(&mut input, timeout)
        && error.kind() == io::ErrorKind::Interrupted
    {}
    input[0].revents
}

pub fn has_hung_up(timeout: Option<Duration>) -> bool {
    poll(0, timeout) & POLLHUP != 0 || !stdin().is_terminal()
}

pub fn discard_input() {
    // A long paste is still arriving after the first flush.
    for _ in 0..100 {
        let flushed = termios::tcflush(stdin(), QueueSelector::IFlush).is_ok();
        if !flushed || poll(POLLIN, Some(Duration::from_millis(5))) == 0 {
            break;
        }
    }
}

pub fn set_echo(on: bool) -> io::Result<()> {
    let mut modes = termios::tcgetattr(stdin())?;
    modes.local_modes.set(LocalModes::ECHO, on);
    // Or an ignored Ctrl-Z would drop the start of a secret, unseen.
    modes.local_modes.set(LocalModes::NOFLSH, !on);
    Ok(termios::tcsetattr(stdin(), OptionalActions::Now, &modes)?)
}

/// Clicks and the wheel only: crossterm's own command would report every movement too.
pub fn capture_mouse(on: bool) -> io::Result<()> {
    let codes = if on { "\x1b[?1000h\x1b[?1006h" } else { "\x1b[?1006l\x1b[?1000l" };
    crossterm::execute!(io::stdout(), Print(codes))
}
