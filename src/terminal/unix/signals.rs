//! Signals: obeyed at once while there is nothing to restore, and otherwise left for the main loop.

use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::{backend::SignalDelivery, exfiltrator::SignalOnly};
use signal_hook::{flag, low_level};

const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

#[derive(Debug)]
pub struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    at_once: Arc<AtomicBool>,
}

impl Signals {
    pub fn new() -> io::Result<Self> {
        let at_once = Arc::new(AtomicBool::new(true));
        for signal in FATAL {
            flag::register_conditional_shutdown(signal, 128 + signal, Arc::clone(&at_once))?;
        }
        flag::register_conditional_default(SIGTSTP, Arc::clone(&at_once))?;
        // With a handler, a limit on file size is a failed write like a full disk, and no crash.
        flag::register(SIGXFSZ, Arc::new(AtomicBool::new(false)))?;
        let (read, write) = UnixStream::pair()?;
        let watched = FATAL.into_iter().chain([SIGTSTP, SIGCONT, SIGWINCH]);
        Ok(Self { delivery: SignalDelivery::with_pipe(read, write, SignalOnly, watched)?, at_once })
    }

    pub fn defer(&self, defer: bool) {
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
        Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
    }
}

impl AsRawFd for Signals {
    fn as_raw_fd(&self) -> RawFd {
        self.delivery.get_read().as_raw_fd()
    }
}
