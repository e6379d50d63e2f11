//! What every format comes down to.

use crate::words::reader::{options::ListOptions, report::Doubt, table::Table};

pub struct File {
    /// The name of the format, or the encoding of plain text.
    pub format: String,
    pub table: Table,
    pub declared: ListOptions,
    pub doubt: Option<Doubt>,
}

impl File {
    /// A file whose first `skip` lines are no entries, if that is known.
    pub(super) fn new(format: &str, table: Table, skip: Option<u32>) -> Self {
        let declared = ListOptions { skip, ..ListOptions::default() };
        Self { format: format.to_owned(), table, declared, doubt: None }
    }
}
