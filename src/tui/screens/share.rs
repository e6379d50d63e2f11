//! Text to copy: a challenge code or a daily summary. It has no border to get in the selection.

use ratatui::text::Line;

use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Errand, Request, View};
use crate::tui::widgets::text::paragraph;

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
        let text = self.lines.iter().flat_map(|line| paragraph(line, area.width, theme.strong));
        let title = vec![Line::styled(self.title, theme.title)];
        canvas.spread(
            area,
            vec![title, text.collect(), paragraph(self.hint, area.width.min(50), theme.muted)],
        );
    }

    fn rules(&self) -> Vec<String> {
        vec![
            "The text is also printed when you leave the arcade, so it stays in your terminal."
                .to_owned(),
        ]
    }
}
