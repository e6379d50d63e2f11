//! The keys that work now.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text::width;
use crate::tui::canvas::{Canvas, beside, row};
use crate::tui::keys::Binding;

/// Draws on the last row of `area`, and over the border above it when one row is not enough.
pub fn draw(canvas: &mut Canvas, area: Rect, bindings: &[Binding], is_saving: bool) {
    let theme = canvas.theme;
    let shown: Vec<_> = bindings.iter().filter(|binding| !binding.minor).collect();
    let needs = |hints: &[&Binding], gap: u16| -> u16 {
        hints
            .iter()
            .map(|hint| width(hint.label) + 1 + width(hint.does) + gap)
            .sum::<u16>()
            .saturating_sub(gap)
    };
    let gap = if needs(&shown, 3) < area.width { 3 } else { 2 };
    let split =
        (0..shown.len()).find(|&split| needs(&shown[split..], gap) < area.width).unwrap_or(0);
    let (upper, lower) = shown.split_at(split);
    for (hints, y) in [(upper, area.height - 2), (lower, area.height - 1)] {
        let mut rest = beside(row(area, y), 1).1;
        if y + 2 == area.height && !hints.is_empty() {
            canvas.blank(beside(rest, needs(hints, gap) + 2).0);
            rest = beside(rest, 1).1;
        }
        for hint in hints {
            let spans =
                vec![Span::styled(hint.label, theme.accent), Span::raw(format!(" {}", hint.does))];
            let cells = canvas.line(rest, 0, Line::from(spans));
            if let Some(action) = hint.click() {
                canvas.on_click(cells, action);
            }
            rest = beside(rest, cells.width + gap).1;
        }
    }
    if !is_saving {
        let warning = " Not saving ";
        let corner = beside(area, area.width - width(warning) - 1).1;
        canvas.line(corner, 0, Span::styled(warning, theme.bad.reversed()));
    }
}
