//! What screens draw on. It clips everything, and collects the places that can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::animation::Effect;
use super::keys::Action;
use super::theme::Theme;
use super::widgets::text::{fit, width};
use crate::game::Seat;
use crate::session::Settings;

const SIDE_WIDTH: u16 = 24;
const NARROWEST_WITH_SIDE: u16 = 76;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// The room for the screen, less the footer.
    pub area: Rect,
    pub theme: Theme,
    pub settings: Settings,
    animation: Option<(Effect, u32)>,
    pub hotspots: Vec<(Rect, Action)>,
}

impl<'a> Canvas<'a> {
    pub fn new(
        buffer: &'a mut Buffer,
        theme: Theme,
        settings: Settings,
        animation: Option<(Effect, u32)>,
    ) -> Self {
        if theme.base != Style::new() {
            buffer.set_style(buffer.area, theme.base);
        }
        Self { area: buffer.area, buffer, theme, settings, animation, hotspots: Vec::new() }
    }

    /// The frame that `effect` has reached, if it is playing.
    pub fn frame_of(&self, effect: Effect) -> Option<u32> {
        self.animation.filter(|(playing, _)| *playing == effect).map(|(_, frame)| frame)
    }

    /// Draws on one row of `area`, and returns the cells that the line took.
    pub fn line<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) -> Rect {
        let (line, cells) = (line.into(), self::row(area, row).intersection(self.buffer.area));
        let mut x = cells.x;
        for span in line.spans.iter().filter(|_| !cells.is_empty()) {
            let (text, style) = (&span.content, line.style.patch(span.style));
            if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
                // Most of a frame, and it needs no splitting into graphemes.
                for (c, column) in text.chars().zip(x..cells.right()) {
                    self.buffer[(column, cells.y)].set_char(c).set_style(style);
                    x += 1;
                }
            } else {
                x = self.buffer.set_stringn(x, cells.y, text, (cells.right() - x).into(), style).0;
            }
        }
        Rect { width: x - cells.x, ..cells }
    }

    pub fn centred<'t>(&mut self, area: Rect, row: u16, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        self.line(narrowed(area, line.width() as u16), row, line)
    }

    /// Draws lines down the middle of `area`, from `top`.
    pub fn stack(&mut self, area: Rect, top: u16, lines: Vec<Line>) {
        for (row, line) in (top..).zip(lines) {
            self.centred(area, row, line);
        }
    }

    /// Draws blocks of centred lines in the middle of `area`, a blank row apart if there is room.
    pub fn spread(&mut self, area: Rect, mut blocks: Vec<Vec<Line>>) {
        blocks.retain(|block| !block.is_empty());
        let heights: Vec<_> = blocks.iter().map(|block| block.len() as u16).collect();
        for (place, block) in spaced(area, &heights, 1).into_iter().zip(blocks) {
            self.stack(place, 0, block);
        }
    }

    pub fn blank(&mut self, area: Rect) {
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
        }
        self.buffer.set_style(area, self.theme.base);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.hotspots.push((area, action));
    }

    /// Draws a box, and returns the room inside it.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.outline(area, self.theme.border);
        if !title.is_empty() {
            let title = format!(" {} ", fit(title, area.width.saturating_sub(4)));
            self.line(area.inner(Margin::new(1, 0)), 0, Span::styled(title, self.theme.title));
        }
        area.inner(Margin::new(1, 1))
    }

    pub fn outline(&mut self, area: Rect, style: Style) {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(style)
            .render(area, self.buffer);
    }

    pub fn has_room_for_side(&self) -> bool {
        self.area.width >= NARROWEST_WITH_SIDE
    }

    /// The main panel, and a side panel if the window is wide enough.
    pub fn panels(&mut self, title: &str, side_title: &str) -> (Rect, Option<Rect>) {
        if !self.has_room_for_side() {
            return (self.panel(self.area, title), None);
        }
        let side_width = SIDE_WIDTH + (self.area.width - NARROWEST_WITH_SIDE) / 8 * 2;
        let (main, side) = beside(self.area, self.area.width - side_width);
        (self.panel(main, title), Some(padded(self.panel(side, side_title))))
    }
}

pub fn row(area: Rect, row: u16) -> Rect {
    let (_, rest) = above(area, row);
    above(rest, 1).0
}

/// Splits off the top `height` rows.
pub fn above(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

/// Splits off the left `width` columns.
pub fn beside(area: Rect, width: u16) -> (Rect, Rect) {
    let width = width.min(area.width);
    (Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area })
}

/// The middle `width` columns.
pub fn narrowed(area: Rect, width: u16) -> Rect {
    let width = width.min(area.width);
    Rect { x: area.x + (area.width - width) / 2, width, ..area }
}

/// One player's side, where the two face each other.
pub fn half(area: Rect, seat: Seat) -> Rect {
    let both = narrowed(area, 50);
    <[Rect; 2]>::from(beside(both, both.width / 2))[seat.index()]
}

pub fn padded(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// Whether there is room for large pictures and air between things.
pub fn is_roomy(area: Rect) -> bool {
    area.width >= 50 && area.height >= 18
}

/// Places blocks of the given heights in the middle of `area`, up to `most_gap` rows apart.
/// Rows that do not divide evenly go to the upper gaps.
pub fn spaced(area: Rect, heights: &[u16], most_gap: u16) -> Vec<Rect> {
    let spare = area.height.saturating_sub(heights.iter().sum());
    let gaps = (heights.iter().filter(|&&height| height > 0).count() as u16).saturating_sub(1);
    let air = spare.min(gaps * most_gap);
    let mut rest = above(area, (spare - air).div_ceil(2)).1;
    let mut gaps = (0..gaps).map(|gap| air / gaps + u16::from(gap < air % gaps));
    let place = |&height: &u16| {
        let (block, below) = above(rest, height);
        rest = if height > 0 { above(below, gaps.next().unwrap_or(0)).1 } else { below };
        block
    };
    heights.iter().map(place).collect()
}

/// `left` and `right` at the two ends of a line; `left` is shortened if it must be.
pub fn justified(left: Span, right: Span, columns: u16) -> Line<'static> {
    let room = columns.saturating_sub(width(&right.content));
    let text = fit(&left.content, room.saturating_sub(1));
    let gap = " ".repeat(room.saturating_sub(width(&text)).into());
    let right = Span::styled(right.content.into_owned(), right.style);
    Line::from(vec![Span::styled(text, left.style), gap.into(), right])
}
