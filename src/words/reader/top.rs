//! Tells headers and titles from entries. A row is an entry unless something marks it out.

use super::cells::{Separator, Split, Splitter, first_split};
use super::{layout::Columns, marker::Markers, table::Row, vocabulary::*};

const MAX_TITLES: usize = 4;

pub struct Header<'a> {
    pub separator: &'a Separator,
    pub columns: Columns,
    pub width: usize,
    /// Whether it names both columns too plainly to be an entry.
    pub is_certain: bool,
}

impl<'a> Header<'a> {
    /// `row` as a header, if it is one and not one more entry like those `above` it.
    pub fn of(row: &Row, above: &[Row], separator: &'a Separator) -> Option<Self> {
        separator.split(row.text).filter(|_| !Markers::Evident.marks(row.text))?;
        let mut splitter = Splitter::new(separator);
        let cells: Vec<_> = splitter.split(row.text).collect();
        // `Name: ____` is a blank to fill in.
        let columns = columns(&cells).filter(|_| !row.text.contains("__"))?;
        let has = |list| cells.iter().any(|cell| is_in(list, &name(cell)));
        let is_certain = has(WORD) && has(CLUE);
        // `Term,Definition` stands out below `Class name,2B`, as `question,pregunta` does not.
        let stands_out = is_capitalised(row.text) && names_words(cells[columns.word]);
        let is_word = |text: &str| text.trim().chars().all(char::is_alphabetic);
        let is_entry = |pair: Split| is_word(pair.head) || (pair.is_tight() && !stands_out);
        let mut pairs = above.iter().filter_map(|row| separator.split(content(row)));
        let header = Self { separator, columns, width: cells.len(), is_certain };
        (is_certain || !pairs.any(is_entry)).then_some(header)
    }
}

/// The word and clue columns that these cells name, if they are a header row.
fn columns(cells: &[&str]) -> Option<Columns> {
    let names: Vec<_> = cells.iter().map(|cell| name(cell)).collect();
    let filled = || (0..cells.len()).filter(|&at| !names[at].is_empty());
    let exactly = |list| filled().find(|&at| is_in(list, &names[at]));
    let roughly = |list, taken: Option<usize>| {
        let is_label = |name: &str| words(name) <= 3 && !name.starts_with("a ");
        let mentions = |name: &str| is_label(name) && name.split(' ').any(|w| is_in(list, w));
        filled().find(|&at| Some(at) != taken && mentions(&names[at]))
    };
    let word = exactly(WORD).or(exactly(LIKE_WORD));
    let is_capitalised = filled().all(|at| cells[at].trim().starts_with(char::is_uppercase));
    let clue = exactly(CLUE);
    // `word,has a meaning` is an entry, so loose names need capitals or an exact partner.
    let clue = clue.or(roughly(CLUE, word).filter(|&at| is_capitalised || words(&names[at]) < 3));
    let clue = clue.or(roughly(LIKE_CLUE, word).filter(|_| is_capitalised));
    let word = word.or(roughly(WORD, clue)).or(roughly(LIKE_WORD, clue));
    let is_free = |at: &usize| ![word, clue].contains(&Some(*at)) && !is_in(OTHER, &names[*at]);
    let unnamed: Vec<_> = filled().filter(is_free).collect();
    let is_label = |at: usize| cells[at].trim() == "#" || is_in(OTHER, &names[at]);
    let names_more = |word| (0..cells.len()).any(|at| at != word && is_label(at));
    let is_language = |at: usize| is_in(LANGUAGE, &names[at]);
    let is_clue = |word: usize, at: usize| {
        let is_partner = is_capitalised && is_in(WORD, &names[word]) && words(&names[at]) == 1;
        is_partner || is_in(LIKE_CLUE, &names[at]) || is_language(at)
    };
    let (word, clue) = match (word, clue, &unnamed[..]) {
        (Some(word), Some(clue), _) => (word, Some(clue)),
        (None, Some(clue), &[word, ..]) if is_in(CLUE, &names[clue]) => (word, Some(clue)),
        (Some(word), None, []) if names_words(cells[word]) && names_more(word) => (word, None),
        (Some(word), None, &[at, ..]) if is_clue(word, at) => (word, Some(at)),
        (None, _, all @ &[a, b, ..]) if all.iter().copied().all(is_language) => (a, Some(b)),
        _ => return None,
    };
    Some(Columns { word, clue })
}

/// How many of the first rows are no entries, and whether the last of those is a header.
pub fn titles(rows: &[Row], from_spreadsheet: bool) -> (usize, bool) {
    let markers = Markers::of(rows.iter().map(|row| row.text));
    let mut titles = 0;
    for (at, row) in rows.iter().enumerate().take(MAX_TITLES) {
        let text = content(row);
        let is_name = is_capitalised(text) && words(text) > 1 && first_split(text).is_none();
        if is_title(text, &rows[at + 1..], markers) {
            titles = at + 1;
        } else if has_letter(text) && !is_name {
            // Only a name such as `Oak School` may stand above a later title.
            break;
        }
    }
    // `Word` over a plain list is set apart by its capital or a blank line.
    let [first, rest @ ..] = &rows[titles..] else { return (titles, false) };
    let is_set_apart = is_capitalised(first.text) && (is_lower_case(rest) || has_gap_before(rest));
    let is_name = words(content(first)) == 1 && names_words(first.text) && !rest.is_empty();
    let is_header = is_name && (from_spreadsheet || is_set_apart);
    (titles + usize::from(is_header), is_header)
}

