//! The keys that work now, on the last row.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::tui::keys::Binding;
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
            Line::from(vec![
                Span::styled(binding.label, theme.accent),
                " ".into(),
                binding.does.into(),
            ])
        };
        let mut shown: Vec<_> =
            self.bindings.into_iter().filter(|binding| !binding.is_minor).collect();
        let width = |binding: &Binding| hint(binding).width() + gap;
        let vital = shown.iter().filter(|binding| binding.is_vital()).map(width);
        let mut spare = (usize::from(area.width) + gap - 1).saturating_sub(vital.sum());
        // The first key is the way on, so it is cut to its verb before it is dropped.
        if let Some(first) = shown.first_mut().filter(|first| width(first) > spare) {
            first.does = first.does.split_once(' ').map_or(first.does, |(verb, _)| verb);
        }
        shown.retain(|binding| {
            binding.is_vital()
                || spare.checked_sub(width(binding)).inspect(|&left| spare = left).is_some()
        });
        let mut x = area.x + 1;
        for binding in shown {
            let hint = hint(&binding);
            let place = Rect { x, width: hint.width() as u16, ..area }.intersection(area);
            x = place.right() + gap as u16;
            hint.render(place, buf);
            if let Some(action) = binding.click() {
                self.ui.clicks.add(place, action);
            }
        }
    }
}
