//! Fitting text to its room. ratatui's own wrapping can panic on wide and combining characters.

use std::fmt::Display;
use std::num::NonZeroU16;

use ratatui::buffer::{Buffer, Cell, CellDiffOption, CellWidth};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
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

/// Marks a cell whose widget has already put it in its place, as the tiles of a word are.
const IN_PLACE: CellDiffOption = CellDiffOption::ForcedWidth(NonZeroU16::MIN);

/// Keeps [`order_right_to_left`] from moving a cell.
pub fn keep_in_place(cell: &mut Cell) {
    if runs_leftward(cell) {
        cell.set_diff_option(IN_PLACE);
    }
}

/// Puts Hebrew and Arabic text in the order in which it is shown, wherever on the screen it is. Each
/// phrase is ordered by itself, so that columns, borders and keys stay where they were drawn.
pub fn order_right_to_left(buffer: &mut Buffer) {
    let is_layout = |cell: &Cell| {
        let is_ornament = matches!(first_char(cell), '|' | '·' | '←'..='⯿');
        is_ornament || cell.cell_width() > 1 || cell.diff_option == IN_PLACE
    };
    let is_prose = |cell: &Cell| {
        first_char(cell).is_alphanumeric() || ".,:;!?()\"'…؟،".contains(first_char(cell))
    };
    let rows = buffer.content.chunks_mut(buffer.area.width.max(1).into());
    let rows = rows.filter(|row| row.iter().any(runs_leftward));
    for part in rows.flat_map(|row| row.split_mut(is_layout)) {
        for phrase in part.chunk_by_mut(|one, next| one.symbol() != " " || next.symbol() != " ") {
            // Letters that stand alone are keys or tiles.
            if phrase.windows(2).any(|pair| pair.iter().all(runs_leftward))
                && let Some(first) = phrase.iter().position(is_prose)
                && let Some(last) = phrase.iter().rposition(is_prose)
            {
                order_phrase(&mut phrase[first..=last]);
            }
        }
    }
}

fn order_phrase(cells: &mut [Cell]) {
    let text: String = cells.iter().map(first_char).collect();
    // The game's own sentences run from the left, even those that start with a name.
    let is_mixed = text.chars().any(|c| bidi_class(c) == BidiClass::L);
    let bidi = ParagraphBidiInfo::new(&text, is_mixed.then(Level::ltr));
    let levels = bidi.reordered_levels_per_char(0..text.len());
    let written = cells.to_vec();
    for (cell, from) in cells.iter_mut().zip(ParagraphBidiInfo::reorder_visual(&levels)) {
        *cell = written[from].clone();
        let mut brackets = "()[]{}<>«»".chars();
        if levels[from].is_rtl()
            && let Some(index) = brackets.clone().position(|c| c == first_char(cell))
            && let Some(mirrored) = brackets.nth(index ^ 1)
        {
            cell.set_char(mirrored);
        }
    }
}

fn first_char(cell: &Cell) -> char {
    cell.symbol().chars().next().unwrap_or(' ')
}

fn runs_leftward(cell: &Cell) -> bool {
    // Most cells are blanks, Latin letters or borders, which need not be looked up.
    let first = first_char(cell);
    !matches!(first, ..'\u{590}' | '←'..='⯿')
        && matches!(bidi_class(first), BidiClass::R | BidiClass::AL)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capitals stand for Hebrew letters, so that no editor reorders the cases.
    fn hebrew(text: &str) -> Buffer {
        let letter = |c: char| ('A'..='Z').zip('\u{5d0}'..).find(|pair| pair.0 == c);
        Buffer::with_lines([String::from_iter(text.chars().map(|c| letter(c).map_or(c, |p| p.1)))])
    }

    #[test]
    fn each_phrase_is_ordered_where_it_stands() {
        for (written, shown) in [
            ("clue: ABC DE", "clue: ED CBA"),
            ("ABC, pick a hand", "CBA, pick a hand"),
            ("│ AB (CD) 12 EF? │", "│ ?FE 12 (DC) BA │"),
            ("▸ ABC  DE  3", "▸ CBA  ED  3"),
            ("|> ABC|DE |", "|> CBA|ED |"),
            ("[A] [B] -C-", "[A] [B] -C-"),
            ("A _ B C", "A _ B C"),
            ("日本AB", "日本BA"),
        ] {
            let mut buffer = hebrew(written);
            order_right_to_left(&mut buffer);
            assert_eq!(buffer, hebrew(shown), "{written}");
        }
    }
}
