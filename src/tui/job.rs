//! Waiting without holding up the keys: for a while, or for slow work on another thread.

use std::panic::resume_unwind;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Why a screen wants [`Action::Wake`](super::action::Action::Wake).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// It is woken once, after this long, or sooner with animations off.
    Pause(Duration),
    /// It is woken often, to try [`Job::take`].
    Job,
}

/// Slow work, held by the screen that needs it. Dropping it abandons the result.
pub struct Job<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    /// The result, once, when it is ready.
    pub fn take(&mut self) -> Option<T> {
        let thread = self.0.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
    }

    /// As [`Self::take`], but holds everything up for as long as `patience` to get it.
    pub fn take_within(&mut self, patience: Duration) -> Option<T> {
        let began = Instant::now();
        while self.0.as_ref().is_some_and(|it| !it.is_finished()) && began.elapsed() < patience {
            thread::sleep(Duration::from_millis(1));
        }
        self.take()
    }
}
