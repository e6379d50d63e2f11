//! The rows that name columns: `Word, Clue`, or `Week 1, Week 2`.

use super::{marker::Markers, vocabulary::*};

#[derive(Clone, Copy)]
pub struct Header {
    pub word: usize,
    pub clue: Option<usize>,
    pub width: usize,
    /// Whether it says which column has the words, as `English, French` does not.
    pub names_word: bool,
    /// Whether it names both columns too plainly to be an entry.
    pub is_certain: bool,
}

impl Header {
    /// It takes two names to make a header.
    pub fn of(cells: &[&str]) -> Option<Self> {
        // `Name: ____` is a blank to fill in.
        if cells.iter().any(|cell| cell.contains("__")) || Markers::Evident.marks(cells.first()?) {
            return None;
        }
        let names: Vec<_> = cells.iter().map(|cell| name(cell)).collect();
        let filled = || (0..cells.len()).filter(|&at| !names[at].is_empty());
        let is = |list, at: usize| is_in(list, &names[at]);
        let exactly = |list| filled().find(|&at| is(list, at));
        // As in `Example sentence`.
        let short =
            || filled().filter(|&at| words(&names[at]) <= 3 && !names[at].starts_with("a "));
        let mentions = |list, at: usize| names[at].split(' ').any(|word| is_in(list, word));
        let roughly = |list, taken| short().find(|&at| Some(at) != taken && mentions(list, at));
        // `word,has a meaning` is an entry, so a loose name must be short or have a capital.
        let has_capitals = filled().all(|at| cells[at].trim().starts_with(char::is_uppercase));
        let word = exactly(WORD).or(exactly(LIKE_WORD));
        let clue = exactly(CLUE)
            .or(roughly(CLUE, word).filter(|&at| has_capitals || words(&names[at]) < 3))
            .or(roughly(LIKE_CLUE, word).filter(|&at| has_capitals || is(LIKE_CLUE, at)));
        let word = word.or(roughly(WORD, clue)).or(roughly(LIKE_WORD, clue));
        let is_free = |&at: &usize| ![word, clue].contains(&Some(at)) && !is(OTHER, at);
        let free: Vec<_> = filled().filter(is_free).collect();
        let languages: Vec<_> = filled().filter(|&at| names_a_language(&names[at])).collect();
        let has_other = exactly(OTHER).is_some() || cells.iter().any(|cell| cell.trim() == "#");
        // `word,nature,gender` is a header, but `word, work, week` is a run of words.
        let is_spaced = cells.len() > 1 && cells[1].starts_with(' ');
        let is_table = exactly(GRAMMAR).is_some() || has_other && !is_spaced;
        let is_partner = |word, at: usize| {
            is(WORD, word) && (is_table || has_capitals && words(&names[at]) == 1)
        };
        let names_word = word.is_some();
        let (word, clue) = match (word, clue, &free[..], &languages[..]) {
            (Some(word), Some(clue), ..) => (word, Some(clue)),
            (None, Some(clue), &[word, ..], _) if is(CLUE, clue) => (word, Some(clue)),
            (Some(word), None, [], _) if names_words(cells[word]) && has_other => (word, None),
            (Some(word), _, &[at, ..], _) if is_partner(word, at) || languages.contains(&at) => {
                (word, Some(at))
            }
            (None, .., &[a, b, ..]) if has_other || free == languages => (a, Some(b)),
            _ => return None,
        };
        let is_certain = exactly(WORD).is_some() && exactly(CLUE).is_some();
        Some(Self { word, clue, width: cells.len(), names_word, is_certain })
    }
}

/// The places of the cells that are labels, such as `Week 1`.
pub fn labels(cells: &[&str]) -> Vec<usize> {
    (0..cells.len()).filter(|&at| label(cells[at]).is_some()).collect()
}

/// Whether these cells head groups that stand side by side, as `Year 3, Week 2` does not.
pub fn heads_groups(cells: &[&str]) -> bool {
    let mut kinds = cells.iter().filter_map(|cell| label(cell)).map(|(kind, _)| kind);
    cells.len() > 1 && kinds.next().is_some_and(|first| kinds.next() == Some(first))
}
