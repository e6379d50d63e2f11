//! The user's list that a form has been given: reading it, choosing its group, and any doubt.

use std::path::{Path, PathBuf};

use super::{Form, Origin, fields};
use crate::game::Language;
use crate::lists::ListLayout;
use crate::session::{
    ListError, ListFile, ListRequest, Listing, Portion, Session, folder, library, list_file,
};
use crate::words::{Entry, fingerprint};

#[derive(Default)]
pub(super) struct ListState {
    /// The full path, once it has been asked for.
    pub path: Option<PathBuf>,
    is_typed: bool,
    /// The latest reading, and the layout and language that it was asked for with.
    file: Option<(ListFile, ListLayout, Language)>,
}

impl Form {
    /// Whether the words are a file or one of the player's own packs.
    pub fn has_list(&self) -> bool {
        self.named_path().is_some()
    }

    /// Whether they are a pack that was typed in the game, and so can be edited there.
    pub fn has_typed_list(&self) -> bool {
        self.list.is_typed && matches!(self.options.words, Origin::Pack(_))
    }

    /// Whether they are an ordinary file that has not yet been asked for.
    pub fn has_new_file(&self) -> bool {
        self.list.path.is_none() && self.full_path().is_some_and(|path| path.is_file())
    }

    fn named_path(&self) -> Option<&Path> {
        match &self.options.words {
            _ if !fields::has_words(&self.options) => None,
            Origin::File if !self.options.file.trim().is_empty() => {
                Some(self.options.file.as_ref())
            }
            Origin::Pack(name) => self.listing(name)?.file(),
            _ => None,
        }
    }

    pub(super) fn full_path(&self) -> Option<PathBuf> {
        self.named_path().map(|named| self.list.path.clone().unwrap_or_else(|| folder::find(named)))
    }

    pub(super) fn own_pack_at(&self, path: &str) -> Option<Origin> {
        let is_it = |pack: &&Listing| pack.file().map(folder::find) == Some(path.into());
        self.packs.iter().find(is_it).map(|pack| Origin::Pack(pack.name().to_owned()))
    }

    /// How its list is to be read, with the group.
    pub fn layout(&self) -> ListLayout {
        let group = Some(self.options.group.clone()).filter(|group| !group.is_empty());
        ListLayout { group, ..self.options.layout.clone() }
    }

    /// Takes what the player has made of the table. The list then has to be read again.
    pub fn set_layout(&mut self, layout: ListLayout) {
        self.options.group = layout.group.clone().unwrap_or_default();
        self.options.layout = layout;
    }

    /// Its list, if that has been read as the answers now ask.
    pub fn list(&self) -> Option<&ListFile> {
        let (file, layout, language) = self.list.file.as_ref().filter(|_| self.has_list())?;
        (*layout == self.layout() && *language == self.options.language).then_some(file)
    }

    /// Its list, if that has changed or is yet to be read as the answers now ask. Any thread can
    /// do the reading.
    ///
    /// A new file is read as the player last chose, unless the options say how. A form that a
    /// person answers also starts on the group that was last played from it.
    pub fn request_list(&mut self, session: &mut Session) -> Option<ListRequest> {
        let path = self.full_path()?;
        if self.list().is_some_and(|file| list_file::is_unchanged(&path, file.loaded.modified)) {
            return None;
        }
        let mut is_group_optional = false;
        if self.list.path.replace(path.clone()).is_none() {
            self.list.is_typed = library::typed_entries(&path).is_some();
            if !self.options.layout.says_how() {
                let typed = self.list.is_typed.then(library::typed_layout);
                self.options.layout =
                    session.preferences().layout(&path).or(typed).unwrap_or_default();
            }
            if self.is_asked && self.options.group.is_empty() {
                self.options.group =
                    session.preferences().of_file("group", &path).unwrap_or_default();
                is_group_optional = true;
            }
        }
        let last = self.list.file.as_ref().map(|(file, ..)| file);
        Some(ListRequest::new(path, self.layout(), self.options.language, is_group_optional, last))
    }

    /// Takes what came of [`Self::request_list`].
    pub fn take_list(&mut self, file: ListFile) {
        self.set_layout(file.layout.clone());
        if self.options.words == Origin::File {
            self.options.file = file.path.to_string_lossy().into_owned();
        }
        self.list.file = Some((file, self.layout(), self.options.language));
    }

    /// Reads its list on this thread, if need be, and refuses one that gives no words.
    pub fn read_list(&mut self, session: &mut Session) -> Result<(), ListError> {
        if let Some(request) = self.request_list(session) {
            self.take_list(request.read().map_err(ListError::Unreadable)?);
        }
        match self.list.file.take_if(|(file, ..)| file.reading.entries.is_empty()) {
            Some((file, ..)) => Err(ListError::Unreadable(file.into_refusal())),
            None => Ok(()),
        }
    }

    /// Its list, if the reading is in doubt and the player has not yet accepted that doubt.
    pub fn doubtful_list(&self, session: &mut Session) -> Option<&ListFile> {
        let file = self.list().filter(|file| !file.reading.is_sure())?;
        session.preferences().of_file(&doubts_key(file), &file.path).is_none().then_some(file)
    }

    /// The player takes the list as it is read now, in commands too. Only a new doubt is asked.
    pub fn accept_list(&self, session: &mut Session) {
        if let Some(file) = self.list() {
            session.preferences().save_layout(&file.path, &file.layout);
            session.preferences().save_of_file(&doubts_key(file), &file.path, String::new());
        }
    }

    pub(super) fn remember_list(&self, session: &mut Session) {
        let Some(file) = self.list() else { return };
        if file.layout.says_how() {
            session.preferences().save_layout(&file.path, &file.layout);
        }
        if self.is_asked && !file.portions.is_empty() {
            session.preferences().save_of_file("group", &file.path, self.options.group.clone());
        }
    }

    pub(super) fn forget_list(&mut self) {
        self.list = ListState::default();
        self.set_layout(ListLayout::default());
    }

    /// Hands the words over to a game, which saves a copy of a long list.
    pub(in crate::session) fn take_entries(&mut self) -> Option<Vec<Entry>> {
        self.list.file.take().map(|(file, ..)| file.reading.entries)
    }

    fn portions(&self) -> &[Portion] {
        self.list.file.as_ref().map_or(&[], |(file, ..)| &file.portions)
    }

    /// The part of its list that a choice of group stands for.
    pub fn portion(&self, choice: &str) -> Option<&Portion> {
        self.portions().iter().find(|portion| portion.group().unwrap_or_default() == choice)
    }

    pub(super) fn groups(&self) -> Vec<String> {
        self.portions().iter().map(|portion| portion.group().unwrap_or_default()).collect()
    }
}

/// Tells one set of doubts from another. If that changes in a new release, they are asked again.
fn doubts_key(file: &ListFile) -> String {
    format!("doubts-{:x}", fingerprint(&format!("{:?}", file.reading.doubts)))
}
