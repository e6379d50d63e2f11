//! The one place that touches stored data: a single SQLite file.

mod dealt;
mod file;
mod games;
mod players;
mod preferences;
mod results;
mod save;
mod scores;
mod veil;

use std::{io, path::PathBuf};

pub use file::home;
pub use games::SaveHandle;
pub use players::LastPlayers;
pub use preferences::Preferences;
use rusqlite::{Connection, ErrorCode, Transaction, TransactionBehavior};
pub use scores::{Card, MISS_BARS, Record, Rival, Standing, Tally};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("there is no data folder; set ARCADE_HOME to one")]
    NoHome,
    #[error("cannot write in {}: {}", .0.display(), .1)]
    Folder(PathBuf, io::Error),
    #[error("{} is from a newer version of the arcade, so it is left untouched", .0.display())]
    Newer(PathBuf),
    #[error("the data file is damaged")]
    Damaged,
    #[error("a saved game could not be read")]
    UnreadableSave,
    #[error("there is already a player with that name")]
    NameTaken,
    #[error("{}", explain(.0))]
    Sqlite(#[from] rusqlite::Error),
}

fn explain(error: &rusqlite::Error) -> String {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull) => "the disk is full".to_owned(),
        Some(ErrorCode::SystemIoFailure) => "the disk is full or failing".to_owned(),
        Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
            "the data file cannot be opened for writing".to_owned()
        }
        Some(ErrorCode::DatabaseBusy) => "another program has locked the data file".to_owned(),
        _ => error.to_string(),
    }
}

impl StoreError {
    /// Whether the file itself may be at fault, and so is worth checking.
    pub fn hints_at_damage(&self) -> bool {
        match self {
            Self::Damaged => true,
            Self::Sqlite(error) => matches!(
                error.sqlite_error_code(),
                None | Some(
                    ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown
                )
            ),
            _ => false,
        }
    }
}

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug)]
pub struct Store {
    connection: Connection,
}

impl Store {
    /// Does all of `work` or none of it. The write lock is taken first, so what `work` reads
    /// cannot change before it writes.
    fn write<T>(&mut self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }
}

#[cfg(test)]
mod tests;
