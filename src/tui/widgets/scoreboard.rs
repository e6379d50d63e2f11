//! The panel beside a game: a large figure, and sections of names and numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::banner::{Banner, Font};
use super::picker::justified;
use crate::tui::layout::rows;
use crate::tui::text::spaced;
use crate::tui::ui::Ui;

/// Up to this height, no row can be spared above the text.
const SHORT_PANEL: u16 = 12;

pub struct Scoreboard<'a> {
    /// In block figures on a large window, with a caption that says what it counts.
    pub figure: Option<(String, String)>,
    /// The most important first, since what does not fit is cut from the end.
    pub sections: Vec<Section<'a>>,
    pub ui: &'a Ui<'a>,
}

#[derive(Default)]
pub struct Section<'a> {
    title: String,
    rows: Vec<[Span<'a>; 2]>,
}

impl<'a> Section<'a> {
    pub fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), rows: Vec::new() }
    }

    pub fn row(self, left: impl Into<Span<'a>>, right: impl Into<Span<'a>>) -> Self {
        self.rows([[left.into(), right.into()]])
    }

    /// A section with no rows is not shown.
    pub fn rows(mut self, rows: impl IntoIterator<Item = [Span<'a>; 2]>) -> Self {
        self.rows.extend(rows);
        self
    }
}

impl<'a> Widget for Scoreboard<'a> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (ui, theme) = (self.ui, &self.ui.theme);
        // The font's last column is empty, so a figure may use the panel's padding.
        let room = Size::new(area.width + 2, ui.scale.pick(0, 0, Font::Wide.size().height));
        let mut top = u16::from(area.height > SHORT_PANEL);
        if let Some((figure, caption)) = &self.figure
            && let Some(figure) = Banner::fit(figure, theme.gold, room, ui)
        {
            let place = rows(area, top, figure.size().height);
            top += place.height + 2;
            figure.render(place.outer(Margin::new(1, 0)), buf);
            Line::styled(caption, theme.muted).centered().render(rows(area, top - 2, 1), buf);
        }
        let lines = |section: Section<'a>| -> Vec<_> {
            let title = (!section.title.is_empty() && !section.rows.is_empty())
                .then(|| Line::styled(section.title, theme.title));
            let rows = section.rows.into_iter().map(|[left, right]| {
                let bold = right.style.bold();
                justified(left, right.style(bold), area.width)
            });
            title.into_iter().chain(rows).collect()
        };
        let area = rows(area, top, area.height);
        let sections = self.sections.into_iter().map(lines).collect();
        Paragraph::new(spaced(sections, u16::MAX)).render(area, buf);
    }
}

/// A tick or a cross.
pub fn mark(is_won: bool) -> &'static str {
    if is_won { "✓" } else { "✗" }
}
