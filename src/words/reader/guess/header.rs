//! Recognises a header row by the names of its columns.

use std::ops::RangeInclusive;

use super::title::is_capitalised;
use crate::words::reader::names::*;
use crate::words::reader::table::{Row, Separator, Split, Splitter, is_padding, words};
use crate::words::reader::{marker::Markers, options::Columns};

pub(super) struct Header<'a> {
    /// Its place among the rows.
    pub at: usize,
    pub separator: &'a Separator,
    pub columns: Columns,
    pub width: usize,
    /// Whether it names both columns too plainly to be an entry.
    pub is_certain: bool,
    /// Whether it is not certain, and a row above it looks like an entry.
    pub follows_entry: bool,
}

/// The first header among the rows at `places`, with any of `separators`.
pub(super) fn find<'a>(
    rows: &[Row],
    places: RangeInclusive<usize>,
    separators: &'a [Separator],
) -> Option<Header<'a>> {
    let top = places.map_while(|at| Some((at, rows.get(at)?.text)));
    let top = top.filter(|(_, text)| !Markers::Evident.marks(text));
    top.flat_map(|row| separators.iter().map(move |own| (row, own))).find_map(
        |((at, text), separator)| {
            separator.split(text)?;
            let mut splitter = Splitter::new(separator);
            let cells: Vec<_> = splitter.split(text).collect();
            let columns = columns(&cells)?;
            let has = |list| cells.iter().any(|cell| is_in(list, &name(cell)));
            let is_certain = has(WORD) && has(CLUE);
            // `question,answer` can also be one more entry in a list of pairs.
            let pairs = || {
                rows[..at]
                    .iter()
                    .filter_map(|row| separator.split(row.text.trim_matches(is_padding)))
            };
            let is_word = |pair: Split| pair.head.trim().chars().all(char::is_alphabetic);
            let is_likely = is_capitalised(text) && names_words(cells[columns.word]);
            let follows_entry = !is_certain && pairs().any(|pair| pair.is_tight());
            let is_entry = (!is_certain && pairs().any(is_word)) || (follows_entry && !is_likely);
            let width = cells.len();
            (!is_entry).then_some(Header {
                at,
                separator,
                columns,
                width,
                is_certain,
                follows_entry,
            })
        },
    )
}

/// The word and clue columns that these cells name, if they are a header row.
fn columns(cells: &[&str]) -> Option<Columns> {
    // `Name: ____` is a blank to fill in.
    if cells.iter().any(|cell| cell.contains("__")) {
        return None;
    }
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
    let mut unnamed =
        filled().filter(|&at| ![word, clue].contains(&Some(at)) && !is_in(OTHER, &names[at]));
    let is_label = |at: usize| cells[at].trim() == "#" || is_in(OTHER, &names[at]);
    let names_more = |word| (0..cells.len()).any(|at| at != word && is_label(at));
    let (word, clue) = match (word, clue) {
        (Some(word), Some(clue)) => (word, Some(clue)),
        (None, Some(clue)) if is_in(CLUE, &names[clue]) => (unnamed.next()?, Some(clue)),
        (Some(word), None) => match unnamed.next() {
            None if names_words(cells[word]) && names_more(word) => (word, None),
            Some(at) if is_in(LIKE_CLUE, &names[at]) || is_in(LANGUAGE, &names[at]) => {
                (word, Some(at))
            }
            Some(at) if is_capitalised && is_in(WORD, &names[word]) && words(&names[at]) == 1 => {
                (word, Some(at))
            }
            _ => return None,
        },
        _ if unnamed.clone().all(|at| is_in(LANGUAGE, &names[at])) => {
            (unnamed.next()?, Some(unnamed.next()?))
        }
        _ => return None,
    };
    Some(Columns { word, clue })
}
