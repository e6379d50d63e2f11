//! What the reader hands back: the entries with all that is needed to check them, or a refusal.

use std::{io, path::PathBuf};

use super::separator::Separator;
use crate::{game::Language, words::Entry};

pub const MAX_BYTES: usize = 128 << 20;
/// Parsed JSON can take over a hundred times the room of its text.
pub const MAX_JSON_BYTES: usize = 8 << 20;
pub const MAX_CLUE_CHARS: usize = 300;

#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    /// In the file's order, each word once.
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    pub language: Language,
    /// Every group of the file.
    pub groups: Vec<Group>,
    /// The places among `groups` of those that the entries come from.
    pub played: Vec<usize>,
    pub doubts: Vec<Doubt>,
    /// The columns that hold anything.
    pub columns: Vec<TableColumn>,
    /// The first rows of the groups that are played.
    pub rows: Vec<TableRow>,
    pub format: Format,
    /// `None` for a format with cells of its own, such as a workbook.
    pub separator: Option<Separator>,
    /// How many lines at the top were left out.
    pub skip: u32,
}

impl Reading {
    pub fn is_sure(&self) -> bool {
        self.doubts.is_empty() && !self.entries.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub name: String,
    pub count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableColumn {
    /// Counted from 1.
    pub number: usize,
    pub header: Option<String>,
    pub first_cell: String,
    pub role: Option<Role>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Word,
    Clue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableRow {
    pub line: u32,
    /// Safe to show. Column 1 comes first, and empty cells at the end may be missing.
    pub cells: Vec<String>,
    /// Stands for the row in a layout's `left_out`, even after lines are added above it.
    pub key: String,
    pub is_played: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    /// With the name of its encoding.
    Text(&'static str),
    Markdown,
    #[default]
    Workbook,
    Json,
    Kvtml,
    Anki,
    Hunspell,
}

/// Why a list may have been misread. A number is a line's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    SeveralGroups,
    GuessedEncoding(&'static str),
    /// It has `ı` or `İ` and no language, so its `I` may be the wrong letter.
    DottedI,
    /// More than two columns, and no header that names the word's.
    UnnamedColumns,
    /// Every cell was taken for a word, though the rows are as even as a table's.
    EveryCell,
    MayBeHeader(u32),
    UnlikeTheRest(u32),
    /// With the separator that may mend it.
    FewWords(Option<Separator>),
    /// Most words hold digits, slashes or brackets.
    OddWords(Option<Separator>),
    NoColumnPast(usize),
    NoSuchHeader(String),
    NoSuchGroup(String),
}

/// A line that was left out, wholly or in part. Where a format has no lines, its rows are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: u32,
    pub reason: SkipReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkipReason {
    Title,
    Header,
    Unticked,
    NoLetter,
    /// The row has letters, but none where its word should be.
    NoWord,
    TooLong,
    Damaged,
    /// With the line that first had the word.
    Repeats(u32),
    ClueCut,
}

#[derive(Debug)]
pub struct ReadError {
    pub file: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    Missing,
    Folder,
    Unreadable(io::ErrorKind),
    /// With the limit in bytes.
    TooLarge(usize),
    /// The empty cells up to a far one would pass the limit.
    StrayCell,
    Binary,
    Pdf,
    RichText,
    WebPage,
    NoWorkbook,
    /// With what the format's library said.
    Damaged(Format, String),
    /// A format's library panicked.
    Malformed,
    UnknownEncoding,
    Empty,
    /// With what was found, whose doubts and skipped lines say why.
    NoWords(Box<Reading>),
}
