//! Tells titles from entries. A row is an entry unless it says otherwise or stands apart.

use super::{marker, separator::clue_split, table::Row, vocabulary::*};

const MAX_TITLES: usize = 4;

/// How many of the first rows are titles.
pub fn count(rows: &[Row]) -> usize {
    let (mut titles, is_apart) = (0, stand_apart(rows));
    for (pair, count) in rows.windows(2).take(MAX_TITLES).zip(1..) {
        let (row, is_alone) = (&pair[0], stands_alone(&pair[0]));
        let is_over_marks = marker::marks(pair[1].text) && (is_alone || words(row.text) > 1);
        let is_first_or_last = is_alone && (count == 1 || pair[1].follows_blank);
        if marker::marks(row.text) {
            break;
        } else if is_title(row, &pair[1]) || is_apart && (is_first_or_last || is_over_marks) {
            titles = count;
        } else if !is_alone || words(row.text) == 1 && !names_words(row.text) {
            // Only a name such as `Oak School` may stand above a later title.
            break;
        }
    }
    titles
}

/// Whether a row is a title by its own words, or by the row below it.
fn is_title(row: &Row, next: &Row) -> bool {
    let (text, cells, below) = (row.content(), row.cells(), next.cells());
    let is_ruled = next.text.len() > 2 && next.text.chars().all(|c| "-=_".contains(c));
    let is_named = names_a_list(text.split('\t').next().unwrap_or("")) && !names_its_row(cells[0]);
    // A title may happen to hold the separator, as `Spelling, week 3` does.
    let ends_in_label = |cells: &[&str]| cells.get(1).is_some_and(|cell| label(cell).is_some());
    let is_split = is_spaced(&cells) && below.len() > 1 && !is_spaced(&below)
        || ends_in_label(&cells) && !ends_in_label(&below);
    let is_short = is_capitalised(text) && texts(&cells) < 3;
    is_heading(text)
        || text.contains("__") && text.contains(':')
        || is_short && (is_ruled || is_named || is_split)
}

/// Whether the rows that stand alone are few, and open the list or its parts.
pub fn stand_apart(rows: &[Row]) -> bool {
    let [first, rest @ ..] = rows else { return false };
    let (openers, inner): (Vec<&Row>, _) = rest.iter().partition(|row| row.follows_blank);
    let are_few = inner.iter().filter(|row| stands_alone(row)).count() * 5 <= inner.len();
    let others = rest.iter().filter(|row| marker::marks(row.text) || texts(&row.cells()) > 1);
    // Over bare words a capital may be chance, so it takes one more sign.
    let has_gap = openers.iter().any(|row| row.line == rest[0].line || stands_alone(row));
    let is_long = words(first.text) > 2 || words(first.text) == 2 && rest.len() >= 5;
    let is_over_words = is_long && rest.iter().all(|row| words(row.text) == 1);
    let has_clue = |row: &Row| clue_split(row.text).is_some();
    let is_only_split = has_clue(first) && !rest.iter().any(has_clue);
    let has_sign = has_gap && openers.len() <= inner.len() || is_over_words || is_only_split;
    are_few && (others.count() * 4 >= rest.len() * 3 || has_sign)
}

/// Whether `row` is one capitalised cell, with no marker and no clue.
pub fn stands_alone(row: &Row) -> bool {
    let text = row.content();
    let has_clue =
        text.contains('\t') || clue_split(text).is_some_and(|it| !is_capitalised(it.tail));
    is_capitalised(text) && !marker::marks(row.text) && !has_clue
}

/// Whether a row could be a remark above a header, such as `Class 2B` or `Teacher:, Kim`.
pub fn is_note(row: &Row) -> bool {
    match texts(&row.cells()) {
        0 => true,
        count => is_capitalised(row.text) && (count == 1 || row.text.contains(":\t")),
    }
}

/// Whether `text` heads a part of the list, as `Week 2` and `Nouns:` do.
pub fn is_heading(text: &str) -> bool {
    !text.contains('\t') && (text.ends_with(':') || label(text).is_some())
}

/// Whether `text` is a phrase such as `Spelling words` or `Animals week 3`.
pub fn names_a_list(text: &str) -> bool {
    let name = name(text);
    let has = |list| name.split(' ').any(|word| is_in(list, word));
    let is_numbered = has(NUMBERED) && has_number(text);
    words(text) > 1 && (name.contains("word list") || has(LIST) || is_numbered)
}

/// Whether `cell` names the rest of its row, as `Week 1` and `Spelling words:` do.
pub fn names_its_row(cell: &str) -> bool {
    let name = cell.strip_suffix(':');
    label(cell).is_some() || name.is_some_and(|name| names_a_list(name) || names_words(name))
}

/// The heading in a comment such as `## Pets` or `# Week 3`. A note to oneself is none.
pub fn in_comment<'a>(row: &Row<'a>) -> Option<&'a str> {
    let text = row.content().strip_prefix('#')?;
    let name = text.trim_matches(|c| " #-=*".contains(c));
    (text.starts_with('#') || label(name).is_some()).then_some(name)
}
