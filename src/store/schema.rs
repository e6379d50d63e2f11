//! Makes a file's tables, and tells which format some tables are in.

use rusqlite::Connection;

use super::file::{self, FORMAT, rows};
use super::{Result, import};

const SCHEMA: &str = include_str!("schema.sql");

/// Gives an empty file the tables of a format. Format 0 has none.
pub fn lay_out(db: &Connection, format: i32) -> Result<()> {
    let steps = if format == FORMAT { &[SCHEMA] } else { &import::STEPS[..format as usize] };
    steps.iter().try_for_each(|step| db.execute_batch(step))?;
    Ok(db.pragma_update(None, "user_version", format)?)
}

/// Brings an empty or older file to the current format. Call it inside a transaction.
pub fn upgrade(db: &Connection) -> Result<()> {
    match file::format(db)? {
        0 => lay_out(db, FORMAT),
        older @ 1..FORMAT => {
            import::run(db, older, SCHEMA)?;
            Ok(db.pragma_update(None, "user_version", FORMAT)?)
        }
        _ => Ok(()),
    }
}

/// Whether the file has the tables and columns of a released format.
pub fn has_shape(db: &Connection, format: i32) -> Result<bool> {
    if !(1..=FORMAT).contains(&format) {
        return Ok(false);
    }
    let model = Connection::open_in_memory()?;
    lay_out(&model, format)?;
    let found = columns(db)?;
    Ok(columns(&model)?.iter().all(|wanted| found.contains(wanted)))
}

fn columns(db: &Connection) -> Result<Vec<(String, String)>> {
    let sql = "SELECT owner.name, field.name
        FROM sqlite_schema AS owner, pragma_table_info(owner.name) AS field
        WHERE owner.type = 'table' AND owner.name NOT LIKE 'sqlite%'";
    rows(db, sql, [], |row| row.try_into())
}
