//! Signals: obeyed at once while there is nothing to restore, and otherwise left for the main loop.

use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use nix::unistd::{getpgrp, getsid};
use rustix::process;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::{backend::SignalDelivery, exfiltrator::SignalOnly};
use signal_hook::{flag, low_level};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

#[derive(Debug)]
pub struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    at_once: Arc<AtomicBool>,
    may_stop: bool,
}

impl Signals {
    pub fn new() -> io::Result<Self> {
        let ignored = ignored_at_start().unwrap_or_default();
        let is_heeded = |signal: &i32| ignored & (1 << (signal - 1)) == 0;
        let at_once = Arc::new(AtomicBool::new(true));
        let mut watched = vec![SIGCONT, SIGWINCH];
        for signal in FATAL.into_iter().filter(is_heeded) {
            flag::register_conditional_shutdown(signal, 128 + signal, Arc::clone(&at_once))?;
            watched.push(signal);
        }
        let may_stop = is_heeded(&SIGTSTP) && is_a_job();
        if may_stop {
            flag::register_conditional_default(SIGTSTP, Arc::clone(&at_once))?;
            watched.push(SIGTSTP);
        }
        let (read, write) = UnixStream::pair()?;
        let delivery = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
        Ok(Self { delivery, at_once, may_stop })
    }

    /// Whether there is a shell to bring the game back after a stop.
    pub fn may_stop(&self) -> bool {
        self.may_stop
    }

    pub fn set_deferred(&self, defer: bool) {
        self.at_once.store(!defer, Ordering::SeqCst);
    }

    pub fn take(&mut self) -> Vec<i32> {
        self.delivery.pending().collect()
    }

    pub fn stop_process() -> io::Result<()> {
        low_level::raise(SIGTSTP)
    }

    /// Stops a script that started the game too, or the shell would not get its prompt back.
    pub fn stop_job() -> io::Result<()> {
        Ok(process::kill_current_process_group(process::Signal::TSTP)?)
    }
}

impl AsRawFd for Signals {
    fn as_raw_fd(&self) -> RawFd {
        self.delivery.get_read().as_raw_fd()
    }
}

/// A shell with job control gives each job a process group of its own. In the group that leads the
/// session, the system itself discards a SIGTSTP that has no handler.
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
