//! Reading a user's file apart from the session, so that any thread can do the waiting.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::game::Language;
use crate::lists::{self, Cause, Document, Group, ListLayout, Mistake, ReadError, Reading};

/// A file's bytes. The session keeps the last, since a pipe can be read only once.
#[derive(Debug)]
pub(super) struct Loaded {
    path: PathBuf,
    pub modified: Option<SystemTime>,
    bytes: Vec<u8>,
}

/// A file that is yet to be read, and how.
#[derive(Clone)]
pub struct ListRequest {
    pub path: PathBuf,
    pub layout: ListLayout,
    pub language: Language,
    /// Whether a group that the file no longer has is simply forgotten.
    pub is_group_optional: bool,
    loaded: Option<Arc<Loaded>>,
}

/// A file as it was read, which may have given no words.
pub struct ListFile {
    pub path: PathBuf,
    pub layout: ListLayout,
    pub reading: Reading,
    /// Empty unless the file has several groups.
    pub portions: Vec<Portion>,
    pub(super) loaded: Arc<Loaded>,
}

/// A part of a file that can be played, with its number of words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Portion {
    Whole(usize),
    /// Of a workbook, where that sheet has several groups.
    FirstSheet(usize),
    Group(Group),
}

impl Portion {
    /// What a layout calls it.
    pub fn group(&self) -> Option<String> {
        match self {
            Self::Whole(_) => Some(lists::ALL_GROUPS.to_owned()),
            Self::FirstSheet(_) => None,
            Self::Group(group) => Some(group.name.clone()),
        }
    }

    pub fn count(&self) -> usize {
        let (Self::Whole(count) | Self::FirstSheet(count) | Self::Group(Group { count, .. })) =
            self;
        *count
    }
}

impl ListRequest {
    /// The bytes of the `last` reading serve again, if they are this file's and it has not changed.
    pub(super) fn new(
        path: PathBuf,
        layout: ListLayout,
        language: Language,
        is_group_optional: bool,
        last: Option<&ListFile>,
    ) -> Self {
        let loaded = last.map(|last| last.loaded.clone());
        let loaded = loaded.filter(|it| it.path == path && is_unchanged(&path, it.modified));
        Self { path, layout, language, is_group_optional, loaded }
    }

    /// Whether reading it is sure to end, which a pipe that is yet to be read may not.
    pub fn is_at_hand(&self) -> bool {
        self.loaded.is_some() || self.path.is_file()
    }

    pub fn read(self) -> Result<ListFile, ReadError> {
        let Self { path, mut layout, language, is_group_optional, loaded } = self;
        let refuse = |cause| ReadError { file: path.clone(), cause };
        let loaded = loaded.map_or_else(|| load(&path), Ok).map_err(refuse)?;
        let document = Document::of(&loaded.bytes, &path, &layout, language).map_err(refuse)?;
        let mut reading = document.pick(&layout, language);
        if is_group_optional && lacks_group(&reading) {
            layout.group = None;
            reading = document.pick(&layout, language);
        }
        let portions = portions(&reading, &mut layout.group);
        Ok(ListFile { path, layout, reading, portions, loaded })
    }
}

impl ListFile {
    /// Why it cannot be played, for one that gave no words.
    pub fn into_refusal(self) -> ReadError {
        ReadError { file: self.path, cause: Cause::NoWords(self.reading.into()) }
    }
}

/// Renames a `group` that was typed as a number, or that plays unasked, after its portion.
fn portions(reading: &Reading, group: &mut Option<String>) -> Vec<Portion> {
    let Reading { groups, played, entries, total, .. } = reading;
    if groups.len() < 2 {
        return Vec::new();
    }
    let mut portions = vec![Portion::Whole(*total)];
    portions.extend(groups.iter().cloned().map(Portion::Group));
    match (&played[..], group.clone()) {
        ([], _) => {}
        (&[only], _) => *group = Some(groups[only].name.clone()),
        _ if played.len() == groups.len() => *group = portions[0].group(),
        (_, Some(name)) => portions.push(Portion::Group(Group { name, count: entries.len() })),
        (_, None) => portions.insert(1, Portion::FirstSheet(entries.len())),
    }
    portions
}

fn lacks_group(reading: &Reading) -> bool {
    matches!(reading.mistake, Some(Mistake::NoSuchGroup(_) | Mistake::AmbiguousGroup(..)))
}

fn load(path: &Path) -> Result<Arc<Loaded>, Cause> {
    let modified = modified(path);
    Ok(Arc::new(Loaded { path: path.to_owned(), modified, bytes: lists::load(path)? }))
}

/// `None` for anything but an ordinary file that is still there.
pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok().filter(|file| file.is_file())?.modified().ok()
}

/// Whether what was read from a file that was last changed `then` is still the best there is.
pub(super) fn is_unchanged(path: &Path, then: Option<SystemTime>) -> bool {
    modified(path).is_none_or(|now| Some(now) == then)
}
