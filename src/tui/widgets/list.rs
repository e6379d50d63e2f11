//! Rows with a selection, which scroll to keep it in view.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text::{fit, width};
use crate::tui::canvas::{Canvas, beside, row};
use crate::tui::keys::Action;
use crate::tui::theme::Theme;

pub struct List<'a> {
    pub rows: Vec<Line<'a>>,
    pub selected: usize,
    /// Screen rows from one row to the next.
    pub pitch: u16,
    pub click: fn(usize) -> Action,
}

impl List<'_> {
    /// Returns where the selected row's text starts.
    pub fn draw(self, canvas: &mut Canvas, area: Rect) -> Rect {
        let (theme, count) = (canvas.theme, self.rows.len());
        let visible = usize::from(area.height.div_ceil(self.pitch));
        let first = self.selected.saturating_sub(visible / 2).min(count.saturating_sub(visible));
        let mut selected = Rect::default();
        for (y, (place, line)) in
            (0..).zip(self.rows.into_iter().enumerate().skip(first).take(visible))
        {
            let cells = row(area, y * self.pitch);
            let marker = match place {
                _ if place == self.selected => Span::styled("▸", theme.accent),
                _ if place == first && first > 0 => Span::styled("↑", theme.muted),
                _ if place + 1 == first + visible && place + 1 < count => {
                    Span::styled("↓", theme.muted)
                }
                _ => Span::default(),
            };
            canvas.line(cells, 0, marker);
            canvas.line(beside(cells, 2).1, 0, line);
            canvas.on_click(cells, (self.click)(place));
            if place == self.selected {
                selected = beside(cells, 2).1;
            }
        }
        selected
    }
}

/// A label and its value, which has arrows round it while it can be changed.
pub fn option(
    label: &str,
    value: &str,
    is_selected: bool,
    (label_width, value_width): (u16, u16),
    theme: &Theme,
) -> Line<'static> {
    let value = fit(value, value_width.saturating_sub(4));
    let value = if is_selected {
        Span::styled(format!("‹ {value} ›"), theme.selected)
    } else {
        Span::styled(format!("  {value}"), theme.strong)
    };
    let gap = " ".repeat(label_width.saturating_sub(width(label)).into());
    Line::from(vec![Span::raw(format!("{label}{gap}")), value])
}
