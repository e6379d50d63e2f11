//! Tells titles from entries. A row is an entry unless it says otherwise or stands apart.

use super::{marker::Markers, row::Row, separator::first_split, vocabulary::*};

const MAX_TITLES: usize = 4;

/// How many of the first rows are no entries.
pub fn count(rows: &[Row], from_spreadsheet: bool) -> usize {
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
    let [first, rest @ ..] = &rows[titles..] else { return titles };
    let is_name = words(first.content()) == 1 && names_words(first.text) && !rest.is_empty();
    titles + usize::from(is_name && (from_spreadsheet || signs(first.text, rest) > 0))
}

/// Whether `text` heads a part of the list, as `Week 2` and `Nouns:` do.
pub fn is_heading(text: &str) -> bool {
    text.trim_end().ends_with(':') || label(text).is_some()
}

/// Whether `text` is a phrase such as `Spelling words` or `Animals week 3`.
pub fn names_a_list(text: &str) -> bool {
    let name = name(text);
    let is_named = name.contains("word list") || name.split(' ').any(|word| is_in(LIST, word));
    has_numbered_part(text) || (is_named && is_capitalised(text) && words(text) > 1)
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
    let is_short = words(name) <= 3 && is_capitalised(name) && !name.contains([':', '.']);
    let is_apart = row.follows_blank || row.line == 1;
    (text.starts_with('#') || label(name).is_some() || (is_short && is_apart)).then_some(name)
}

/// Whether `row` is a capitalised cell on its own, at the top or after a blank line.
pub fn stands_alone(row: &Row, markers: Markers) -> bool {
    let is_bare = || first_split(row.content()).is_none() && !markers.marks(row.text);
    (row.follows_blank || row.line == 1) && is_capitalised(row.text) && is_bare()
}

/// Whether a row that stands alone opens every part of the list, and few other rows are like it.
pub fn heads_each_part(rows: &[Row], markers: Markers) -> bool {
    let opens = |row: &Row| row.follows_blank || row.line == 1;
    let (first, other): (Vec<Row>, Vec<_>) = rows.iter().partition(|row| opens(row));
    let alike = other.iter().filter(|&&row| stands_alone(&Row { line: 1, ..row }, markers));
    (2..=other.len() / 2).contains(&first.len())
        && first.iter().all(|row| stands_alone(row, markers))
        && alike.count() * 5 <= other.len()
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
