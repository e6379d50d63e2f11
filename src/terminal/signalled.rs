//! How a signal ends a game.

use std::io;

/// The error that carries a fatal signal up to `main`.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("stopped by signal {0}")]
pub struct Signalled(pub u8);

impl Signalled {
    pub const INTERRUPT: Self = Self(2);
}

impl From<Signalled> for io::Error {
    fn from(signal: Signalled) -> Self {
        Self::other(signal)
    }
}
