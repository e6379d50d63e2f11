//! Tells titles from entries. A row is an entry unless it says otherwise or stands apart.

use super::{cells::first_split, marker::Markers, table::Row, vocabulary::*};

const MAX_TITLES: usize = 4;

/// How many of the first rows are no entries, and whether the last of those is a header.
pub fn top(rows: &[Row], from_spreadsheet: bool) -> (usize, bool) {
    let (markers, mut titles) = (Markers::of(rows), 0);
    for (at, text) in rows.iter().map(Row::content).enumerate().take(MAX_TITLES) {
        let is_name = is_capitalised(text) && words(text) > 1 && first_split(text).is_none();
        if at + 1 < rows.len() && is_title(text, &rows[at + 1..], markers) {
            titles = at + 1;
        } else if has_letter(text) && !is_name {
            // Only a name such as `Oak School` may stand above a later title.
            break;
        }
    }
    // `Word` over a plain list is set apart by its capital or a blank line.
    let [first, rest @ ..] = &rows[titles..] else { return (titles, false) };
    let is_name = words(first.content()) == 1 && names_words(first.text) && !rest.is_empty();
    let is_header = is_name && (from_spreadsheet || signs(first.text, rest) > 0);
    (titles + usize::from(is_header), is_header)
}

/// Whether `text` heads a part of the list, as `Week 2` and `Nouns:` do.
pub fn is_heading(text: &str) -> bool {
    let is_numbered = text.ends_with(|c: char| c.is_ascii_digit()) && words(text) == 2;
    text.ends_with(':') || (is_numbered && has_numbered_part(text))
}

/// Whether `text` is a phrase such as `Spelling words` or `Animals week 3`.
pub fn names_a_list(text: &str) -> bool {
    let name = name(text);
    let is_named = name.contains("word list") || name.split(' ').any(|word| is_in(LIST, word));
    has_numbered_part(text) || (is_named && is_capitalised(text) && words(text) > 1)
}

/// The words of `Week 1: cat, dog, fish`, or any other row unchanged.
pub fn without_list_name(row: &str) -> &str {
    let Some((name, words)) = row.split_once(':') else { return row };
    let is_label = name.len() <= 1000 && words.contains([',', ';']) && first_split(name).is_none();
    if is_label && (names_a_list(name) || names_words(name)) { words } else { row }
}

fn is_title(text: &str, rest: &[Row], markers: Markers) -> bool {
    let (split, next) = (first_split(text), rest.first().map_or("", Row::content));
    if markers.marks(text) || !has_letter(text) || split.is_some_and(|split| split.is_tight()) {
        return false;
    }
    let items = || rest.iter().map(|row| markers.strip(row.text).trim_matches(is_padding));
    let is_most = |count: usize| count * 4 >= rest.len() * 3;
    let is_ruled = next.len() > 2 && next.chars().all(|c| "-=_".contains(c));
    let is_over_marks = is_most(rest.iter().filter(|row| markers.marks(row.text)).count());
    if is_ruled || (is_over_marks && (is_capitalised(text) || words(text) > 1)) {
        return true;
    }
    let style = |text| first_split(text).map(|split| (split.separator, split.is_tight()));
    let is_unlike_all = items().all(|item| style(item) != style(text));
    // One sign may be chance, so it takes two. An odd shape is one as well.
    let stands_apart = |has_odd_shape: bool| signs(text, rest) + usize::from(has_odd_shape) >= 2;
    let is_run = |text: &str| text.matches([',', ';']).count() >= 2;
    match split {
        Some(split) if is_run(split.tail) => false,
        Some(split) if !is_unlike_all => has_numbered_part(split.head),
        // The blanks of a worksheet, as in `Name: ____`.
        Some(split) if split.tail.trim_start().starts_with("__") => true,
        Some(split) => names_a_list(text) || stands_apart(is_capitalised(split.tail)),
        None if text.ends_with(':') => !items().any(|it| it.trim_end_matches(':').contains(':')),
        None if names_a_list(text) => true,
        None if is_unlike_all && (rest.len() > 1 || is_run(next)) => is_capitalised(text),
        None => {
            let is_long = words(text) > 2 || (words(text) == 2 && rest.len() >= 5);
            let lacks_clue = is_most(items().filter_map(first_split).count());
            stands_apart(lacks_clue || (is_long && items().all(|item| words(item) == 1)))
        }
    }
}

/// How many signs set a first row with a capital apart: small letters below it, and a gap.
fn signs(text: &str, rest: &[Row]) -> usize {
    let capitals = rest.iter().filter(|row| is_capitalised(row.text)).count();
    let is_over_lower_case = rest.len() > 1 && capitals * 5 <= rest.len();
    // A blank line means nothing in a list that is double-spaced.
    let has_gap = matches!(rest, [first, next, ..] if first.follows_blank && !next.follows_blank);
    if is_capitalised(text) { usize::from(is_over_lower_case) + usize::from(has_gap) } else { 0 }
}

/// Whether `text` has a part such as `Week 3`.
fn has_numbered_part(text: &str) -> bool {
    let is_part = |name: String| name.rsplit(' ').next().is_some_and(|last| is_in(NUMBERED, last));
    let mut before_digits = text.rsplit(|c: char| c.is_ascii_digit()).skip(1);
    before_digits.any(|before| !before.ends_with(char::is_alphabetic) && is_part(name(before)))
}
