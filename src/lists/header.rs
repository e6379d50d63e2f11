//! The rows that name columns: `Word, Clue`, or `Week 1, Week 2`.

use super::{layout::Columns, marker, vocabulary::*};
use HeaderName::*;

/// What a cell says of the column below it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HeaderName {
    Word,
    LikeWord,
    Clue,
    LikeClue,
    Language,
    Other,
    Unknown,
    Blank,
}

impl HeaderName {
    pub fn of(cell: &str) -> Self {
        let name = name(cut(cell, 200));
        // As in `Example sentence`, but not the clue `has a meaning`.
        let longest = if is_capitalised(cell) { 3 } else { 2 };
        let is_short = words(&name) <= longest && !name.starts_with("a ");
        let mentions = |list| is_short && name.split(' ').any(|word| is_in(list, word));
        let is_like = |list| is_in(list, &name) || is_capitalised(cell) && mentions(list);
        match &*name {
            "" if cell.trim() == "#" => Other,
            "" => Blank,
            _ if cell.contains("__") || marker::marks(cell) => Unknown,
            name if is_in(WORD, name) => Word,
            name if is_in(CLUE, name) => Clue,
            name if is_in(OTHER, name) => Other,
            name if names_a_language(name) => Language,
            _ if mentions(CLUE) || is_like(LIKE_CLUE) => LikeClue,
            _ if mentions(WORD) || is_like(LIKE_WORD) => LikeWord,
            _ => Unknown,
        }
    }

    pub fn count(self, cells: &[&str]) -> usize {
        cells.iter().filter(|cell| Self::of(cell) == self).count()
    }
}

/// The columns of the word and the clue, if these cells are a header.
pub fn columns(cells: &[&str]) -> Option<Columns<usize>> {
    let names: Vec<_> = cells.iter().map(|cell| HeaderName::of(cell)).collect();
    let first = |wanted| names.iter().position(|&name| name == wanted);
    let (word, clue) = (first(Word).or(first(LikeWord)), first(Clue).or(first(LikeClue)));

    let filled: Vec<_> = names.iter().filter(|&&name| name != Blank).collect();
    // `word,nature,gender` is a header, but `word, work, week` is a run of words.
    let is_run = is_spaced(cells) && !is_capitalised(cells[1]);
    let has_partner = first(Other).or(first(Language)).is_some() && !is_run;
    let is_known = has_partner && most(&filled, |&&name| name != Unknown);
    let is_name = |cell: &&str| !has_letter(cell) || is_capitalised(cell) && words(&name(cell)) < 2;
    let looks_it = first(Word).or(first(Clue)).is_some() && cells.iter().all(is_name);
    let is_header = filled.len() > 1 && (word.and(clue).is_some() || is_known || looks_it);

    let word = word.or(first(Language)).or(first(Clue).and(first(Unknown)))?;
    let other = |wanted| (0..names.len()).find(|&at| at != word && names[at] == wanted);
    let translation = other(Language).filter(|_| names[word] == Language);
    let clue = first(Clue).or(translation).or(clue).or(other(Language)).or(other(Unknown));
    is_header.then_some(Columns { word, clue })
}

/// Whether these cells name both columns too plainly to be an entry.
pub fn is_certain(cells: &[&str]) -> bool {
    Word.count(cells) > 0 && Clue.count(cells) > 0
}

/// Whether these cells head groups that stand side by side, as `Year 3, Week 2` does not.
pub fn heads_groups(cells: &[&str]) -> bool {
    let mut kinds = cells.iter().filter_map(|cell| label(cell)).map(|(kind, _)| kind);
    cells.len() > 1 && kinds.next().is_some_and(|first| kinds.next() == Some(first))
}
