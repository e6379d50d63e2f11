//! A question with a few answers.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::centred;
use crate::tui::text::shorten;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Picker, Poster, panel};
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
        vec![
            keys::up_down(|| t!("do-move")),
            keys::enter(|| t!("do-choose")),
            numbers,
            keys::HELP,
            keys::esc(|| t!("do-back")),
        ]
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
        let poster = Poster::new(ui).icon(*icon).banner(title, ui.theme.title);
        let height = answers.len() as u16 * ui.scale.pick(1, 2, 2);
        let below =
            poster.say(text, ui.theme.strong).render_above(height, inner, frame.buffer_mut());
        let row = |(number, (answer, _)): (u8, &(String, _))| {
            Line::raw(shorten(&format!("{number}  {answer}"), inner.width - Picker::MARGIN))
        };
        let rows: Vec<_> = (1..).zip(answers).map(row).collect();
        let width = rows.iter().map(Line::width).max().unwrap_or(0) as u16 + Picker::MARGIN;
        let picker = Picker { rows, selected: Some(self.selected), click: Action::Choose, ui };
        frame.render_widget(picker, centred(below, width, height));
    }
}
