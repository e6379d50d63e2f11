//! The keys that work now, on the last row.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::keys::Binding;
use crate::tui::ui::Ui;
use crate::wording::t;

pub struct Footer<'a> {
    pub bindings: Vec<Binding>,
    pub ui: &'a Ui<'a>,
}

impl Widget for Footer<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let (theme, gap) = (&self.ui.theme, self.ui.scale.pick(2, 2, 4));
        if !self.ui.session.is_saving() {
            let warning = Line::styled(t!("not-saving") + " ", theme.bad).right_aligned();
            (&warning).render(area, buf);
            area.width = area.width.saturating_sub(warning.width() as u16);
        }
        let hint = |binding: Binding| {
            let key = Span::styled(binding.label(), theme.accent);
            (binding, Line::from(vec![key, " ".into(), (binding.does)().into()]))
        };
        let mut shown: Vec<_> =
            self.bindings.into_iter().filter(|binding| !binding.is_minor).map(hint).collect();
        let room = usize::from(area.width) + gap - 1;
        let width = |(_, hint): &(Binding, Line)| hint.width() + gap;
        let vital = |shown: &[(Binding, Line)]| {
            shown.iter().filter(|(binding, _)| binding.is_vital()).map(width).sum::<usize>()
        };
        // The first key is the way on. To keep it, help and then Esc go by their keys alone.
        let first = shown.first().filter(|(binding, _)| !binding.is_vital()).map_or(0, width);
        for place in 0..shown.len() {
            if shown[place].0.is_vital() && first + vital(&shown) > room {
                shown[place].1.spans.truncate(1);
            }
        }
        let mut spare = room.saturating_sub(vital(&shown));
        shown.retain(|hint| {
            hint.0.is_vital()
                || spare.checked_sub(width(hint)).inspect(|&left| spare = left).is_some()
        });
        let mut x = area.x + 1;
        for (binding, hint) in shown {
            let place = Rect { x, width: hint.width() as u16, ..area }.intersection(area);
            x = place.right() + gap as u16;
            hint.render(place, buf);
            if let Some(action) = binding.click() {
                self.ui.clicks.add(place, action);
            }
        }
    }
}
