//! A list with one row selected, whose rows can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, List, ListItem, ListState, StatefulWidget, Widget};

use crate::tui::keys::Action;
use crate::tui::layout::rows;
use crate::tui::text::shorten;
use crate::tui::ui::Ui;

pub struct Picker<'a> {
    pub rows: Vec<Line<'a>>,
    pub selected: Option<usize>,
    /// What a click on a row means, by its place.
    pub click: fn(usize) -> Action,
    pub ui: &'a Ui<'a>,
}

impl Picker<'_> {
    /// The columns that the mark beside the selected row takes.
    pub const MARGIN: u16 = 2;
}

impl Widget for Picker<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let count = self.rows.len();
        let pitch = if 2 * count <= usize::from(area.height) { 2 } else { 1 };
        let item = |row| ListItem::new([row, Line::default()][..pitch].to_vec());
        let list = List::new(self.rows.into_iter().map(item))
            .highlight_symbol(Span::styled("▸ ", self.ui.theme.accent))
            .highlight_spacing(HighlightSpacing::Always)
            .highlight_style(self.ui.theme.accent)
            .scroll_padding(1);
        let mut state = ListState::default().with_selected(self.selected);
        StatefulWidget::render(list, area, buf, &mut state);
        for (place, offset) in (state.offset()..count).zip((0..area.height).step_by(pitch)) {
            self.ui.clicks.add(rows(area, offset, 1), (self.click)(place));
        }
    }
}

/// One line with text at each end. It is the left one that gives way.
pub fn justified<'a>(left: Span<'a>, right: Span<'a>, columns: u16) -> Line<'a> {
    let room = columns.saturating_sub(right.width() as u16);
    let text = shorten(&left.content, room.saturating_sub(u16::from(right.width() > 0)));
    let left = left.content(text);
    let gap = " ".repeat(usize::from(room).saturating_sub(left.width()));
    Line::from(vec![left, gap.into(), right])
}
