//! Notices when a list may have been misread. Nothing here changes how it is read.

use super::layout::{Layout, ListOptions};
use super::report::{Doubt, Reason::*, Skipped, doubt};
use super::{cells::Separator, columns::Grid, header::Header, table::Row, vocabulary::*};
use crate::words::Entry;

/// `rows` are those below the top, and `grid` holds their cells.
pub fn close_call(used: &Layout, given: &ListOptions, rows: &[Row], grid: &Grid) -> Option<Doubt> {
    let (Layout { separator, column_count, header, .. }, first) = (used, rows.first()?.line);
    let may_be_header = given.skip.is_none() && header.is_none() && is_named(&grid.rows);
    let skip = if may_be_header { &format!(" --skip {first}") } else { "" };
    if given.columns.is_some_and(|it| it.clue.max(Some(it.word)) >= Some(*column_count)) {
        return doubt(&format!("it has no column past {column_count}"), "try other --columns");
    } else if used.columns.is_none() && is_even(rows, &grid.rows, separator) {
        return doubt("some of its words may be clues", &format!("try --columns 1,2{skip}"));
    } else if may_be_header {
        return doubt(&format!("line {first} may be a header"), &format!("try{skip}"));
    }
    let differs = |other: Header| other.is_certain || other.width != used.width;
    let mut others = rows.iter().filter(|row| header.as_ref().is_some_and(|top| top != row.text));
    let line = others.find(|row| Header::of(row, &[], separator).is_some_and(differs))?.line;
    doubt(&format!("line {line} may head another table"), &format!("try --skip {line} to play it"))
}

/// Whether the first row is short, and names a column or is alone in being all capitals.
fn is_named(rows: &[Vec<String>]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let is_name = |cell: &String| is_in(CLUE, &name(cell)) || is_in(LANGUAGE, &name(cell));
    let is_capitals = |row: &Vec<String>| !row.concat().contains(char::is_lowercase);
    let stands_out = first.iter().any(|cell| is_name(cell) || names_words(cell))
        || (is_capitals(first) && !rest.iter().any(is_capitals));
    stands_out && !rest.is_empty() && filled(first) > 1 && first.iter().all(|cell| words(cell) <= 2)
}

/// Whether runs of words, with no list names or numbers, are as even as a table would be.
fn is_even(rows: &[Row], cells: &[Vec<String>], separator: &Separator) -> bool {
    let is_labelled = |row: &Row| row.text.contains(':') || row.text.contains("1. ");
    let alike = cells.iter().filter(|row| filled(row) == filled(&cells[0])).count();
    let is_table = alike * 4 >= cells.len() * 3 || *separator == Separator::Space;
    !rows.iter().any(is_labelled) && if let [only] = cells { filled(only) == 2 } else { is_table }
}

fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| words(cell) > 0).count()
}

/// A doubt if what came out does not look like words.
pub fn odd_words(entries: &[Entry], skipped: &[Skipped], layout: &Layout) -> Option<Doubt> {
    let is_unsplit = layout.separator == Separator::Nothing && layout.is_loose;
    let is_lost = |reason| reason == TooLong || (matches!(reason, Repeats(_)) && !is_unsplit);
    let lost = skipped.iter().filter(|skipped| is_lost(skipped.reason));
    let is_one_line = matches!(entries, [only] if words(only.word.text()) > 2);
    if lost.count() > entries.len() || (is_one_line && is_unsplit) {
        let remedy = if is_unsplit { "try --separator space" } else { "try --columns" };
        return doubt("it gave few words for its length", remedy);
    }
    let is_odd = |byte: u8| matches!(byte, b'0'..=b'9' | b'/' | b'\\' | b'(' | b'[' | b'{' | b'<');
    let odd = entries.iter().map(|entry| entry.word.text()).filter(|word| word.bytes().any(is_odd));
    let word = odd.clone().next().filter(|_| odd.count() * 2 > entries.len())?;
    let remedy = match word.split(|c| c != '/').find(|slashes| !slashes.is_empty()) {
        _ if !layout.takes_separator => "try --columns",
        Some(slashes) => &format!("try --separator {slashes}"),
        None if is_unsplit && words(word) > 1 => "try --separator space --columns 1",
        None => "try --separator or --columns",
    };
    doubt("most words hold digits, slashes or brackets", remedy)
}
