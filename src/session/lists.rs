//! Finding the player's own word lists, and remembering how each is read.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::Session;
use crate::game::text::clean;
use crate::lists::Layout;
use crate::matches::SoloSetup;

pub struct Folder {
    pub path: PathBuf,
    /// The folder above, then the folders and the files by name. Hidden ones are left out.
    pub items: Vec<FolderItem>,
}

pub struct FolderItem {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

impl Folder {
    /// The folder that `path` is or is in, or else the working folder.
    pub fn near(path: &Path) -> io::Result<Self> {
        let path =
            fs::canonicalize(path.ancestors().find(|path| path.is_dir()).unwrap_or(".".as_ref()))?;
        let item = |name: &str, path: PathBuf| FolderItem {
            name: clean(name),
            is_folder: path.is_dir(),
            path,
        };
        let listed = fs::read_dir(&path)?.flatten();
        let mut items: Vec<_> =
            listed.map(|file| item(&file.file_name().to_string_lossy(), file.path())).collect();
        items.retain(|item| !item.name.starts_with('.') && (item.is_folder || item.path.is_file()));
        items.sort_by_cached_key(|item| (!item.is_folder, item.name.to_lowercase()));
        items.splice(..0, path.parent().map(|above| item("..", above.to_owned())));
        Ok(Self { path, items })
    }
}

impl Session {
    /// Says how the next file is laid out. As with a choice in the preview, that is remembered
    /// for the file, so that a run through it can be resumed.
    pub fn read_list_as(&mut self, options: Layout) {
        self.list_flags = options;
    }

    /// Tells the library how to read the list of a solo game.
    pub(super) fn prepare_list(&mut self, setup: &SoloSetup) {
        let mut options = Layout::default();
        if let Some(file) = self.library.file_of(&setup.source) {
            let flags = std::mem::take(&mut self.list_flags);
            if flags != options {
                self.remember_list_options(&file, &flags);
            }
            options = self.list_options(&file);
        }
        self.library.set_options(options, setup.language);
    }

    /// How the player last chose to have this file read.
    pub fn list_options(&mut self, file: &Path) -> Layout {
        let key = key(file);
        let stored =
            |session: &mut Self| serde_json::from_str(session.preferences().get(&key)?).ok();
        self.layouts.get(&key).cloned().or_else(|| stored(self)).unwrap_or_default()
    }

    pub fn remember_list_options(&mut self, file: &Path, options: &Layout) {
        let json = serde_json::to_string(options).unwrap_or_default();
        self.layouts.insert(key(file), options.clone());
        self.save_preferences(vec![(key(file), json)]);
    }
}

fn key(file: &Path) -> String {
    format!("list.{}", fs::canonicalize(file).as_deref().unwrap_or(file).display())
}
