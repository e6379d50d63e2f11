//! What can go wrong with stored data, in words that a player can act on.

use std::{io, path::PathBuf};

use rusqlite::{ErrorCode, ffi};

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
    #[error(
        "files in the data folder cannot be locked, as on some network drives; \
         set ARCADE_HOME to a folder on a local disk"
    )]
    NoFileLocks,
    #[error(
        "files in the data folder cannot be mapped into memory, as on some network drives; \
         set ARCADE_HOME to a folder on a local disk"
    )]
    NoSharedMapping,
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

/// A kind of stored thing, as a player knows it, that damage may cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Contents {
    #[strum(to_string = "names")]
    Names,
    #[strum(to_string = "saved games and daily words")]
    SavedGames,
    #[strum(to_string = "past results")]
    Results,
    #[strum(to_string = "totals")]
    Totals,
    #[strum(to_string = "head-to-head totals")]
    Rivalries,
    #[strum(to_string = "charts")]
    Charts,
    #[strum(to_string = "tonight's scores")]
    Tonight,
    #[strum(to_string = "high scores")]
    HighScores,
    #[strum(to_string = "the words already dealt")]
    DealtWords,
    #[strum(to_string = "the last players")]
    LastPlayers,
    #[strum(to_string = "settings")]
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
    /// Whether a [`Recovery`](super::Recovery) might put it right, or at least read the scores.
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
