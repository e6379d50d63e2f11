//! Recognises a header row by the names of its columns.

use super::separator::{Separator, Split};
use super::{cells::Splitter, layout::Columns, marker::Markers, table::Row, vocabulary::*};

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
        let mut pairs = above.iter().filter_map(|row| separator.split(row.content()));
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
    let mut unnamed =
        filled().filter(|&at| ![word, clue].contains(&Some(at)) && !is_in(OTHER, &names[at]));
    let is_label = |at: usize| cells[at].trim() == "#" || is_in(OTHER, &names[at]);
    let names_more = |word| (0..cells.len()).any(|at| at != word && is_label(at));
    let is_language = |at: usize| is_in(LANGUAGE, &names[at]);
    let is_clue = |word: usize, at: usize| {
        let is_partner = is_capitalised && is_in(WORD, &names[word]) && words(&names[at]) == 1;
        is_partner || is_in(LIKE_CLUE, &names[at]) || is_language(at)
    };
    let (word, clue) = match (word, clue, unnamed.clone().next()) {
        (Some(word), Some(clue), _) => (word, Some(clue)),
        (None, Some(clue), Some(word)) if is_in(CLUE, &names[clue]) => (word, Some(clue)),
        (Some(word), None, None) if names_words(cells[word]) && names_more(word) => (word, None),
        (Some(word), None, at) => (word, Some(at.filter(|&at| is_clue(word, at))?)),
        (.., Some(word)) if unnamed.clone().all(is_language) => (word, Some(unnamed.nth(1)?)),
        _ => return None,
    };
    Some(Columns { word, clue })
}
