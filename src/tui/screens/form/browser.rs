//! A folder's files, to pick a word list from. Typing narrows them down.

use std::path::Path;

use unicode_truncate::UnicodeTruncateStr;

use super::next::Next;
use crate::game::text::printable;
use crate::session::form::{Field, Form};
use crate::session::{Folder, FolderItem};
use crate::tui::screens::prelude::*;

pub struct Browser {
    folder: Folder,
    filter: Input,
    selected: usize,
}

impl Browser {
    /// It opens on `last`, if that is in the folder.
    pub fn new(folder: Folder, last: &Path) -> Self {
        Self { selected: folder.first_place(last), folder, filter: Input::default() }
    }

    pub fn path(&self) -> &Path {
        &self.folder.path
    }

    fn shown(&self) -> Vec<&FolderItem> {
        let wanted = self.filter.value().to_lowercase();
        self.folder.items.iter().filter(|item| item.name.to_lowercase().contains(&wanted)).collect()
    }

    fn open(&self, place: usize, form: &mut Form) -> Next {
        match self.shown().get(place) {
            None => Next::Stay,
            Some(item) if item.is_folder => Next::Browse(item.path.clone()),
            Some(item) => {
                form.answer(Field::FILE, &item.path.to_string_lossy());
                Next::ListChosen
            }
        }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        let open = keys::enter(|| t!("do-open"));
        vec![open, keys::FIELDS, keys::TEXT.minor(), keys::F1_HELP, keys::BACK]
    }

    pub fn update(&mut self, action: Action, form: &mut Form) -> Next {
        match action {
            Action::Back => return Next::Questions,
            Action::Confirm => return self.open(self.selected, form),
            Action::Choose(place) => return self.open(place, form),
            Action::Up | Action::Down => {
                self.selected = action.step(self.selected, self.shown().len())
            }
            _ => {
                action.edit(&mut self.filter);
                self.selected = 0;
            }
        }
        Next::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (theme, inner) = (&ui.theme, panel(frame, area, &t!("browser-title"), ui));
        let poster = Poster::titled(Icon::Book, t!("browser-banner"), ui);
        let height = ui.scale.pick(inner.height, inner.height, inner.height * 3 / 5);
        let area = centred(poster.render_above(height, inner, frame.buffer_mut()), 72, height);

        let path = printable(&self.folder.path.to_string_lossy());
        let path = path.unicode_truncate_start(area.width.into()).0;
        frame.render_widget(Line::styled(path, theme.title), rows(area, 0, 1));
        let field = rows(area, 1, ui.scale.pick(1, 3, 3));
        frame.render_widget(TextField { input: &self.filter, ui }, field);
        if self.filter.value().is_empty() {
            let hint = Line::styled(t!("browser-search"), theme.muted);
            frame.render_widget(&hint, centred(field, hint.width() as u16, 1));
        }
        let row = |item: &FolderItem| {
            let (mark, style) = if item.is_folder { ("/", theme.strong) } else { ("", theme.base) };
            Line::styled(shorten(&item.name, area.width - Picker::MARGIN - 1) + mark, style)
        };
        let list = Picker::new(self.shown().into_iter().map(row), self.selected, ui);
        frame.render_widget(list, rows(area, 1 + field.height, area.height));
    }
}
