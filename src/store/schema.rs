//! The versions of the format, and the steps between them.

use rusqlite::Connection;

use super::Result;

pub const CURRENT: i32 = STEPS.len() as i32;

/// Step N takes the schema from version N to N + 1. Released steps are never edited.
const STEPS: [&str; 3] =
    [include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];

pub fn version(db: &Connection) -> Result<i32> {
    Ok(db.query_row("PRAGMA user_version", [], |row| row.get(0))?)
}

/// Takes the steps from the file's version up to `target`. Call it inside a transaction.
pub fn upgrade(db: &Connection, target: i32) -> Result<()> {
    for step in STEPS.iter().take(target as usize).skip(version(db)? as usize) {
        db.execute_batch(step)?;
    }
    Ok(db.pragma_update(None, "user_version", target)?)
}

/// Whether the file has the tables and columns of a version. Version 0 has no tables.
pub fn has_shape(db: &Connection, version: i32) -> Result<bool> {
    let model = Connection::open_in_memory()?;
    upgrade(&model, version)?;
    let (found, wanted) = (columns(db)?, columns(&model)?);
    Ok(found.is_empty() == wanted.is_empty() && wanted.iter().all(|each| found.contains(each)))
}

pub fn tables(db: &Connection) -> Result<Vec<String>> {
    let sql = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
    Ok(db.prepare(sql)?.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
}

fn columns(db: &Connection) -> Result<Vec<(String, String)>> {
    let mut columns = db.prepare(
        "SELECT owner.name, field.name FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field
         WHERE owner.type = 'table' AND owner.name NOT LIKE 'sqlite%'",
    )?;
    Ok(columns.query_map([], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
}
