//! Finding the player's own files: by browsing, or from a path as people type it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::game::text::clean;

const LIST_EXTENSIONS: &str = "txt csv tsv xlsx xls ods md json kvtml dic";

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
        let typed = from_home(find(path));
        let path = typed.ancestors().find(|path| path.is_dir()).unwrap_or(".".as_ref());
        // The standard library's form of a Windows path starts with `\\?\`, which would be shown.
        let path = dunce::canonicalize(path)?;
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

    /// The place of the item to start on: `last` if it is here, or else the first likely list.
    pub fn first_place(&self, last: &Path) -> usize {
        let last = find(last);
        let is_likely = |item: &FolderItem| {
            let extension = item.path.extension().unwrap_or_default().to_ascii_lowercase();
            !item.is_folder && LIST_EXTENSIONS.split(' ').any(|it| extension == it)
        };
        let own = || (0..).zip(&self.items).filter(|(_, item)| item.name != "..");
        let wanted = own().find(|(_, item)| item.path == last);
        let wanted = wanted.or_else(|| own().find(|(_, item)| is_likely(item))).or(own().next());
        wanted.map_or(0, |(place, _)| place)
    }
}

/// The full path of the file that was meant, or else `path` as it came.
pub fn find(path: &Path) -> PathBuf {
    let text = path.to_string_lossy();
    // Dragging a file onto a terminal quotes or escapes its path, as for a shell.
    let unquoted = shlex::split(&text).map(|pieces| pieces.join(" "));
    // Windows only puts quotes round it, and there a backslash escapes nothing.
    let typed = unquoted.into_iter().chain([text.trim().trim_matches('"').to_owned()]);
    let typed = typed.map(|typed| from_home(typed.into()));
    let found = [path.to_owned()].into_iter().chain(typed).find_map(|path| by_shown_name(&path));
    found.map_or_else(|| path.to_owned(), |found| dunce::canonicalize(&found).unwrap_or(found))
}

fn from_home(path: PathBuf) -> PathBuf {
    let within = path.strip_prefix("~").ok().zip(env::home_dir());
    within.map(|(rest, home)| home.join(rest)).unwrap_or(path)
}

/// A name that is not UTF-8 is shown and stored with replacement characters, and found by them.
fn by_shown_name(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return Some(path.to_owned());
    }
    let (name, above) = (path.file_name()?, Path::new(".").join(path.parent()?));
    let mut files = fs::read_dir(by_shown_name(&above)?).ok()?.flatten();
    Some(files.find(|file| *name == *file.file_name().to_string_lossy())?.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn a_path_is_found_as_it_is_typed_dragged_or_shown() {
        use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for (name, typed) in [
            (&b"My List.txt"[..], r"ROOT/My\ List.txt "),
            (b"My List.txt", "'ROOT/My List.txt' "),
            (b"Mia's words.txt", r"'ROOT/Mia'\''s words.txt' "),
            (b"Mia's words.txt", "ROOT/Mia's words.txt"),
            (b"Mia's words.txt", "\"ROOT/Mia's words.txt\""),
            (b"space.txt ", "ROOT/space.txt "),
            (b"back\\slash.txt", r"ROOT/back\slash.txt"),
            (b"caf\xe9.txt", "ROOT/caf\u{fffd}.txt"),
        ] {
            let file = root.join(OsStr::from_bytes(name));
            fs::write(&file, "cat").unwrap();
            assert_eq!(find(typed.replace("ROOT", root.to_str().unwrap()).as_ref()), file);
        }
        assert_eq!(from_home("~/list.txt".into()), env::home_dir().unwrap().join("list.txt"));
        assert_eq!(find("no such/list".as_ref()), Path::new("no such/list"));
    }
}
