//! Which columns hold the words and the clues: by a header, by a layout, or by their looks.

use rustc_hash::FxHashSet;

use super::names::Name::{self, *};
use super::{layout::*, names::label, shape::*, table::Row};

/// What a cell says of the column below it.
fn name(cell: &str) -> Option<Name> {
    let cell = cell.trim();
    let is_code = cell.len() == 2 && cell.parse().is_ok_and(crate::game::Language::is_known);
    // As in `Example sentence`, but not the clue `has a meaning`.
    let is_title = is_capitalised(cell) && words(cell) <= 3 && !cell.starts_with("A ");
    let has = |sure: Name, like: Name| {
        like.is(cell) || is_title && (sure.is_in(cell) || like.is_in(cell))
    };
    match [Word, Clue, Group, Other, Language].into_iter().find(|kind| kind.is(cell)) {
        _ if cell.contains("__") || is_marked(cell) => None,
        None if cell == "#" => Some(Other),
        None if is_code && cell == cell.to_uppercase() => Some(Language),
        None if has(Clue, LikeClue) => Some(LikeClue),
        None if has(Word, LikeWord) => Some(LikeWord),
        found => found,
    }
}

/// The columns of the word and the clue, if these cells are a header.
pub fn named(cells: &[&str]) -> Option<Columns<usize>> {
    let filled = cells.iter().take(100).enumerate().filter(|(_, cell)| words(cell) > 0);
    let names = Vec::from_iter(filled.map(|(at, cell)| (at, name(cell))));
    // The first column with the first of these kinds that any has.
    let first = |kinds: &[Option<Name>], but| {
        let find = |kind: &Option<Name>| names.iter().find(|it| it.1 == *kind && Some(it.0) != but);
        Some(kinds.iter().find_map(find)?.0)
    };
    let has = |kinds: &[Name]| names.iter().any(|it| it.1.is_some_and(|it| kinds.contains(&it)));
    let word =
        first(&[Some(Word), Some(LikeWord), Some(Language)], None)
            .or(first(&[None], None).filter(|_| has(&[Clue])))?;
    let order = if has(&[Word, LikeWord]) { [LikeClue, Language] } else { [Language, LikeClue] };
    let clue = first(&[Some(Clue), Some(order[0]), Some(order[1]), None], Some(word));
    // `word,nature,gender` is a header, but `word, work, week` is a run of words.
    let is_run = is_spaced(cells) && !is_capitalised(cells[1]);
    let is_known = has(&[Other, Group, Language]) && most(&names, |it| it.1.is_some()) && !is_run;
    let looks_it = has(&[Word, Clue])
        && cells.iter().all(|it| !has_letter(it) || is_capitalised(it) && words(it) < 2);
    let names_both = has(&[Word, LikeWord]) && has(&[Clue, LikeClue]);
    (names.len() > 1 && (names_both || is_known || looks_it)).then_some(Columns { word, clue })
}

/// Whether a row names both columns too plainly to be an entry.
pub fn is_certain(row: &Row) -> bool {
    [Word, Clue].iter().all(|kind| row.content().split('\t').any(|cell| kind.is(cell)))
}

/// Where a layout's columns are under this header, or else the name that it lacks.
pub fn chosen(columns: &Columns, header: &[&str]) -> Result<Columns<usize>, String> {
    let place = |column: &Column| match column {
        Column::Index(at) => Ok(*at),
        Column::Header(name) => (header.iter())
            .position(|own| single_spaced(own).to_lowercase() == name.to_lowercase())
            .ok_or_else(|| name.clone()),
    };
    Ok(Columns { word: place(&columns.word)?, clue: columns.clue.as_ref().map(place).transpose()? })
}

/// The cells of a column that have a letter, without their markers.
pub fn column<'a>(body: &[Vec<&'a str>], at: usize) -> Vec<&'a str> {
    let cells = body.iter().filter_map(|row| row.get(at));
    cells.map(|it| unmarked(it)).filter(|it| has_letter(it)).collect()
}

/// Takes out what opens a row and names the rest of it, such as `Week 3` or `Spellings:`.
pub fn take_label<'a>(cells: &mut [&'a str]) -> Option<&'a str> {
    let is_prose = is_spaced(cells);
    let first = cells.iter_mut().find(|cell| !cell.is_empty()).filter(|it| is_capitalised(it))?;
    let split = first.split_once([':', '-', '–']).filter(|_| is_prose);
    let (name, rest) = split.unwrap_or((first, ""));
    (label(name).is_some() || split.is_some() && List.is_in(name)).then(|| *first = rest)?;
    Some(name)
}

/// The first column of text and the next, unless questions come first.
pub fn pair(body: &[Vec<&str>]) -> Columns<usize> {
    let counts = Vec::from_iter((0..30).map(|at| column(body, at).len()));
    let word = counts.iter().position(|own| counts.iter().all(|it| own * 3 >= *it)).unwrap_or(0);
    let clue = (word + 1..counts.len()).find(|&at| counts[at] > 0).unwrap_or(word + 1);
    let (first, second) = (column(body, word), column(body, clue));
    let is_lower_case = !most(&second, |it| is_capitalised(it));
    let asks = |it: &str| it.ends_with(['?', '.']) || is_lower_case && is_capitalised(it);
    let is_quiz = most(&first, |it| words(it) > 2 && asks(it)) && most(&second, |it| words(it) < 3);
    let (word, clue) = if is_quiz { (clue, word) } else { (word, clue) };
    Columns { word, clue: Some(clue) }
}

/// Whether every cell is a word of its own, as in `cat, dog, fish`. Two will do after a label.
pub fn are_runs(body: &[Vec<&str>], labels: usize) -> bool {
    let least = if labels * 2 > body.len() { 2 } else { 3 };
    let is_numbered = |cell: &&&str| cell.trim().starts_with(char::is_numeric) && is_marked(cell);
    let is_run = |row: &Vec<&str>| {
        let texts = Vec::from_iter(row.iter().map(|it| unmarked(it)).filter(|it| has_letter(it)));
        let Some(&[first, second, ..]) = texts.get(..least) else { return false };
        let is_short = body.len() == 1 && words(second) < 3 || words(second) <= words(first);
        let is_even = least < 3 || is_spaced(row) == is_spaced(&row[1..]);
        is_short && is_even && is_capitalised(second) <= is_capitalised(first)
    };
    // Topics and parts of speech repeat down their column, and words do not.
    let is_varied = |cells: Vec<&str>| FxHashSet::from_iter(&cells).len() * 4 >= cells.len() * 3;
    let Some((last, full)) = body.split_last() else { return false };
    // Typed lines that end in a comma go on in the next, however few words they have.
    let is_open = |row: &Vec<&str>| row.last().is_some_and(|it| words(it) == 0);
    let goes_on = |row: &Vec<&str>| is_spaced(row) && is_open(row) && words(row[1]) < 3;
    most(body, |row| row.iter().filter(is_numbered).count() > 1)
        || most(full, goes_on) && !is_open(last)
        || (most(body, is_run) || most(full, is_run))
            && (0..10).all(|at| is_varied(column(body, at)))
}
