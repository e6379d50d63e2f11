//! A folder's files, to pick a word list from. Typing narrows them down.

use std::path::Path;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use tui_input::Input;
use unicode_truncate::UnicodeTruncateStr;

use crate::game::text::printable;
use crate::session::{Folder, FolderItem};
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{centred, rows};
use crate::tui::text::shorten;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Icon, Picker, Poster, TextField, panel};
use crate::wording::t;

pub struct BrowserScreen {
    folder: Folder,
    filter: Input,
    selected: usize,
}

impl BrowserScreen {
    pub fn new(folder: Folder, selected: usize) -> Self {
        Self { folder, filter: Input::default(), selected }
    }

    pub fn path(&self) -> &Path {
        &self.folder.path
    }

    fn shown(&self) -> Vec<&FolderItem> {
        let wanted = self.filter.value().to_lowercase();
        self.folder.items.iter().filter(|item| item.name.to_lowercase().contains(&wanted)).collect()
    }

    fn open(&self, place: usize) -> Option<Command> {
        let item = *self.shown().get(place)?;
        let path = item.path.clone();
        Some(if item.is_folder { Command::Browse(path) } else { Command::UseFile(path) })
    }
}

impl View for BrowserScreen {
    fn bindings(&self) -> Vec<Binding> {
        vec![
            keys::enter(|| t!("do-open")),
            keys::FIELDS,
            keys::TEXT.minor(),
            keys::F1_HELP,
            keys::BACK,
        ]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Back => return Some(Command::CloseOverlay),
            Action::Confirm => return self.open(self.selected),
            Action::Choose(place) => return self.open(place),
            Action::Up | Action::Down => {
                self.selected = keys::step(self.selected, self.shown().len(), action)
            }
            _ => {
                keys::edit(&mut self.filter, action);
                self.selected = 0;
            }
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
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

    fn rules(&self) -> Vec<String> {
        vec![t!("browser-formats"), t!("browser-parent")]
    }
}
