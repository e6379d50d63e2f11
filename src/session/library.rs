//! Finds word lists: the built-in packs, the player's `packs` folder, and named files.

use std::fs;
use std::path::{Path, PathBuf};

use super::folder;
use crate::game::{Language, text::clean};
use crate::lists::{self, ReadError, Reading};
use crate::matches::{Source, Words};
use crate::words::{Pack, WordList};

#[derive(Debug)]
pub enum ListError {
    Unreadable(ReadError),
    NoSuchPack(String),
    NoPacksIn(Language),
    NothingMissed,
    Empty,
}

/// A pack that can be picked.
#[derive(Clone, Debug)]
pub enum Listing {
    BuiltIn(Pack),
    Own { name: String, file: PathBuf },
}

impl Listing {
    /// On the command line and in stored data. No two listings share one.
    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn(pack) => pack.name,
            Self::Own { name, .. } => name,
        }
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name().to_lowercase() == name.to_lowercase()
    }

    /// The English packs name none, and the player's own are not read to find out.
    pub fn language(&self) -> Language {
        match self {
            Self::BuiltIn(pack) => pack.language(),
            Self::Own { .. } => Language::default(),
        }
    }
}

#[derive(Debug)]
pub struct Library {
    folder: Option<PathBuf>,
}

impl Library {
    pub fn new(home: Option<&Path>) -> Self {
        Self { folder: home.map(|home| home.join("packs")) }
    }

    /// The English packs, the player's own, and then those of other languages. One of the player's
    /// whose name is taken goes by its whole file name, but it hides a later pack of its name.
    pub fn packs(&self) -> Vec<Listing> {
        let mut packs: Vec<_> =
            Pack::of_language(Language::default()).iter().copied().map(Listing::BuiltIn).collect();
        let is_free =
            |name: &str, packs: &[Listing]| !packs.iter().any(|pack| pack.is_called(name));
        let folder = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut files: Vec<_> =
            folder.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        files.sort();
        for file in files {
            let names = [file.file_stem(), file.file_name()].into_iter().flatten();
            let mut names = names.map(|name| clean(&name.to_string_lossy()));
            // Editors leave hidden files and lock files beside the real ones.
            let name = names.find(|name| is_free(name, &packs));
            if let Some(name) = name.filter(|name| !name.starts_with(['.', '~'])) {
                packs.push(Listing::Own { name, file: file.clone() });
            }
        }
        for pack in Pack::every() {
            if is_free(pack.name, &packs) {
                packs.push(Listing::BuiltIn(pack));
            }
        }
        packs
    }

    /// Makes a pack of the player's its file, and a file its full path, so that a saved game finds
    /// it from anywhere.
    pub(super) fn locate(&self, source: &mut Source) {
        if let Source::Pack(name) = source
            && let Some(Listing::Own { file, .. }) =
                self.packs().into_iter().find(|pack| pack.is_called(name))
        {
            *source = Source::File(file);
        }
        if let Source::File(path) = source {
            *path = folder::find(path);
        }
    }

    /// The list of words that have been located, and for a file how it was read.
    pub fn load(words: &Words) -> Result<(WordList, Option<Reading>), ListError> {
        let packs = match &words.source {
            Source::File(path) => {
                let reading = lists::read(path, &words.layout, words.language);
                let mut reading = reading.map_err(ListError::Unreadable)?;
                return Ok((WordList::Own(std::mem::take(&mut reading.entries)), Some(reading)));
            }
            Source::Pack(name) => {
                &[Pack::named(name).ok_or_else(|| ListError::NoSuchPack(clean(name)))?]
            }
            _ => Pack::of_language(words.language),
        };
        if packs.is_empty() {
            return Err(ListError::NoPacksIn(words.language));
        }
        Ok((WordList::of_packs(packs), None))
    }
}
