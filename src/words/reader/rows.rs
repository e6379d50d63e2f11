//! Cuts text into rows: lines with content, joined where a quoted cell runs over several.

use super::{
    cells::{closing_quote, unclosed_quote},
    separator::Separator,
};
use crate::game::{Secret, text::is_printable};

/// A quote that stays open for longer than this is a stray one.
const MAX_LINES_IN_ROW: usize = 20;

#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    /// The line it starts on, counted from 1.
    pub line: u32,
    pub text: &'a str,
    pub follows_blank: bool,
    /// Letters only, as nearly every line of a long list is: there is nothing to look for.
    pub is_bare_word: bool,
}

#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    lines_read: u32,
}

/// Makes every line end `\n`, and drops the byte-order marks, which joined files have inside too.
pub(super) fn with_plain_line_ends(mut text: String) -> String {
    for (odd, plain) in [("\u{feff}", ""), ("\r\r\n", "\n"), ("\r\n", "\n")] {
        if text.contains(odd) {
            text = text.replace(odd, plain);
        }
    }
    for end in ["\r", "\u{b}", "\u{85}", "\u{2028}", "\u{2029}"] {
        if text.contains(end) {
            text = text.replace(end, "\n");
        }
    }
    text
}

/// Drops the colour codes of text copied from a terminal, whose `m` would count as a letter.
pub(super) fn without_colours(text: String) -> String {
    if !text.contains('\x1b') {
        return text;
    }
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let uncoloured = parts.map(|part| {
        let after_numbers = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
        after_numbers.strip_prefix('m').unwrap_or(part)
    });
    first.into_iter().chain(uncoloured).collect()
}

/// The separator that Excel's `sep=;` line declares, if any, and the rows after that line.
pub(super) fn of(text: &str) -> (Option<Separator>, Rows<'_>) {
    let rows = Rows { rest: text, lines_read: 0 };
    let mut after_first = rows.clone();
    let declared = after_first.next().and_then(|row| {
        let (key, value) = row.text.trim_start_matches([' ', '"']).split_once('=')?;
        Separator::delimited_by(value.chars().next()?).filter(|_| key.eq_ignore_ascii_case("sep"))
    });
    (declared, if declared.is_some() { after_first } else { rows })
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        let mut follows_blank = false;
        while !self.rest.is_empty() {
            let line = self.lines_read + 1;
            if let Some((text, rest)) = bare_word(self.rest) {
                (self.rest, self.lines_read) = (rest, line);
                return Some(Row { line, text, follows_blank, is_bare_word: true });
            }
            let first = first_line(self.rest);
            let content = first.trim_start_matches(is_padding);
            let is_row = !content.is_empty() && !is_comment(first);
            let joined = if is_row { self.joined(first) } else { None };
            let text = joined.unwrap_or(first);
            self.lines_read += joined.map_or(1, |text| text.split('\n').count() as u32);
            self.rest = self.rest.get(text.len() + 1..).unwrap_or("");
            if is_row {
                return Some(Row { line, text, follows_blank, is_bare_word: false });
            }
            follows_blank |= content.is_empty();
        }
        None
    }
}

impl<'a> Rows<'a> {
    /// The row that starts with the line `first`, if a quoted cell carries it past that line.
    fn joined(&self, first: &str) -> Option<&'a str> {
        unclosed_quote(first)?;
        let lines = self.rest.split_inclusive('\n').take(MAX_LINES_IN_ROW);
        let text = &self.rest[..lines.map(str::len).sum()];
        let mut end = first.len();
        let mut unread = 0;
        while let Some(open) = unclosed_quote(&text[unread..end]) {
            let open = unread + open;
            let close = open + closing_quote(&text[open..])?;
            let after = first_line(&text[close + 1..]);
            if !is_one_cell(&text[..open], text.get(end..close)?, after) {
                return None;
            }
            unread = close + 1;
            end = unread + after.len();
        }
        Some(&text[..end])
    }
}

/// Tells a cell with line breaks from two stray quotes with other rows between them.
fn is_one_cell(before: &str, later_lines: &str, after: &str) -> bool {
    let previous = before.trim_end_matches(' ').chars().next_back();
    let next = after.trim_start_matches(' ').chars().next();
    let Some(separator) = previous.or(next).and_then(Separator::delimited_by) else {
        return false;
    };
    let looks_like_row =
        |line| separator.split(line).is_some_and(|split| split.is_tight() || before.ends_with(' '));
    next.is_none_or(|next| Separator::delimited_by(next).is_some())
        && !later_lines.split('\n').any(looks_like_row)
}

/// The first line and the text after it, if that line is a few letters and nothing else.
fn bare_word(text: &str) -> Option<(&str, &str)> {
    let is_end = |byte: u8| byte.is_ascii() && !byte.is_ascii_alphabetic();
    let (word, rest) = text.split_at(text.bytes().take(Secret::MAX_CHARS).position(is_end)?);
    let rest = rest.strip_prefix('\n').filter(|_| !word.is_empty())?;
    (word.is_ascii() || word.chars().all(char::is_alphabetic)).then_some((word, rest))
}

fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

/// What a spreadsheet or an editor leaves around the content of a row.
pub(super) fn is_padding(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '"') || c.is_whitespace() || !is_printable(c)
}

fn is_comment(line: &str) -> bool {
    // A spreadsheet saves a comment with a comma in quotes.
    let line = line.trim_start().trim_start_matches('"');
    match line.strip_prefix('#') {
        Some(rest) => !super::header::follows_number_sign(rest),
        None => line.starts_with("//") || line.starts_with("```"),
    }
}
