//! Finds word lists: the built-in packs, and the player's own in the `packs` folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::folder;
use crate::game::{Language, text::clean};
use crate::lists::{self, Column, Columns, Document, ListLayout, ReadError, Reading};
use crate::play::{Source, Words};
use crate::words::{Entry, Pack, WordList};

/// The top of a typed list. As in Anki's exports it says how the lines are split, so that none is
/// taken for a title or a heading.
const TYPED_HEADER: &str = "#separator:tab\n#html:false\n#columns:Word\tClue\n";
const LONGEST_NAME: usize = 32;
/// In bytes.
const LARGEST_EDITED: u64 = 1 << 18;

#[derive(Debug)]
pub enum ListError {
    Unreadable(ReadError),
    NoSuchPack(String),
    NoPacksIn(Language),
    NothingMissed,
    Empty,
}

/// Why a typed list was not saved.
#[derive(Debug)]
pub enum NotSaved {
    /// It is empty or too long, or has a character that some system's file names cannot.
    BadName,
    /// A built-in pack or a file of another kind has this name, so another is needed.
    NameReserved,
    /// One of the player's lists has this name, and may be replaced if they say so.
    NameTaken,
    NoFolder,
    Failed(io::Error),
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

    pub fn file(&self) -> Option<&Path> {
        if let Self::Own { file, .. } = self { Some(file) } else { None }
    }

    /// The English packs name none, and the player's own are not read to find out.
    pub fn language(&self) -> Language {
        if let Self::BuiltIn(pack) = self { pack.language() } else { Language::default() }
    }

    /// Its words, if it was typed in the game and so loses nothing by being edited there.
    pub fn typed_entries(&self) -> Option<Vec<Entry>> {
        typed_entries(self.file()?)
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
        let english = Pack::of_language(Language::default()).iter().copied();
        let mut packs: Vec<_> = english.map(Listing::BuiltIn).collect();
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
        let first_foreign = packs.len();
        for pack in Pack::every().filter(|pack| pack.language().is_foreign()) {
            let own = &packs[Pack::of_language(Language::default()).len()..first_foreign];
            if is_free(pack.name, own) {
                packs.push(Listing::BuiltIn(pack));
            }
        }
        packs
    }

    /// Text that was typed or pasted, read as a file would be. `None` if it gives no word.
    pub fn read_typed(text: &str, language: Language) -> Option<Reading> {
        let layout = ListLayout::default();
        let document = Document::of(text.as_bytes(), Path::new(""), &layout, language).ok()?;
        Some(document.pick(&layout, language)).filter(|reading| !reading.entries.is_empty())
    }

    /// Keeps a typed list as a text file among the player's packs, and returns its name.
    pub fn save(
        &self,
        name: &str,
        entries: &[Entry],
        may_replace: bool,
    ) -> Result<String, NotSaved> {
        let (name, folder) = (clean(name), self.folder.as_ref().ok_or(NotSaved::NoFolder)?);
        let is_bad = !(1..=LONGEST_NAME).contains(&name.chars().count())
            || name.starts_with(['.', '~'])
            || name.contains(['/', '\\', ':', '*', '?', '"', '<', '>', '|']);
        let file = match self.packs().iter().find(|pack| pack.is_called(&name)).map(Listing::file) {
            _ if is_bad => return Err(NotSaved::BadName),
            None => folder.join(format!("{name}.txt")),
            Some(Some(file)) if file.extension().is_some_and(|it| it == "txt") => match may_replace
            {
                true => file.to_owned(),
                false => return Err(NotSaved::NameTaken),
            },
            Some(_) => return Err(NotSaved::NameReserved),
        };
        // Written beside it first, so that a full disk cannot cost the list that it replaces.
        let draft = folder.join(".draft");
        let written =
            fs::create_dir_all(folder).and_then(|()| fs::write(&draft, typed_text(entries)));
        written.and_then(|()| fs::rename(draft, file)).map_err(NotSaved::Failed)?;
        Ok(name)
    }

    /// The words of a built-in pack, or else of all the packs in the language.
    pub fn built_in(words: &Words) -> Result<WordList, ListError> {
        let packs = match &words.source {
            Source::Pack(name) => {
                &[Pack::named(name).ok_or_else(|| ListError::NoSuchPack(clean(name)))?]
            }
            _ => Pack::of_language(words.language),
        };
        if packs.is_empty() {
            Err(ListError::NoPacksIn(words.language))
        } else {
            Ok(WordList::of_packs(packs))
        }
    }

    /// A file that an earlier game was dealt from, unless it is something that could keep the
    /// player waiting, such as a pipe.
    pub(super) fn read_again(path: &str, words: &Words) -> Result<Reading, ListError> {
        let path = folder::find(path.as_ref());
        if path.exists() && !path.is_file() {
            return Err(ListError::Empty);
        }
        lists::read(&path, &words.layout, words.language).map_err(ListError::Unreadable)
    }
}

/// The words of a typed list are in its first column, even if they look like questions.
pub(super) fn typed_layout() -> ListLayout {
    let columns = Columns { word: Column::Index(0), clue: Some(Column::Index(1)) };
    ListLayout { columns: Some(columns), ..ListLayout::default() }
}

/// `None` unless saving them again would give the same file.
pub(super) fn typed_entries(file: &Path) -> Option<Vec<Entry>> {
    let is_small = file.metadata().is_ok_and(|it| it.is_file() && it.len() < LARGEST_EDITED);
    let text = is_small.then(|| fs::read_to_string(file))?.ok()?;
    let reading = text
        .starts_with(TYPED_HEADER)
        .then(|| lists::read(file, &typed_layout(), Language::default()))?;
    reading.ok().map(|reading| reading.entries).filter(|entries| typed_text(entries) == text)
}

fn typed_text(entries: &[Entry]) -> String {
    let cell = |text: &str| {
        let text = Vec::from_iter(text.split_whitespace()).join(" ");
        let needs_quotes = text.starts_with('#') || text.contains('"');
        if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
    };
    let line = |Entry { word, clue }: &Entry| {
        format!("{}\t{}\n", cell(&word.written()), cell(clue.as_deref().unwrap_or_default()))
    };
    [TYPED_HEADER.to_owned()].into_iter().chain(entries.iter().map(line)).collect()
}
