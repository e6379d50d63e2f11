//! Fitting text to its room. ratatui's own wrapping can panic on wide and combining characters.

use std::fmt::Display;

use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;

pub fn shorten(text: &str, columns: u16) -> String {
    if text.cell_width() <= columns {
        return text.to_owned();
    }
    format!("{}…", text.unicode_truncate(columns.saturating_sub(1).into()).0)
}

/// A sentence about someone, on one line. It is the name that gives way.
pub fn addressed(name: &str, columns: u16, sentence: impl Fn(&str) -> String) -> String {
    sentence(&shorten(name, columns.saturating_sub(sentence("").cell_width())))
}

/// Text after a tick or a cross.
pub fn marked(is_right: bool, text: impl Display) -> String {
    format!("{} {text}", if is_right { '✓' } else { '✗' })
}

/// One line with text at each end. It is the left one that gives way.
pub fn justified<'a>(left: Span<'a>, right: Span<'a>, columns: u16) -> Line<'a> {
    let room = columns.saturating_sub(right.width() as u16);
    let text = shorten(&left.content, room.saturating_sub(u16::from(right.width() > 0)));
    let left = left.content(text);
    let gap = " ".repeat(usize::from(room).saturating_sub(left.width()));
    Line::from(vec![left, gap.into(), right])
}

/// The columns that the widest of some texts takes.
pub fn widest(texts: impl IntoIterator<Item = impl AsRef<str>>) -> u16 {
    texts.into_iter().map(|text| text.as_ref().cell_width()).max().unwrap_or(0)
}

pub fn wrap(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(columns));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// Joins paragraphs, with an empty line between them if all of that fits in `height`.
pub fn spaced<'a>(mut paragraphs: Vec<Vec<Line<'a>>>, height: u16) -> Vec<Line<'a>> {
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    let airy = paragraphs.iter().map(|paragraph| paragraph.len() + 1).sum::<usize>();
    if airy <= usize::from(height) + 1 {
        paragraphs.join(&Line::default())
    } else {
        paragraphs.concat()
    }
}
