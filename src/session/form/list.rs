//! The user's list that a form has been given: reading it, and choosing the group to play.

use super::options::KnownList;

use super::{Form, Origin};
use crate::lists::ListLayout;
use crate::session::{ListError, ListFile, ListRequest, Listing, Portion, Session};

impl Form {
    /// Whether the words are a file or one of the player's own packs.
    pub fn has_list(&self) -> bool {
        match self.options.words {
            Origin::File => !self.options.file.trim().is_empty(),
            ref words => matches!(words, Origin::Pack(Listing::Own { .. })),
        }
    }

    /// Whether it has a list that has not been asked for yet.
    pub fn has_new_list(&self) -> bool {
        self.options.list.is_none() && self.has_list()
    }

    pub fn is_previewed(&self) -> bool {
        self.options.list.as_ref().is_some_and(|list| list.is_previewed)
    }

    /// Asks for its list. A new one starts on the group that was last played from it.
    pub fn request_list(&mut self, session: &mut Session) -> Option<ListRequest> {
        let mut request = session.request_list(self.options.words().ok()?)?;
        if self.options.list.is_none() {
            let file = request.path.clone();
            let is_previewed =
                request.layout.says_how() || session.preferences().layout(&file).is_some();
            if request.layout.group.is_none() {
                request.layout.group = session.preferences().group(&file);
                request.is_group_optional = true;
                self.options.layout.group = request.layout.group.clone();
            }
            self.options.list = Some(KnownList { file, portions: Vec::new(), is_previewed });
        }
        Some(request)
    }

    pub fn take_list(&mut self, file: &ListFile) {
        let Some(list) = &mut self.options.list else { return };
        list.portions = file.portions.clone();
        self.options.layout.group = match file.lacks_its_group() {
            true => list.portions.first().and_then(Portion::group),
            false => file.layout.group.clone(),
        };
        if matches!(self.options.words, Origin::File) {
            self.options.file = file.path.to_string_lossy().into_owned();
        }
    }

    /// Reads its list on this thread, where there is no screen to hold.
    pub fn read_list(
        &mut self,
        request: ListRequest,
        session: &mut Session,
    ) -> Result<(), ListError> {
        let file = request.read().and_then(ListFile::playable).map_err(ListError::Unreadable)?;
        session.keep_list(&file);
        self.take_list(&file);
        Ok(())
    }

    /// Takes what the player made of the preview, and keeps it for the file. A list that is sure as
    /// it stands has nothing to keep, and so is previewed again if it ever turns doubtful.
    pub fn settle_list(&mut self, file: &ListFile, session: &mut Session) {
        self.take_list(file);
        let is_kept = session.preferences().layout(&file.path).is_some();
        if is_kept || file.layout.says_how() || !file.reading.is_sure() {
            session.preferences().save_layout(&file.path, &file.layout);
        }
        self.options.layout =
            ListLayout { group: self.options.layout.group.take(), ..file.layout.clone() };
        self.options.list.iter_mut().for_each(|list| list.is_previewed = true);
    }

    pub fn remember_group(&self, session: &mut Session) {
        if let Some(list) = self.options.list.as_ref().filter(|list| !list.portions.is_empty()) {
            session.preferences().save_group(&list.file, self.options.layout.group.as_deref());
        }
    }
}
