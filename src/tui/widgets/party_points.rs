//! Everyone's points in a party, as large as there is room for.

use unicode_truncate::UnicodeTruncateStr;

use super::banner::{Banner, Font};
use super::prelude::*;
use crate::tui::text::justified;

pub struct PlayerPoints {
    pub name: String,
    pub points: u32,
    /// The part of them that is new.
    pub gain: u32,
    pub style: Style,
    pub has_turn: bool,
}

pub struct PartyPoints<'a> {
    pub present: Vec<PlayerPoints>,
    /// They get a line each, if any is left over.
    pub gone: Vec<PlayerPoints>,
    pub ui: &'a Ui<'a>,
}

impl PlayerPoints {
    fn highlight(&self) -> Style {
        if self.has_turn { self.style.reversed() } else { self.style }
    }

    fn line(&self, right: &str, columns: u16) -> Line<'static> {
        let name = format!("{}{}", if self.has_turn { "▸" } else { " " }, self.name);
        justified(name.into(), format!("{right} ").into(), columns).style(self.highlight())
    }

    fn gained(&self) -> String {
        if self.gain > 0 { format!("+{}", self.gain) } else { String::new() }
    }
}

impl PartyPoints<'_> {
    fn render_in_a_row(&self, area: Rect, buf: &mut Buffer) {
        let width = area.width / self.present.len().max(1) as u16;
        let gap = if width < 8 { " " } else { "  " };
        let cell = |score: &PlayerPoints| {
            let points = score.points.to_string();
            // Six names have two or three letters each, and none to spare for an ellipsis.
            let room = width.saturating_sub(points.cell_width() + 1 + gap.cell_width());
            let name = score.name.unicode_truncate(room.into()).0;
            [Span::styled(format!("{name} {points}"), score.highlight()), gap.into()]
        };
        Clear.render(area, buf);
        buf.set_style(area, self.ui.theme.base);
        Line::from_iter(self.present.iter().flat_map(cell)).centered().render(area, buf);
    }

    /// One font for all, so that nobody's points look greater than they are.
    fn font(&self, room: Size) -> Option<Font> {
        let most = self.present.iter().map(|score| score.points).max().unwrap_or(0).max(10);
        Banner::fit(&most.to_string(), Style::new(), room, self.ui).map(|banner| banner.font)
    }
}

impl Widget for PartyPoints<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.height == 1 {
            return self.render_in_a_row(area, buf);
        }
        let count = self.present.len().max(1) as u16;
        let share = area.height / count;
        // A figure stands under its name, or else beside it.
        let under = self.font(Size::new(area.width, share.saturating_sub(1)));
        let font = under.or(self.font(Size::new(area.width / 2, share)));
        let height = font.map_or(1, |font| font.size().height + u16::from(under.is_some()));
        let pitch = (height + 1).min(share.max(1));
        let top = u16::from(count * pitch + (self.gone.len() as u16) < area.height);
        for (place, score) in (0..).zip(&self.present) {
            let block = rows(area, top + place * pitch, height);
            let Some(font) = font else {
                let right = format!("{} {:3}", score.gained(), score.points);
                score.line(&right, area.width).render(block, buf);
                continue;
            };
            buf.set_style(block, score.highlight());
            let figure = Banner { text: score.points.to_string(), style: score.highlight(), font };
            if under.is_some() {
                score.line(&score.gained(), area.width).render(rows(block, 0, 1), buf);
                figure.render(rows(block, 1, height), buf);
            } else {
                let width = figure.size().width;
                let name = Rect {
                    width: area.width.saturating_sub(width + 1),
                    ..centred(block, u16::MAX, 2)
                };
                score.line("", name.width).render(rows(name, 0, 1), buf);
                Line::raw(format!(" {}", score.gained())).render(rows(name, 1, 1), buf);
                figure.render(Rect { x: name.right(), width, ..block }, buf);
            }
        }
        for (offset, score) in (top + count * pitch..).zip(&self.gone) {
            score.line(&score.points.to_string(), area.width).render(rows(area, offset, 1), buf);
        }
    }
}
