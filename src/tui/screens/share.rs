//! Text to copy: a challenge code or a daily summary. It has no side borders to get in a selection.

use ratatui::text::Line;

use crate::tui::canvas::{Canvas, is_roomy};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Errand, Request, View};
use crate::tui::widgets::{art, text::paragraph};

pub struct ShareScreen {
    title: &'static str,
    hint: &'static str,
    lines: Vec<String>,
}

impl ShareScreen {
    pub fn new(title: &'static str, hint: &'static str, lines: Vec<String>) -> Self {
        Self { title, hint, lines }
    }
}

impl View for ShareScreen {
    fn bindings(&self) -> Vec<Binding> {
        vec![keys::COPY, keys::enter("menu").minor(), keys::HELP, keys::MENU]
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        if action == Action::Copy {
            self.hint = "Copied, if your terminal allows it. If not, select it with the mouse.";
            cue.ask(Request::Terminal(Errand::Copy(self.lines.join("\n"))));
        } else {
            cue.ask(Request::Menu);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (theme, area) = (canvas.theme, canvas.area);
        let rule = || Line::styled("─".repeat(area.width.min(50).into()), theme.border);
        let text = self.lines.iter().flat_map(|line| paragraph(line, area.width, theme.strong));
        let picture = if is_roomy(area) { art::MENU.lines(1, theme.border) } else { Vec::new() };
        let title = vec![Line::styled(self.title, theme.title)];
        let ruled = [rule()].into_iter().chain(text).chain([rule()]).collect();
        let hint = paragraph(self.hint, area.width.min(50), theme.muted);
        canvas.spread(area, vec![picture, title, ruled, hint]);
    }

    fn rules(&self) -> Vec<String> {
        vec![
            "The text is also printed when you leave the arcade, so it stays in your terminal."
                .to_owned(),
        ]
    }
}
