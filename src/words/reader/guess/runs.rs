//! Tells runs of words, such as `cat, dog, fish`, from rows of a word and its clue.

use std::collections::HashSet;

use super::title::{has_letter, is_capitalised};
use crate::words::reader::marker::{Markers, is_numbered};
use crate::words::reader::table::{Separator, words};

/// Whether every cell of `table` is a word of its own.
pub(super) fn are_runs(table: &[Vec<String>], separator: &Separator, markers: Markers) -> bool {
    // A numbered list may be set in columns side by side.
    let is_side_by_side = |row: &&Vec<String>| {
        row.iter().filter(|cell| is_numbered(cell) && has_letter(cell)).count() > 1
    };
    if table.iter().filter(is_side_by_side).count() * 2 > table.len() {
        return true;
    }
    let rows: Vec<Vec<&str>> = table
        .iter()
        .map(|row| row.iter().map(|cell| markers.strip(cell)))
        .map(|cells| cells.filter(|cell| has_letter(cell)).collect())
        .collect();
    match rows.as_slice() {
        [] => false,
        [row] => is_lone_run(row, separator),
        [..] if rows.iter().filter(|row| starts_with_clue(row)).count() * 2 > rows.len() => false,
        [full @ .., _last] => is_wrapped(table) || are_long_and_varied(full, &rows),
    }
}

fn is_lone_run(row: &[&str], separator: &Separator) -> bool {
    match row {
        [] | [_] => false,
        [word, clue] => *separator != Separator::Tab && words(clue) <= words(word),
        [_, second, rest @ ..] => {
            rest.len() > 2 || words(second) < 3 || rest.iter().all(|cell| words(cell) == 1)
        }
    }
}

/// Whether the second cell is longer than the first, or alone opens with a capital.
fn starts_with_clue(row: &[&str]) -> bool {
    matches!(row, [word, clue, ..]
        if words(clue) > words(word) || (is_capitalised(clue) && !is_capitalised(word)))
}

/// Whether it is one typed run, with a separator left hanging at each line break.
fn is_wrapped(table: &[Vec<String>]) -> bool {
    let hangs = |row: &Vec<String>| row.last().is_some_and(|cell| cell.trim().is_empty());
    let is_typed = |row: &Vec<String>| row.len() > 2 && row[1].starts_with(' ');
    table.split_last().is_some_and(|(last, full)| {
        !hangs(last) && full.iter().all(|row| hangs(row) && is_typed(row))
    })
}

/// Whether most `full` rows have three short cells or more, and no column of levels or topics.
fn are_long_and_varied(full: &[Vec<&str>], rows: &[Vec<&str>]) -> bool {
    let thirds: Vec<_> = rows.iter().filter_map(|row| row.get(2)).collect();
    let cells = || rows.iter().flatten();
    let is_run = |row: &&Vec<&str>| {
        // In `cat,small, furry` the spacing changes where the clue's own commas begin.
        row.len() > 2 && (row[1].starts_with(' ') || !row[2].starts_with(' '))
    };
    full.iter().filter(is_run).count() * 3 >= full.len() * 2
        && cells().filter(|cell| words(cell) > 2).count() * 10 <= cells().count()
        && thirds.iter().collect::<HashSet<_>>().len() * 4 > thirds.len() * 3
}
