//! What is on show while a file is slow to read.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::file_name;
use crate::matches::Plan;
use crate::session::ListRequest;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::{Finding, Job, View};
use crate::tui::widgets::{Icon, Poster, panel};
use crate::wording::t;

pub struct ReadingScreen {
    request: ListRequest,
    pub purpose: Purpose,
}

/// What a file is being read for.
pub enum Purpose {
    Groups,
    Preview,
    Start(Box<Plan>),
}

impl ReadingScreen {
    pub fn new(request: ListRequest, purpose: Purpose) -> Self {
        Self { request, purpose }
    }
}

impl View for ReadingScreen {
    /// It has no help, which would cover it and so abandon the read.
    fn bindings(&self) -> Vec<Binding> {
        vec![keys::BACK]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        (action == Action::Back).then_some(Command::CloseOverlay)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let inner = panel(frame, area, &t!("reading-title"), ui);
        let text = t!("reading-file", file = file_name(&self.request.path));
        frame.render_widget(Poster::new(ui).icon(Icon::Book).say(text, ui.theme.strong), inner);
    }

    fn job(&self) -> Option<Job> {
        let request = self.request.clone();
        Some(Box::new(|| Finding::List(Box::new(request.read()))))
    }
}
