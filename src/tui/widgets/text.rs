//! Measuring, shortening and wrapping. ratatui's own wrapping can panic on wide characters.

use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// Splits after as many characters as fit in `columns`.
fn split(text: &str, columns: u16) -> (&str, &str) {
    let mut used = 0;
    let overflow = text.char_indices().find(|(_, c)| {
        used += c.width().unwrap_or(0);
        used > columns.into()
    });
    text.split_at(overflow.map_or(text.len(), |(at, _)| at))
}

pub fn fit(text: &str, columns: u16) -> String {
    match columns {
        _ if width(text) <= columns => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", split(text, columns - 1).0),
    }
}

/// A name and what follows it. If they do not fit, it is the name that is shortened.
pub fn named(name: &impl ToString, rest: &str, columns: u16) -> String {
    fit(&name.to_string(), columns.saturating_sub(width(rest))) + rest
}

/// Breaks at spaces, and inside a word only if it is wider than a line.
pub fn wrap(text: &str, columns: u16) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        // Two columns hold any character, so every line makes progress.
        let (most, over) = split(rest, columns.max(2));
        let is_whole = over.is_empty() || over.starts_with(' ');
        let end = most.rfind(' ').filter(|_| !is_whole).unwrap_or(most.len()).max(1);
        let (line, tail) = rest.split_at_checked(end).unwrap_or((rest, ""));
        lines.push(line.trim_end());
        rest = tail.trim_start();
    }
    lines
}

pub fn paragraph(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    wrap(text, columns).into_iter().map(|line| Line::styled(line.to_owned(), style)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_are_measured_in_columns() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("a 日本語日本語", 5), ["a", "日本", "語日", "本語"]);
        assert_eq!(named(&"日本語日本語", " wins!", 12), "日本… wins!");
    }
}
