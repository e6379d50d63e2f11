//! A question with a few answers.

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{NumberedPicker, Poster, panel};
use crate::wording::t;

pub struct DialogScreen {
    dialog: Dialog,
    selected: usize,
}

impl DialogScreen {
    pub fn new(dialog: Dialog) -> Self {
        Self { dialog, selected: 0 }
    }
}

impl View for DialogScreen {
    fn bindings(&self) -> Vec<Binding> {
        let numbers = keys::letters("1-9", || t!("do-choose")).minor();
        vec![keys::MOVE, keys::CHOOSE, numbers, keys::HELP, keys::BACK]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        let answers = &self.dialog.answers;
        if action == Action::Back {
            return Some(Command::CloseOverlay);
        }
        let chosen = keys::choose(&mut self.selected, answers.len(), action)?;
        answers.get(chosen).map(|(_, command)| command.clone())
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let Dialog { title, icon, text, answers } = &self.dialog;
        let inner = panel(frame, area, title, ui);
        let answers = answers.iter().map(|(answer, _)| answer.clone()).collect();
        let picker = NumberedPicker { answers, selected: self.selected, ui };
        let poster = Poster::titled(*icon, title, ui).say(text, ui.theme.strong);
        let below = poster.render_above(picker.height(), inner, frame.buffer_mut());
        frame.render_widget(picker, below);
    }
}
