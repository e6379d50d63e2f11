//! A screen that asks for one line of text.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget};

use super::poster::Poster;
use crate::tui::layout::{centred, rows};
use crate::tui::text::wrap;

/// A poster that asks for something, the field for the answer, and a remark under that.
pub fn prompt(frame: &mut Frame, area: Rect, poster: Poster, field: impl Widget, remark: Span) {
    let below = poster.render_above(5, area, frame.buffer_mut());
    frame.render_widget(field, centred(rows(below, 0, 3), (area.width / 2).max(38), 3));
    let remark = wrap(&remark.content, below.width, remark.style);
    frame.render_widget(Paragraph::new(remark).centered(), rows(below, 3, 2));
}
