//! How a list is laid out: what was said about it, and what was then decided.

use serde::{Deserialize, Serialize};

use super::{cells::Separator, marker::Markers};
use crate::game::Language;

/// Whatever is left open is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListOptions {
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    /// How many lines at the top to leave out, blank ones included.
    pub skip: Option<u32>,
    /// A label of the Encoding Standard, such as `windows-1250`.
    pub encoding: Option<String>,
    pub language: Option<Language>,
}

/// Counted from 0 here, and from 1 where people write them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub separator: Separator,
    /// False for a format with cells of its own, such as a workbook.
    pub takes_separator: bool,
    pub skip: u32,
    /// `None` where every cell is a word of its own.
    pub columns: Option<Columns>,
    pub column_count: usize,
    /// Cells past this number come from separators inside an unquoted clue.
    pub(super) width: usize,
    pub(super) header: Option<String>,
    pub(super) markers: Markers,
    /// Whether a row that lacks the separator may have a clue written some other way.
    pub(super) is_loose: bool,
}
