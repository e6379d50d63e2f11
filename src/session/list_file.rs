//! Reading a user's file apart from the session, so that any thread can do the waiting.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::game::Language;
use crate::lists::{self, Cause, Document, Doubt, Group, ListLayout, ReadError, Reading};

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
    pub(super) language: Language,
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
        if let Self::Group(group) = self { Some(group.name.clone()) } else { None }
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
        let mut reading = document.pick(&ListLayout { group: None, ..layout.clone() }, language);
        let mut portions = portions(&reading);
        if layout.group.is_some() {
            let picked = document.pick(&layout, language);
            match is_group_optional && lacks_group(&picked) {
                true => layout.group = None,
                false => reading = picked,
            }
        }
        // A group that was typed as a number, or that plays unasked, goes by its name from here on.
        match (&reading.played[..], &layout.group) {
            _ if portions.is_empty() || lacks_group(&reading) => {}
            (&[only], _) => layout.group = Some(reading.groups[only].name.clone()),
            (_, Some(name)) if portions.iter().all(|it| it.group() != layout.group) => {
                let count = reading.entries.len();
                portions.push(Portion::Group(Group { name: name.clone(), count }));
            }
            _ => {}
        }
        // The portions are there to be chosen from, which settles this.
        reading.doubts.retain(|doubt| *doubt != Doubt::SeveralGroups);
        Ok(ListFile { path, layout, reading, portions, language, loaded })
    }
}

impl ListFile {
    pub fn lacks_its_group(&self) -> bool {
        lacks_group(&self.reading)
    }

    /// Why it cannot be played, for one that gave no words.
    pub fn into_refusal(self) -> ReadError {
        ReadError { file: self.path, cause: Cause::NoWords(self.reading.into()) }
    }
}

/// `usual` is what the file gives when no group is chosen.
fn portions(usual: &Reading) -> Vec<Portion> {
    let together = match (usual.groups.len(), usual.played.len()) {
        (..2, _) => return Vec::new(),
        (_, ..2) => None,
        (groups, played) if played < groups => Some(Portion::FirstSheet(usual.entries.len())),
        _ => Some(Portion::Whole(usual.entries.len())),
    };
    together.into_iter().chain(usual.groups.iter().cloned().map(Portion::Group)).collect()
}

fn lacks_group(reading: &Reading) -> bool {
    reading.doubts.iter().any(|doubt| matches!(doubt, Doubt::NoSuchGroup(_)))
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