/// Whether `text` heads a part of the list, as `Week 2` and `Nouns:` do.
pub fn is_heading(text: &str) -> bool {
    let is_numbered = text.ends_with(|c: char| c.is_ascii_digit()) && words(text) == 2;
    text.ends_with(':') || (is_numbered && has_numbered_part(text))
}

/// Whether `text` is a phrase such as `Spelling words` or `Animals week 3`.
pub fn names_a_list(text: &str) -> bool {
    let lower = text.to_lowercase();
    let is_named = lower.contains("word list") || terms(&lower).any(|term| is_in(LIST, term));
    has_numbered_part(text) || (is_named && is_capitalised(text) && words(text) > 1)
}

/// The words of `Week 1: cat, dog, fish`, or any other row unchanged.
pub fn without_list_name(row: &str) -> &str {
    let Some((name, words)) = row.split_once(':') else { return row };
    let is_label = name.len() <= 1000 && words.contains([',', ';']) && first_split(name).is_none();
    if is_label && (names_a_list(name) || names_words(name)) { words } else { row }
}

fn is_title(text: &str, rest: &[Row], markers: Markers) -> bool {
    let Some(next) = rest.first() else { return false };
    let style = |text| first_split(text).map(|split| (split.separator, split.is_tight()));
    let items = || rest.iter().map(|row| markers.strip(row.text).trim_matches(is_padding));
    let split = first_split(text);
    if markers.marks(text) || !has_letter(text) || split.is_some_and(|split| split.is_tight()) {
        return false;
    }
    let is_over_marked_list = markers.marks(next.text)
        && rest.iter().filter(|row| markers.marks(row.text)).count() * 4 >= rest.len() * 3;
    let is_ruled = content(next).len() > 2 && content(next).chars().all(|c| "-=_".contains(c));
    if is_ruled || (is_over_marked_list && (is_capitalised(text) || words(text) > 1)) {
        return true;
    }
    let is_odd_one_out = items().all(|item| style(item) != style(text));
    let has_colon_clue = |row: &Row| row.text.split_once(':').is_some_and(|at| has_letter(at.1));
    match split {
        Some(split) if split.tail.matches([',', ';']).count() >= 2 => false,
        // The blanks of a worksheet, as in `Name: ____`.
        Some(split) if is_odd_one_out && split.tail.trim_start().starts_with("__") => true,
        Some(split) if is_odd_one_out => {
            let is_named_twice = is_capitalised(text) && is_capitalised(split.tail.trim_start());
            names_a_list(text) || (is_lower_case(rest) && (is_named_twice || has_gap_before(rest)))
        }
        Some(split) => has_numbered_part(split.head),
        None if text.ends_with(':') => !rest.iter().any(has_colon_clue),
        None if names_a_list(text) => true,
        None => is_capitalised(text) && stands_out(text, rest, is_odd_one_out),
    }
}

/// Whether a capitalised first row with no clue differs enough from the `rest`.
fn stands_out(text: &str, rest: &[Row], rest_all_split: bool) -> bool {
    let is_over_one_line_list = rest.iter().all(|row| row.text.matches([',', ';']).count() >= 2);
    let is_over_single_words = rest.iter().all(|row| words(content(row)) == 1);
    let is_long = words(text) > 2 || (words(text) == 2 && rest.len() >= 5);
    let with_clues = rest.iter().filter(|row| first_split(content(row)).is_some()).count();
    let (has_gap, is_longer) = (has_gap_before(rest), is_long && is_over_single_words);
    (rest_all_split && (rest.len() > 1 || is_over_one_line_list))
        || (is_lower_case(rest) && (has_gap || is_longer || with_clues * 4 >= rest.len() * 3))
        || (has_gap && is_longer)
}

/// A blank line sets a title apart only in a list that is not double-spaced.
fn has_gap_before(rest: &[Row]) -> bool {
    matches!(rest, [first, second, ..] if first.follows_blank && !second.follows_blank)
}

fn is_lower_case(rows: &[Row]) -> bool {
    rows.len() > 1 && rows.iter().filter(|row| is_capitalised(row.text)).count() * 5 <= rows.len()
}

fn has_numbered_part(text: &str) -> bool {
    let lower = text.to_lowercase();
    let is_number = |term: &str| term.starts_with(|c: char| c.is_ascii_digit());
    terms(&lower).zip(terms(&lower).skip(1)).any(|(a, b)| is_in(NUMBERED, a) && is_number(b))
}

fn content<'a>(row: &Row<'a>) -> &'a str {
    row.text.trim_matches(is_padding)
}

fn terms(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|term| !term.is_empty())
}
