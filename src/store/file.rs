//! Finding, opening, upgrading and, when it is damaged, setting aside the data file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::{Connection, OpenFlags, config::DbConfig};

use super::{Result, Store, StoreError};

const FILE_NAME: &str = "arcade.db";

/// Step N takes the schema from version N to N + 1. Released steps are never edited.
const MIGRATIONS: &[&str] = &[include_str!("schema-1.sql")];

/// The folder for all stored data.
pub fn home() -> Option<PathBuf> {
    match std::env::var_os("ARCADE_HOME") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => {
            let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
            Some(platform.data_dir().join("gallows-arcade"))
        }
    }
}

impl Store {
    pub fn open(home: &Path) -> Result<Self> {
        Self::open_with(home, MIGRATIONS)
    }

    pub(super) fn open_with(home: &Path, migrations: &[&str]) -> Result<Self> {
        let path = home.join(FILE_NAME);
        let version = version_on_disk(&path)?;
        if version > migrations.len() {
            return Err(StoreError::Newer(path));
        }
        // SQLite does not wait its turn when it first switches a file to a write-ahead log.
        let _alone = (version < migrations.len()).then(|| lock(home)).transpose()?;
        let mut store = Self { connection: connect(&path)? };
        match schema_version(&store.connection)? {
            version if version > migrations.len() => return Err(StoreError::Newer(path)),
            version if version < migrations.len() => store.migrate(migrations)?,
            _ => {}
        }
        // A commit survives the death of the program; a power cut may undo the latest ones but
        // cannot damage the file.
        store.connection.execute_batch("PRAGMA synchronous = NORMAL")?;
        Ok(store)
    }

    fn migrate(&mut self, migrations: &[&str]) -> Result<()> {
        let is_new = schema_version(&self.connection)? == 0;
        if is_new && !table_names(&self.connection)?.is_empty() {
            return Err(StoreError::Damaged);
        }
        // Small pages make a move a small write.
        self.connection.execute_batch("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL")?;
        self.write(|transaction| {
            for step in migrations.iter().skip(schema_version(transaction)?) {
                transaction.execute_batch(step)?;
            }
            Ok(transaction.pragma_update(None, "user_version", migrations.len() as u32)?)
        })?;
        self.tidy();
        Ok(())
    }

    /// Folds the log into the file, which waits for the disk: call it when nobody is waiting.
    /// It keeps the next start quick even if this run is killed.
    pub fn tidy(&self) {
        // The first write after a checkpoint waits for the disk too, so it is made here and not by
        // a move. Nothing is lost if either fails: the log still holds it all.
        let sql = "PRAGMA wal_checkpoint(PASSIVE); PRAGMA application_id = 0x47414c57";
        let _ = self.connection.execute_batch(sql);
    }

    /// Closes the file so that it holds everything by itself, with no log beside it.
    pub fn close(self) {
        let _ = self.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false);
    }

    /// Moves the data file aside if it really is damaged, and returns where to. The check is made
    /// under a lock, or a second window could set aside the first one's fresh file.
    pub fn set_aside_if_damaged(home: &Path) -> Result<Option<PathBuf>> {
        let _alone = lock(home)?;
        let path = home.join(FILE_NAME);
        match check(&path) {
            Err(error) if error.hints_at_damage() => {}
            other => return other.map(|()| None),
        }
        let mut names = (1..).map(|number| home.join(format!("damaged-{number}.db")));
        let aside = names.find(|name| !name.exists()).ok_or(StoreError::Damaged)?;
        for ending in ["db-wal", "db-shm", "db"] {
            match fs::rename(path.with_extension(ending), aside.with_extension(ending)) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    return Err(StoreError::Folder(home.to_owned(), error));
                }
                _ => {}
            }
        }
        Ok(Some(aside))
    }
}

fn connect(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
    // SQLite takes a relative path that starts with `file:` for a URI, whatever the flags.
    let connection = Connection::open_with_flags(Path::new(".").join(path), flags)?;
    connection.busy_timeout(Duration::from_secs(5))?;
    // Until `Store::close`, merely dropping a connection must not write to a damaged or newer file.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    Ok(connection)
}

fn lock(home: &Path) -> Result<File> {
    let locked = fs::create_dir_all(home).and_then(|()| {
        let file = File::create(home.join("arcade.lock"))?;
        file.lock().map(|()| file)
    });
    locked.map_err(|error| StoreError::Folder(home.to_owned(), error))
}

/// Reads the version from the file's header, so that SQLite never opens a newer file or one that
/// is not a database. 0 if there is nothing to read yet.
fn version_on_disk(path: &Path) -> Result<usize> {
    let mut header = Vec::with_capacity(64);
    let read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut header));
    match header.split_last_chunk() {
        _ if read.is_err() || header.is_empty() => Ok(0),
        Some((start, &version)) if start.len() == 60 && start.starts_with(b"SQLite format 3\0") => {
            Ok(u32::from_be_bytes(version) as usize)
        }
        _ => Err(StoreError::Damaged),
    }
}

fn schema_version(connection: &Connection) -> Result<usize> {
    let version: i32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    Ok(version.cast_unsigned() as usize)
}

fn table_names(connection: &Connection) -> Result<Vec<String>> {
    let mut names = connection.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'")?;
    Ok(names.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

/// Reads the whole file, so it is only for when something has already gone wrong.
fn check(path: &Path) -> Result<()> {
    version_on_disk(path)?;
    let connection = connect(path)?;
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    let model = Connection::open_in_memory()?;
    for step in MIGRATIONS.iter().take(schema_version(&connection)?) {
        model.execute_batch(step)?;
    }
    let (found, wanted) = (table_names(&connection)?, table_names(&model)?);
    let is_ours = found.is_empty() == wanted.is_empty() && wanted.iter().all(|t| found.contains(t));
    if verdict == "ok" && is_ours { Ok(()) } else { Err(StoreError::Damaged) }
}
