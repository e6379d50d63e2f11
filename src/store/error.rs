//! What can go wrong with stored data.

use std::{io, path::PathBuf};

use rusqlite::{ErrorCode, ffi};

use super::game::GameId;
use crate::game::Name;

pub type Result<T, E = StoreError> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum StoreError {
    NoHome,
    Folder(PathBuf, io::Error),
    Newer(PathBuf),
    NotReady,
    Locked,
    ReadOnly,
    Disk,
    NoFileLocks,
    NoSharedMapping,
    Damaged,
    UnreadableSave,
    /// This game stands in its place: another window moved first, or began the same daily word.
    Overtaken(GameId),
    /// The game was discarded, or one of its players was removed.
    Discarded,
    /// Holds the name as its owner spells it.
    NameTaken(Name),
    NameReserved,
    NoSuchPlayer(Name),
}

/// A kind of stored thing, as a player knows it, that damage may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DataKind {
    Names,
    SavedGames,
    Results,
    Charts,
    DealtWords,
    MissedWords,
    LastPlayers,
    Settings,
}

/// SQLite's own text may quote SQL, so it is never shown.
impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked | FileLockingProtocolFailed) => Self::Locked,
            Some(CannotOpen | ReadOnly | PermissionDenied) => Self::ReadOnly,
            Some(SystemIoFailure) => match error.sqlite_extended_error_code() {
                Some(ffi::SQLITE_IOERR_SHMMAP) => Self::NoSharedMapping,
                Some(
                    ffi::SQLITE_IOERR_LOCK
                    | ffi::SQLITE_IOERR_RDLOCK
                    | ffi::SQLITE_IOERR_UNLOCK
                    | ffi::SQLITE_IOERR_CHECKRESERVEDLOCK
                    | ffi::SQLITE_IOERR_SHMLOCK,
                ) => Self::NoFileLocks,
                _ => Self::Disk,
            },
            Some(DiskFull | OutOfMemory) => Self::Disk,
            _ => Self::Damaged,
        }
    }
}

impl StoreError {
    /// Whether a recovery might put it right, or at least read the scores.
    pub fn calls_for_recovery(&self) -> bool {
        matches!(
            self,
            Self::NotReady
                | Self::ReadOnly
                | Self::Disk
                | Self::NoFileLocks
                | Self::NoSharedMapping
                | Self::Damaged
        )
    }
}

#[cfg(test)]
mod tests {
    use std::mem::discriminant;

    use super::*;

    #[test]
    fn a_network_folder_is_told_from_a_full_disk() {
        for (code, expected) in [
            (ffi::SQLITE_IOERR_SHMMAP, StoreError::NoSharedMapping),
            (ffi::SQLITE_IOERR_LOCK, StoreError::NoFileLocks),
            (ffi::SQLITE_IOERR_SHMLOCK, StoreError::NoFileLocks),
            // A full disk has no room for the log's index either.
            (ffi::SQLITE_IOERR_SHMSIZE, StoreError::Disk),
            (ffi::SQLITE_IOERR_WRITE, StoreError::Disk),
            (ffi::SQLITE_FULL, StoreError::Disk),
            (ffi::SQLITE_BUSY, StoreError::Locked),
        ] {
            let found = rusqlite::Error::SqliteFailure(ffi::Error::new(code), None).into();
            assert_eq!(discriminant(&found), discriminant(&expected), "{code}: {found:?}");
        }
    }
}
