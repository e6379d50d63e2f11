//! The panel beside a game: a large figure, and sections of names and numbers.

use std::fmt::Display;

use super::banner::{Banner, Font};
use super::prelude::*;
use crate::tui::text::{justified, spaced};

/// Up to this height, no row can be spared above the text.
const SHORT_PANEL: u16 = 12;

pub struct Scoreboard<'a> {
    figure: Option<(String, String)>,
    sections: Vec<Section<'a>>,
    ui: &'a Ui<'a>,
}

impl<'a> Scoreboard<'a> {
    /// The most important section comes first, since what does not fit is cut from the end.
    pub fn new(sections: Vec<Section<'a>>, ui: &'a Ui) -> Self {
        Self { figure: None, sections, ui }
    }

    /// It is shown in block figures on a large window, over a caption that says what it counts.
    pub fn figure(self, figure: impl Display, caption: String) -> Self {
        Self { figure: Some((figure.to_string(), caption)), ..self }
    }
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

    pub fn row(mut self, left: impl Into<Span<'a>>, right: impl Into<Span<'a>>) -> Self {
        self.rows.push([left.into(), right.into()]);
        self
    }

    /// A section with no rows is not shown.
    pub fn rows<L, R>(self, rows: impl IntoIterator<Item = (L, R)>) -> Self
    where
        L: Into<Span<'a>>,
        R: Into<Span<'a>>,
    {
        rows.into_iter().fold(self, |section, (left, right)| section.row(left, right))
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
