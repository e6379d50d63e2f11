//! What the reader hands back: the entries with all that is needed to check them, or a refusal.

use super::separator::Separator;
use crate::{game::Language, words::Entry};

/// For a file, and for the text of all its cells.
pub const MAX_BYTES: usize = 16 << 20;
pub const MAX_UNPACKED_BYTES: usize = 64 << 20;
pub const MAX_CELLS: usize = 1_000_000;
pub const MAX_CLUE_CHARS: usize = 300;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// In the file's order, each word once.
    pub entries: Vec<Entry>,
    /// The lines that were left out, wholly or in part. A format with no lines counts its rows.
    pub skipped: Vec<(u32, SkipReason)>,
    pub language: Language,
    /// Every group of the file, and how many words they have together.
    pub groups: Vec<Group>,
    pub total: usize,
    /// The places among `groups` of those that the entries come from.
    pub played: Vec<usize>,
    /// Each with the first line that raised it, which is 0 for the file as a whole.
    pub doubts: Vec<(u32, Doubt)>,
    pub mistake: Option<Mistake>,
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
pub struct TableRow {
    pub line: u32,
    /// Safe to show. Empty cells at the end are missing.
    pub cells: Vec<String>,
    /// Stands for the row in a layout, even after lines are added above it.
    pub key: String,
    /// The columns of each of its words, and of that word's clue.
    pub columns: Vec<[Option<u8>; 2]>,
    pub skipped: Option<SkipReason>,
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

/// A way in which a reading is not plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
pub enum Doubt {
    GuessedEncoding,
    /// With `ı` or `İ` and no language, a capital `I` may be the wrong letter.
    DottedI,
    /// A word has a digit or a sign, as a line would that should have been split.
    OddWord,
    MixedScripts,
    /// The line is not split as the others are.
    NotSplit,
    /// Nearly every word has a hyphen, as `nuage-cloud` does.
    Hyphens,
    /// A quote is left open, or encloses several lines.
    OpenQuote,
    OneLine,
    UnnamedColumns,
    MayBeHeader,
    /// It was taken for a title, a heading or a header.
    MayBeWord,
    Cover,
    LeftOut,
    UnlikeTheRest,
}

/// Something that a layout asks for and the file cannot give, so that there are no entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    NoSuchColumn(String),
    NoSuchGroup(String),
    /// With the places of two groups that the number could mean.
    AmbiguousGroup(usize, [usize; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter)]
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
    pub file: std::path::PathBuf,
    pub cause: Cause,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Cause {
    Missing,
    Folder,
    Unreadable(std::io::ErrorKind),
    TooLarge,
    Binary,
    /// With the name of its kind, such as `PDF`.
    Document(&'static str),
    NoWorkbook,
    /// With what the format's library said.
    Damaged(Format, String),
    /// A format's library panicked.
    Malformed,
    Empty,
    /// With what was found, whose mistake or skipped lines say why.
    NoWords(Box<Reading>),
}
