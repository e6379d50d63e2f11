//! The keys that work now, on the last row.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::keys::{Action, Binding};
use crate::tui::ui::Ui;

const NOT_SAVING: &str = "Not saving ";

pub struct Footer<'a> {
    pub bindings: Vec<Binding>,
    pub is_saving: bool,
    pub ui: &'a Ui<'a>,
}

impl Widget for Footer<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let (theme, gap) = (&self.ui.theme, self.ui.scale.pick(2, 2, 4));
        if !self.is_saving {
            Line::styled(NOT_SAVING, theme.bad).right_aligned().render(area, buf);
            area.width -= NOT_SAVING.len() as u16;
        }
        let hint = |binding: &Binding| {
            let spans =
                [Span::styled(binding.label, theme.accent), " ".into(), binding.does.into()];
            (Line::from(spans.to_vec()), binding.click())
        };
        let mut hints: Vec<_> =
            self.bindings.iter().filter(|key| !key.is_minor).map(hint).collect();
        let width =
            |hints: &[(Line, _)]| hints.iter().map(|hint| hint.0.width() + gap).sum::<usize>();
        // Help lists every key, so it and the way out are the last to go.
        let is_vital = |action| matches!(action, Some(Action::Help | Action::Back));
        while width(&hints) > usize::from(area.width) + gap - 1 {
            let least_needed = hints.iter().rposition(|hint| !is_vital(hint.1));
            hints.remove(least_needed.unwrap_or(hints.len() - 1));
        }
        let mut x = area.x + 1;
        for (hint, action) in hints {
            let place = Rect { x, width: hint.width() as u16, ..area };
            x = place.right() + gap as u16;
            hint.render(place, buf);
            if let Some(action) = action {
                self.ui.clicks.add(place, action);
            }
        }
    }
}
