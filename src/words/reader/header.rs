//! Finds the row that names the columns.

use super::cells::{Separator, Split, Splitter};
use super::{layout::Columns, marker::Markers, table::Row, vocabulary::*};

const MAX_ROWS_ABOVE: usize = 8;

pub struct Header<'a> {
    pub separator: &'a Separator,
    pub rows_above: usize,
    pub columns: Columns,
    pub width: usize,
    /// Whether it names both columns too plainly to be an entry.
    pub is_certain: bool,
}

impl<'a> Header<'a> {
    /// With rows to `skip`, the header is the last of them, or an unmistakable one right after.
    pub fn find(rows: &[Row], known: Option<&'a Separator>, skip: Option<usize>) -> Option<Self> {
        let separators = known.map_or(Separator::GUESSED, std::slice::from_ref);
        let places = skip.map_or(MAX_ROWS_ABOVE + 1, |skip| skip * 2);
        rows.iter().enumerate().take(places).find_map(|(at, row)| {
            let header = separators.iter().find_map(|own| Self::of(row, &rows[..at], own))?;
            (skip != Some(at) || header.is_certain).then_some(header)
        })
    }

    /// `row` as a header, if it is one and not one more entry like those `above` it.
    pub fn of(row: &Row, above: &[Row], separator: &'a Separator) -> Option<Self> {
        // `Name: ____` is a blank to fill in.
        if row.text.contains("__") || Markers::Evident.marks(row.text) {
            return None;
        }
        let mut splitter = Splitter::new(separator);
        let cells: Vec<_> = splitter.split(row.text).collect();
        let columns = columns(&cells)?;
        let has = |list| cells.iter().any(|cell| is_in(list, &name(cell)));
        let is_certain = has(WORD) && has(CLUE);
        // `Term,Definition` stands out below `Class name,2B`, as `question,pregunta` does not.
        let stands_out = is_capitalised(row.text) && names_words(cells[columns.word]);
        let is_word = |text: &str| text.trim().chars().all(char::is_alphabetic);
        let is_entry = |pair: Split| is_word(pair.head) || (pair.is_tight() && !stands_out);
        let texts = above.iter().map(Row::content).filter(|text| has_letter(text));
        let follows_entry = texts.filter_map(|text| separator.split(text)).any(is_entry);
        let (rows_above, width) = (above.len(), cells.len());
        let header = Self { separator, rows_above, columns, width, is_certain };
        (is_certain || !follows_entry).then_some(header)
    }
}

/// The word and clue columns that these cells name. It takes two names to make a header.
fn columns(cells: &[&str]) -> Option<Columns> {
    let names: Vec<_> = cells.iter().map(|cell| name(cell)).collect();
    let filled = || (0..cells.len()).filter(|&at| !names[at].is_empty());
    let is = |list, at: usize| is_in(list, &names[at]);
    let exactly = |list| filled().find(|&at| is(list, at));
    // As in `Example sentence`.
    let labels = || filled().filter(|&at| words(&names[at]) <= 3 && !names[at].starts_with("a "));
    let mentions = |list, at: usize| names[at].split(' ').any(|word| is_in(list, word));
    let roughly = |list, taken| labels().find(|&at| Some(at) != taken && mentions(list, at));
    // `word,has a meaning` is an entry, so a loose name must be short or have a capital.
    let has_capitals = filled().all(|at| cells[at].trim().starts_with(char::is_uppercase));
    let word = exactly(WORD).or(exactly(LIKE_WORD));
    let clue = exactly(CLUE)
        .or(roughly(CLUE, word).filter(|&at| has_capitals || words(&names[at]) < 3))
        .or(roughly(LIKE_CLUE, word).filter(|&at| has_capitals || is(LIKE_CLUE, at)));
    let word = word.or(roughly(WORD, clue)).or(roughly(LIKE_WORD, clue));
    let is_free = |&at: &usize| ![word, clue].contains(&Some(at)) && !is(OTHER, at);
    let free: Vec<_> = filled().filter(is_free).collect();
    let has_other = exactly(OTHER).is_some() || cells.iter().any(|cell| cell.trim() == "#");
    let is_partner = |word, at: usize| has_capitals && is(WORD, word) && words(&names[at]) == 1;
    let (word, clue) = match (word, clue, &free[..]) {
        (Some(word), Some(clue), _) => (word, Some(clue)),
        (None, Some(clue), &[word, ..]) if is(CLUE, clue) => (word, Some(clue)),
        (Some(word), None, []) if names_words(cells[word]) && has_other => (word, None),
        (Some(word), _, &[at, ..]) if is_partner(word, at) || is(LANGUAGE, at) => (word, Some(at)),
        (None, _, &[a, b, ..]) if free.iter().all(|&at| is(LANGUAGE, at)) => (a, Some(b)),
        _ => return None,
    };
    Some(Columns { word, clue })
}
