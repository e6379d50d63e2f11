//! Finding, opening and closing the data file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use etcetera::BaseStrategy;
use jiff::Timestamp;
use rusqlite::{
    Connection, MAIN_DB, OpenFlags, Params, Row, TransactionBehavior, config::DbConfig,
};

use super::{Result, StoreError};

/// The stored format that this release writes.
pub const FORMAT: i32 = 4;
pub const FILE_NAME: &str = "arcade.db";
pub const LOCK_NAME: &str = "arcade.lock";
pub const FOLDER_NAME: &str = "gallows-arcade";

/// The folder for all stored data.
pub fn home() -> Option<PathBuf> {
    match std::env::var_os("ARCADE_HOME") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.data_dir().join(FOLDER_NAME))
        }
    }
}

#[derive(Debug)]
pub struct Store {
    pub(super) connection: Connection,
    /// The path, and the file that it led to. A copy in memory has neither.
    origin: Option<(PathBuf, u64)>,
}

impl Store {
    /// Opens a file that is ready for use. Making or upgrading one is a recovery's work.
    pub fn open(home: &Path, lock_wait: Duration) -> Result<Self> {
        let path = home.join(FILE_NAME);
        let identity = identity(&path).ok_or(StoreError::NotReady)?;
        let store = Self { connection: connect(&path, Duration::ZERO)?, origin: None };
        let first_look = format(&store.connection);
        store.set_lock_wait(lock_wait)?;
        let version = match first_look {
            Err(StoreError::Locked) if has_file_locks(home) => format(&store.connection)?,
            Err(StoreError::Locked) => return Err(StoreError::NoFileLocks),
            version => version?,
        };
        match version {
            FORMAT if is_in_wal_mode(&store.connection)? => {}
            ..=FORMAT => return Err(StoreError::NotReady),
            _ => {
                // With nothing to fold in, closing only removes the empty log that opening made.
                if !has_log(&path) {
                    store.close();
                }
                return Err(StoreError::Newer(path));
            }
        }
        // A commit survives the death of the program; a power cut may undo the latest ones but
        // cannot damage the file. On macOS that takes a full sync at each checkpoint.
        let sql = "PRAGMA synchronous = NORMAL; PRAGMA checkpoint_fullfsync = ON;
            PRAGMA foreign_keys = ON";
        store.connection.execute_batch(sql)?;
        Ok(Self { origin: Some((path, identity)), ..store })
    }

    pub fn is_unmade(home: &Path) -> bool {
        matches!(home.join(FILE_NAME).try_exists(), Ok(false))
    }

    pub(super) fn in_memory(connection: Connection) -> Self {
        Self { connection, origin: None }
    }

    /// How long to wait for another program's lock before giving up.
    pub fn set_lock_wait(&self, wait: Duration) -> Result<()> {
        Ok(self.connection.busy_timeout(wait)?)
    }

    /// Fails if the file has been moved aside, replaced or deleted since it was opened.
    fn check_in_place(&self) -> Result<()> {
        match &self.origin {
            Some((path, opened)) if identity(path) != Some(*opened) => Err(StoreError::NotReady),
            _ => Ok(()),
        }
    }

    /// Does `work` on one state of the file, whatever other windows write meanwhile.
    pub(super) fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.check_in_place()?;
        self.connection.prepare_cached("BEGIN")?.execute([])?;
        let done = work(&self.connection);
        if !self.connection.is_autocommit() {
            self.connection.prepare_cached("ROLLBACK")?.execute([])?;
        }
        done
    }

    /// Does all of `work` or none of it. The write lock is taken first, so what `work` reads
    /// cannot change before it writes, and a repair cannot move the file from under it.
    pub(super) fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let transaction =
            rusqlite::Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        self.check_in_place()?;
        let done = work(&transaction)?;
        transaction.commit()?;
        Ok(done)
    }

    /// Folds the log into the file, which waits for the disk: call it when nobody is waiting.
    /// It keeps the next start quick even if this run is killed.
    pub fn tidy(&self) {
        // The first write after a checkpoint waits for the disk too, so it is made here and not by
        // a move. Nothing is lost if either fails: the log still holds it all.
        let sql = "PRAGMA wal_checkpoint(PASSIVE); PRAGMA application_id = 0x47414c57";
        if self.check_in_place().and_then(|()| self.set_lock_wait(Duration::ZERO)).is_ok() {
            let _ = self.connection.execute_batch(sql);
        }
    }

    /// Closes the file so that it holds everything by itself, with no log beside it.
    pub fn close(self) {
        let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false);
    }
}

/// Opens a file that exists for writing, and reads nothing from it yet.
pub fn connect(path: &Path, lock_wait: Duration) -> Result<Connection> {
    // SQLite takes a file of one byte for an empty one, and would delete its log.
    if fs::metadata(path).is_ok_and(|file| file.len() == 1) {
        return Err(StoreError::Damaged);
    }
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    // SQLite takes a relative path that starts with `file:` for a URI, whatever the flags.
    let connection = Connection::open_with_flags(Path::new(".").join(path), flags)?;
    // The first read would leave a log that is as read-only as the file, and stays so.
    if connection.is_readonly(MAIN_DB)? {
        return Err(StoreError::ReadOnly);
    }
    connection.busy_timeout(lock_wait)?;
    // Until `Store::close`, merely dropping a connection must not write to a damaged or newer file.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(connection)
}

/// Opens a file for reading in a way that writes nothing, not even the shared index of its log.
pub fn connect_to_look(path: &Path) -> Result<Connection> {
    let encoded = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}"));
    let how = match has_log(path) {
        false => "immutable=1",
        true if cfg!(windows) => "vfs=win32-none",
        true => "vfs=unix-none",
    };
    let uri = format!("file:{}?{how}", encoded.collect::<String>());
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(uri, flags)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
    Ok(connection)
}

/// The format that a file says it is in. That of an empty one is 0.
pub fn format(db: &Connection) -> Result<i32> {
    Ok(db.query_row("PRAGMA user_version", [], |row| row.get(0))?)
}

/// A backup made with `VACUUM INTO` is not.
fn is_in_wal_mode(db: &Connection) -> Result<bool> {
    Ok(db.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))? == "wal")
}

/// SQLite reports a file system that has no locks as it does another program's lock.
fn has_file_locks(home: &Path) -> bool {
    let probe = File::create(home.join(LOCK_NAME)).map(|file| file.try_lock());
    !matches!(probe, Ok(Err(TryLockError::Error(_))))
}

fn has_log(path: &Path) -> bool {
    fs::metadata(path.with_extension("db-wal")).is_ok_and(|log| log.len() > 0)
}

#[cfg(unix)]
fn identity(path: &Path) -> Option<u64> {
    fs::metadata(path).ok().map(|file| std::os::unix::fs::MetadataExt::ino(&file))
}

/// Windows does not let an open file be moved.
#[cfg(not(unix))]
fn identity(path: &Path) -> Option<u64> {
    path.exists().then_some(0)
}

/// What `read` makes of each row of a query.
pub fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(db.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
}

/// A column of text as a value. `None` if it is NULL, or damage has garbled it.
pub fn parsed<T: FromStr>(row: &Row, column: usize) -> Option<T> {
    row.get_ref(column).ok()?.as_str().ok()?.parse().ok()
}

pub fn time(microseconds: i64) -> Timestamp {
    Timestamp::from_microsecond(microseconds).unwrap_or_default()
}
