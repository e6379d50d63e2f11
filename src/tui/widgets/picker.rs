//! A list with one row selected, whose rows can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{HighlightSpacing, List, ListItem, ListState, StatefulWidget, Widget};

use crate::tui::action::Action;
use crate::tui::layout::{centred, rows};
use crate::tui::text::{shorten, widest};
use crate::tui::ui::Ui;

pub struct Picker<'a> {
    pub rows: Vec<Line<'a>>,
    pub selected: Option<usize>,
    /// What a click on a row means, by its place.
    pub click: fn(usize) -> Action,
    pub ui: &'a Ui<'a>,
}

impl<'a> Picker<'a> {
    /// The columns that the mark beside the selected row takes.
    pub const MARGIN: u16 = 2;

    pub fn new(rows: impl IntoIterator<Item = Line<'a>>, selected: usize, ui: &'a Ui) -> Self {
        let rows = rows.into_iter().collect();
        Self { rows, selected: Some(selected), click: Action::Choose, ui }
    }
}

/// A few answers in the middle of an area, each after the digit that chooses it.
pub struct NumberedPicker<'a> {
    pub answers: Vec<String>,
    pub selected: usize,
    pub ui: &'a Ui<'a>,
}

impl NumberedPicker<'_> {
    pub fn height(&self) -> u16 {
        self.answers.len() as u16 * self.ui.scale.pick(1, 2, 2)
    }
}

impl Widget for NumberedPicker<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let room = area.width.saturating_sub(Picker::MARGIN);
        let row = |(number, answer): (u8, _)| shorten(&format!("{number}  {answer}"), room);
        let rows = Vec::from_iter((1..).zip(&self.answers).map(row));
        let area = centred(area, widest(&rows) + Picker::MARGIN, self.height());
        Picker::new(rows.into_iter().map(Line::raw), self.selected, self.ui).render(area, buf);
    }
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
