//! What can go wrong with stored data, in words that a player can act on.

use std::{io, path::PathBuf};

use rusqlite::ErrorCode;

use crate::game::Name;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no data folder; set ARCADE_HOME to one")]
    NoHome,
    #[error("cannot write in {}: {}", .0.display(), .1)]
    Folder(PathBuf, io::Error),
    #[error("{} is from a newer version of the arcade, so it is left untouched", .0.display())]
    Newer(PathBuf),
    #[error("the data file is still being prepared")]
    NotReady,
    #[error("another program has locked the data file")]
    Locked,
    #[error("the data file cannot be opened for writing")]
    ReadOnly,
    #[error("the disk is full or failing")]
    Disk,
    #[error("the data file is damaged")]
    Damaged,
    #[error("a saved game could not be read")]
    UnreadableSave,
    /// Holds the name as its owner spells it.
    #[error("there is already a player with that name")]
    NameTaken(Name),
    #[error("that name is kept for the computer")]
    NameReserved,
    #[error("there is no longer a player called {0}")]
    NoSuchPlayer(Name),
}

/// SQLite's own text may quote SQL, so it is never shown.
impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked | FileLockingProtocolFailed) => Self::Locked,
            Some(CannotOpen | ReadOnly | PermissionDenied) => Self::ReadOnly,
            Some(DiskFull | SystemIoFailure | OutOfMemory) => Self::Disk,
            _ => Self::Damaged,
        }
    }
}

impl StoreError {
    /// Whether a [`Recovery`](super::Recovery) might put it right.
    pub fn calls_for_recovery(&self) -> bool {
        matches!(self, Self::NotReady | Self::ReadOnly | Self::Disk | Self::Damaged)
    }
}
