//! Tells titles from entries. A row is an entry unless something marks it out.

use crate::words::reader::marker::Markers;
use crate::words::reader::names::{is_in, names_words};
use crate::words::reader::table::{Row, first_split, is_padding, words};

const MAX_TITLES: usize = 4;
/// A word that makes a phrase the name of a list.
const LIST: &str = "words spelling spellings vocabulary vocab wordlist hangman glossary \
    wörter wortliste lernwörter vokabeln wortschatz mots vocabulaire palabras vocabulario";
/// A word that does so when a number follows it.
const NUMBERED: &str = "week unit lesson grade year class list term chapter set part group level \
    woche klasse lektion semaine leçon semana unidad lección";

/// How many of the first rows are no entries, and whether the last of those is a header.
pub(super) fn top(rows: &[Row], from_spreadsheet: bool) -> (usize, bool) {
    let markers = Markers::of(&rows.iter().map(|row| row.text).collect::<Vec<_>>());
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
    match &rows[titles..] {
        [first, rest @ ..] if is_lone_header(first, rest, from_spreadsheet) => (titles + 1, true),
        _ => (titles, false),
    }
}

/// Whether `row` is `word` over a plain list, set apart by its capital or a blank line.
fn is_lone_header(row: &Row, rest: &[Row], from_spreadsheet: bool) -> bool {
    let text = content(row);
    let is_set_apart = is_capitalised(text) && (is_lower_case(rest) || has_gap_before(rest));
    words(text) == 1 && names_words(text) && !rest.is_empty() && (from_spreadsheet || is_set_apart)
}

/// Whether `text` heads a part of the list, as `Week 2` and `Nouns:` do.
pub fn is_heading(text: &str) -> bool {
    let is_numbered = || words(text) == 2 && has_numbered_part(text);
    text.ends_with(':') || (text.ends_with(|c: char| c.is_ascii_digit()) && is_numbered())
}

/// Whether `text` is a phrase such as `Spelling words` or `Animals week 3`.
pub fn names_a_list(text: &str) -> bool {
    let lower = text.to_lowercase();
    let is_named = lower.contains("word list") || terms(&lower).any(|term| is_in(LIST, term));
    has_numbered_part(text) || (is_named && is_capitalised(text) && words(text) > 1)
}

/// The words of `Week 1: cat, dog, fish`, or any other row unchanged.
pub fn without_list_name(row: &str) -> &str {
    let is_name = |name: &str| {
        name.len() <= 1000
            && first_split(name).is_none()
            && (names_a_list(name) || names_words(name))
    };
    let named =
        row.split_once(':').filter(|(name, words)| words.contains([',', ';']) && is_name(name));
    named.map_or(row, |(_, words)| words)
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
    let is_underlined = content(next).len() > 2 && content(next).chars().all(|c| "-=_".contains(c));
    if is_underlined || (is_over_marked_list && (is_capitalised(text) || words(text) > 1)) {
        return true;
    }
    let is_odd_one_out = items().all(|item| style(item) != style(text));
    match split {
        Some(split) if split.tail.matches([',', ';']).count() >= 2 => false,
        // The blanks of a worksheet, as in `Name: ____`.
        Some(split) if is_odd_one_out && split.tail.trim_start().starts_with("__") => true,
        Some(split) if is_odd_one_out => {
            let is_named_twice = is_capitalised(text) && is_capitalised(split.tail.trim_start());
            names_a_list(text) || (is_lower_case(rest) && (is_named_twice || has_gap_before(rest)))
        }
        Some(split) => has_numbered_part(split.head),
        None if text.ends_with(':') => !rest.iter().any(|row| has_colon_clue(row.text)),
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
    (rest_all_split && (rest.len() > 1 || is_over_one_line_list))
        || (is_lower_case(rest) && (has_gap_before(rest) || (is_long && is_over_single_words)))
        || (is_lower_case(rest) && with_clues * 4 >= rest.len() * 3)
        || (has_gap_before(rest) && is_long && is_over_single_words)
}

fn has_colon_clue(text: &str) -> bool {
    text.split_once(':').is_some_and(|(_, clue)| has_letter(clue))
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
    terms(&lower)
        .zip(terms(&lower).skip(1))
        .any(|(term, next)| is_in(NUMBERED, term) && next.starts_with(|c: char| c.is_ascii_digit()))
}

fn terms(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|term| !term.is_empty())
}

fn content<'a>(row: &Row<'a>) -> &'a str {
    row.text.trim_matches(is_padding)
}

pub(super) fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

pub(super) fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}
