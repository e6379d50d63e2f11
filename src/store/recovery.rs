//! The slow work that makes the data file usable: creating, upgrading and repairing it.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

use super::file::{self, FILE_NAME, FORMAT, LOCK_NAME, Store};
use super::{DataKind, Result, StoreError, salvage, schema};

const LOCK_WAIT: Duration = Duration::from_millis(100);
/// Small pages make a move a small write.
const PAGE_SIZE: &str = "PRAGMA page_size = 1024";
const USE_A_LOG: &str = "PRAGMA journal_mode = WAL";
const LOG_ENDINGS: [&str; 2] = ["db-wal", "db-shm"];

#[derive(Debug)]
pub struct Recovery {
    pub store: Result<Store>,
    /// What a file that cannot be written holds, so that it can still be shown.
    pub copy: Option<Store>,
    pub repair: Option<Repair>,
}

#[derive(Debug)]
pub struct Repair {
    /// Where the damaged file now is.
    pub aside: PathBuf,
    /// The kinds of thing of which some could not be read.
    pub lost: Vec<DataKind>,
}

impl Recovery {
    /// This process must not have the file open.
    pub fn run(home: &Path, suspects_damage: bool, wants_copy: bool) -> Self {
        let mut repair = None;
        let store = lock(home).and_then(|_alone| {
            let path = home.join(FILE_NAME);
            if !suspects_damage {
                match prepare(home, &path) {
                    Err(StoreError::Damaged) => {}
                    done => return done,
                }
            }
            // Checked under the lock, or this could set aside another window's fresh file.
            match check(&path) {
                Err(StoreError::Damaged) => repair = Some(replace(home, &path)?),
                checked => checked?,
            }
            prepare(home, &path)
        });
        let copy = match store {
            Ok(_) | Err(StoreError::Newer(_)) => None,
            Err(_) => wants_copy.then(|| copy_to_memory(home).ok()).flatten(),
        };
        Self { store, copy, repair }
    }
}

/// Keeps other windows' recoveries out. SQLite does not wait its turn when it first switches a
/// file to a write-ahead log, and knows nothing of a repair.
fn lock(home: &Path) -> Result<File> {
    let mut folder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(home).map_err(in_folder(home))?;
    let file = File::create(home.join(LOCK_NAME)).map_err(in_folder(home))?;
    file.lock().map_err(|_| StoreError::NoFileLocks)?;
    Ok(file)
}

fn in_folder(home: &Path) -> impl Fn(io::Error) -> StoreError {
    |error| StoreError::Folder(home.to_owned(), error)
}

/// Creates or upgrades the file, and opens it.
fn prepare(home: &Path, path: &Path) -> Result<Store> {
    if !path.exists() {
        File::create_new(path).map_err(in_folder(home))?;
    }
    let mut connection = file::connect(path, LOCK_WAIT)?;
    mend_permissions(home, path);
    let format = file::format(&connection)?;
    if format < FORMAT {
        let is_new = fs::metadata(path).is_ok_and(|file| file.len() == 0);
        if !is_new && !schema::has_shape(&connection, format)? {
            return Err(StoreError::Damaged);
        }
        // A new file gets its tables before its log, so one with neither has lost them.
        connection.execute_batch(PAGE_SIZE)?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        schema::upgrade(&transaction)?;
        transaction.commit()?;
    }
    if format <= FORMAT {
        connection.execute_batch(USE_A_LOG)?;
    }
    Store::open(home, LOCK_WAIT).inspect(Store::tidy)
}

/// Makes the arcade's own folder private, and the log as writable as its file. Only their owner
/// can, and a write will tell if it mattered.
#[cfg_attr(not(unix), expect(unused_variables))]
fn mend_permissions(home: &Path, path: &Path) {
    #[cfg(unix)]
    if home.ends_with(file::FOLDER_NAME) {
        let _ = fs::set_permissions(home, std::os::unix::fs::PermissionsExt::from_mode(0o700));
    }
    if let Ok(file) = fs::metadata(path) {
        for ending in LOG_ENDINGS {
            let _ = fs::set_permissions(path.with_extension(ending), file.permissions());
        }
    }
}

/// Reads the whole file, so it is only for when something has already gone wrong.
fn check(path: &Path) -> Result<()> {
    let db = file::connect(path, LOCK_WAIT)?;
    let version = file::format(&db)?;
    if version > FORMAT {
        return Err(StoreError::Newer(path.to_owned()));
    }
    let verdict: String = db.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    let is_sound = verdict == "ok" && schema::has_shape(&db, version)?;
    if is_sound { Ok(()) } else { Err(StoreError::Damaged) }
}

/// Builds a new file from what can be read, and only then moves the damaged one aside.
fn replace(home: &Path, path: &Path) -> Result<Repair> {
    let damaged = match file::connect(path, LOCK_WAIT) {
        Err(StoreError::Damaged) => Connection::open_in_memory()?,
        opened => opened?,
    };
    // The write lock keeps other windows from adding what the new file would lack.
    if let Err(StoreError::Locked) = damaged.execute_batch("BEGIN IMMEDIATE").map_err(Into::into) {
        return Err(StoreError::Locked);
    }
    let draft = home.join("repairing.db");
    File::create(&draft).map_err(in_folder(home))?;
    let mut fresh = file::connect(&draft, LOCK_WAIT)?;
    fresh.execute_batch(PAGE_SIZE)?;
    let lost = salvage::copy(&damaged, &mut fresh)?;
    fresh.execute_batch(USE_A_LOG)?;
    drop(fresh);
    #[cfg(not(unix))]
    drop(damaged);

    let mut names = (1..).map(|number| home.join(format!("damaged-{number}.db")));
    let aside = names.find(|name| !name.exists()).ok_or(StoreError::Damaged)?;
    fs::rename(path, &aside).map_err(in_folder(home))?;
    for ending in LOG_ENDINGS {
        match fs::rename(path.with_extension(ending), aside.with_extension(ending)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            moved => moved.map_err(in_folder(home))?,
        }
    }
    fs::rename(draft, path).map_err(in_folder(home))?;
    Ok(Repair { aside, lost })
}

fn copy_to_memory(home: &Path) -> Result<Store> {
    let source = file::connect_to_look(&home.join(FILE_NAME))?;
    if file::format(&source)? > FORMAT {
        return Err(StoreError::Newer(home.join(FILE_NAME)));
    }
    let mut copy = Connection::open_in_memory()?;
    // Scores with some missing would pass for the whole, since only a repair tells of losses.
    match salvage::copy(&source, &mut copy)?.is_empty() {
        true => Ok(Store::in_memory(copy)),
        false => Err(StoreError::Damaged),
    }
}
