//! A screen that says one thing: a drawing, large letters and a few lines, down the middle.

use std::fmt::Display;

use super::banner::Banner;
use super::drawing::Drawing;
use super::icon::Icon;
use super::prelude::*;
use crate::tui::text::{spaced, wrap};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 76;

/// The lines always show. The large letters and then the drawing get the room that is left.
pub struct Poster<'a> {
    icon: Option<Icon>,
    banner: Option<Span<'a>>,
    paragraphs: Vec<Span<'a>>,
    ui: &'a Ui<'a>,
}

impl<'a> Poster<'a> {
    pub fn new(ui: &'a Ui) -> Self {
        Self { icon: None, banner: None, paragraphs: Vec::new(), ui }
    }

    /// The usual head of a screen.
    pub fn titled(icon: impl Into<Icon>, title: impl Display, ui: &'a Ui) -> Self {
        Self::new(ui).icon(icon).banner(title, ui.theme.title)
    }

    pub fn icon(self, icon: impl Into<Icon>) -> Self {
        Self { icon: Some(icon.into()), ..self }
    }

    pub fn banner(self, text: impl Display, style: Style) -> Self {
        Self { banner: Some(Span::styled(text.to_string(), style)), ..self }
    }

    pub fn say(mut self, text: impl Display, style: Style) -> Self {
        self.paragraphs.push(Span::styled(text.to_string(), style));
        self
    }

    /// Draws it, and returns `extra` rows that it has kept free underneath.
    pub fn render_above(self, extra: u16, area: Rect, buf: &mut Buffer) -> Rect {
        let (ui, gap) = (self.ui, 1 + area.height / 40);
        let wrapped = |span: &Span| wrap(&span.content, area.width.min(WIDEST_TEXT), span.style);
        let text_room = area.height.saturating_sub(extra + ui.scale.pick(6, 12, 12));
        let lines = spaced(self.paragraphs.iter().map(wrapped).collect(), text_room);
        let text_height = lines.len() as u16;
        let taken = |height: u16| if height > 0 { height + gap } else { 0 };
        // The pictures keep clear of the frame.
        let (width, margin) = (area.width.saturating_sub(2), ui.scale.pick(0, 1, 2));
        let spare = area.height.saturating_sub(margin + taken(extra) + taken(text_height));
        let room = Size::new(width, spare.min(area.height / 5));
        let banner =
            self.banner.as_ref().and_then(|span| Banner::fit(&span.content, span.style, room, ui));
        let banner_height = banner.as_ref().map_or(0, |banner| banner.size().height);
        let room = Size::new(width, spare.saturating_sub(taken(banner_height)));
        let drawing = self.icon.map(|icon| Drawing::new(icon, &ui.theme));
        let drawing_height = drawing.as_ref().map_or(0, |drawing| drawing.size_in(room).height);

        let heights = [drawing_height, banner_height, text_height, extra];
        let [picture, letters, text, below] = stack(area, heights, gap);
        drawing.render(picture, buf);
        banner.render(letters, buf);
        Paragraph::new(lines).centered().render(text, buf);
        below
    }
}

impl Widget for Poster<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.render_above(0, area, buf);
    }
}
