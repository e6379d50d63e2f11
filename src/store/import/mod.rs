//! Turns formats 1 to 3 into the current one. Nothing else knows them.

use rusqlite::Connection;

use super::{Result, StoreError};

/// Step N takes the tables from format N to N + 1.
pub const STEPS: [&str; 3] =
    [include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];

/// Not written yet, so an older file is left as it is.
pub fn run(_: &Connection, _format: i32, _schema: &str) -> Result<()> {
    Err(StoreError::ReadOnly)
}
