//! Which separator a file uses.

use std::cmp::Reverse;

use crate::words::reader::table::{Separator, Split, first_split, words};

/// The likeliest separator of these rows, and another if it fits them as well.
pub(super) fn guess(rows: &[&str]) -> (&'static Separator, Option<&'static Separator>) {
    let likely = Separator::GUESSED.iter().filter_map(|own| Some((rank(own, rows)?, own)));
    let mut likely: Vec<_> = likely.collect();
    likely.sort_by_key(|&(rank, _)| Reverse(rank));
    match likely[..] {
        [] => (&Separator::None, None),
        [((fit, _), best), ((same, _), rival), ..] if fit == same && fit[2] * 2 > rows.len() => {
            (best, Some(rival))
        }
        [(_, best), ..] => (best, None),
    }
}

/// How well it fits, and for ties how short its words are. `None` if it is unlikely.
fn rank(separator: &Separator, rows: &[&str]) -> Option<([usize; 3], Reverse<usize>)> {
    let splits = rows.iter().filter_map(|row| separator.split(row));
    let splits: Vec<_> = splits.filter(|split| !split.is_thousands()).collect();
    let count = |test: fn(&Split) -> bool| splits.iter().filter(|split| test(split)).count();
    let (filled, clues) = (count(|s| !s.tail.trim().is_empty()), count(|s| s.is_clue()));
    let is_likely = match separator {
        Separator::Spaces => {
            count(|s| s.tail.starts_with("  ") && !s.tail.trim().is_empty()) * 2 >= rows.len()
        }
        Separator::Tab => clues * 2 >= filled,
        _ if splits.len() == rows.len() && (rows.len() > 1 || *separator == Separator::Comma) => {
            true
        }
        _ if clues * 2 >= splits.len() => true,
        _ => splits.len() * 2 >= rows.len() && count(|s| words(s.head) == 1) * 2 > splits.len(),
    };
    // A clue may hold any punctuation, but the word before it seldom does.
    let leads = count(|s| first_split(s.head).is_none_or(|inner| !inner.is_clue()));
    let shortness = Reverse(splits.iter().map(|s| s.head.len()).sum());
    (is_likely && filled > 0).then_some(([leads, count(|s| s.is_tight()), splits.len()], shortness))
}
