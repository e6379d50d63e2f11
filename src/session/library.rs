//! Finds word lists: the built-in packs, the player's `packs` folder, and named files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::game::{Language, text::clean};
use crate::lists::{self, Layout, ReadError};
use crate::matches::Source;
use crate::words::{Pack, WordList, fingerprint};

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error("there is no pack called {}; `arcade words --packs` lists them", clean(.0))]
    NoSuchPack(String),
    #[error("there are no packs in the language {0}; `arcade words --packs` lists them all")]
    NoPacksIn(Language),
    #[error("that list has no words")]
    Empty,
}

/// A pack as the picker shows it.
#[derive(Clone, Debug)]
pub struct Listing {
    pub name: String,
    pub title: String,
    pub description: String,
    /// Where it is, if it is one of the player's own.
    pub file: Option<PathBuf>,
    /// The English packs name none, and the player's own are not read to find out.
    pub language: Language,
    /// How many words a built-in pack has.
    pub words: Option<usize>,
}

impl From<&Pack> for Listing {
    fn from(pack: &Pack) -> Self {
        Self {
            name: pack.name.to_owned(),
            title: pack.title().to_owned(),
            description: pack.description().to_owned(),
            file: None,
            language: pack.language(),
            words: Some(WordList::of_packs(&[*pack]).len()),
        }
    }
}

#[derive(Debug)]
pub struct Library {
    folder: Option<PathBuf>,
    /// The list in play, kept since a large file is slow to read and a pipe can be read only once.
    loaded: Option<(Source, WordList)>,
    options: (Layout, Language),
    notices: Vec<String>,
}

impl Library {
    pub fn new(home: Option<&Path>) -> Self {
        let folder = home.map(|home| home.join("packs"));
        Self { folder, loaded: None, options: Default::default(), notices: Vec::new() }
    }

    /// Says how to read the files that are loaded from now on, and whose language's packs to deal.
    pub fn set_options(&mut self, layout: Layout, language: Language) {
        let options = (layout, language);
        if options != self.options {
            self.options = options;
            self.forget();
        }
    }

    /// Why the file that was last read may have been misread. It is given once.
    pub fn take_notice(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// The English packs, the player's own, and then those of other languages. One of the player's
    /// whose name is taken goes by its whole file name, but it hides a later pack of its name.
    pub fn packs(&self) -> Vec<Listing> {
        let mut packs: Vec<_> = Pack::ENGLISH.iter().map(Listing::from).collect();
        let folder = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut files: Vec<_> =
            folder.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        files.sort();
        for file in files {
            let names = [file.file_stem(), file.file_name()].into_iter().flatten();
            let mut names = names.map(|name| clean(&name.to_string_lossy()));
            let is_free = |name: &String| packs.iter().all(|pack| !same_name(&pack.name, name));
            // Editors leave hidden files and lock files beside the real ones.
            let name = names.find(is_free).filter(|name| !name.starts_with(['.', '~']));
            if let Some(name) = name {
                let description = "From your packs folder".to_owned();
                packs.push(Listing {
                    title: name.clone(),
                    name,
                    description,
                    file: Some(file.clone()),
                    language: Language::default(),
                    words: None,
                });
            }
        }
        for pack in Pack::EVERY {
            if packs.iter().all(|listed| !same_name(&listed.name, pack.name)) {
                packs.push(pack.into());
            }
        }
        packs
    }

    /// Returns the list, and the id under which its dealt words are remembered. A pack of the
    /// player's becomes its file, by a full path, so that a saved game finds it from anywhere.
    pub fn load(&mut self, source: &mut Source) -> Result<(i64, &WordList), ListError> {
        let language = self.options.1;
        let mut packs = Pack::of_language(language);
        let own = self.file_of(source);
        if let Source::Pack(name) = source {
            match (own, Pack::named_in_any_language(name)) {
                (Some(file), _) => *source = Source::File(file),
                (None, Some(pack)) => packs = std::slice::from_ref(pack),
                (None, None) => return Err(ListError::NoSuchPack(name.clone())),
            }
        }
        let (mut id, mut file) = (0, None);
        if let Source::File(path) = source {
            file = Some(path.clone());
            *path = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
            id = fingerprint(&path.to_string_lossy());
        }
        let list = match (self.loaded.take(), file) {
            (Some((loaded, list)), _) if loaded == *source => list,
            (_, Some(file)) => {
                let reading = lists::read(&file, &self.options.0, language)?;
                self.notices = crate::wording::list_notices(&reading);
                WordList::Own(reading.entries)
            }
            (_, None) if packs.is_empty() => return Err(ListError::NoPacksIn(language)),
            (_, None) => WordList::of_packs(packs),
        };
        Ok((id, &self.loaded.insert((source.clone(), list)).1))
    }

    /// The file that a source stands for, if any.
    pub fn file_of(&self, source: &Source) -> Option<PathBuf> {
        match source {
            Source::File(path) => Some(path.clone()),
            Source::Pack(name) if Pack::named(name).is_none() => self.own_pack(name),
            _ => None,
        }
    }

    /// Lets the next game see changes to its file.
    pub fn forget(&mut self) {
        (self.loaded, self.notices) = (None, Vec::new());
    }

    fn own_pack(&self, name: &str) -> Option<PathBuf> {
        self.packs().into_iter().find(|pack| same_name(&pack.name, name))?.file
    }
}

fn same_name(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}
