//! Decides from the first rows whatever the options and the file leave open.

use std::cmp::Reverse;

use super::cells::{Separator, Separator::*, Split, first_split};
use super::layout::{Columns, Layout, ListOptions};
use super::table::{Origin, Row, Table};
use super::{columns::Grid, doubt, header::Header, marker::Markers};
use super::{report::Doubt, report::doubt, title, vocabulary::*};

const SAMPLED_ROWS: usize = 1000;
const SAMPLED_BYTES_IN_ROW: usize = 2000;

/// The layout, and a doubt if it was a close call.
pub fn layout(table: &Table, options: &ListOptions, is_csv: bool) -> (Layout, Option<Doubt>) {
    let (origin, skip) = (table.origin, options.skip.or(table.declared.skip));
    let given = options.separator.as_ref().filter(|_| origin == Origin::Text);
    let mut known = given.or(table.declared.separator.as_ref());
    let mut chosen = options.columns.or(table.declared.columns);
    let (rows, skipped) = sample(table, skip.unwrap_or(0));

    let header = Header::find(&rows, known, skip.map(|_| skipped));
    let is_printed = header.is_none() && known.is_none() && is_printed(&rows[skipped..]);
    let (start, has_header) = match &header {
        Some(header) => (header.rows_above + 1, true),
        None if is_printed || skip.is_some() => (skipped, false),
        None => title::top(&rows, is_csv || origin == Origin::Sheet),
    };
    let (above, body) = rows.split_at(start);
    if is_printed {
        (known, chosen) = (Some(&Tab), chosen.or(Some(Columns { word: 0, clue: Some(1) })));
    }

    let is_exact = is_printed || origin == Origin::Program;
    let markers = if is_exact { Markers::None } else { Markers::of(body) };
    let is_item = |text: &&str| has_letter(text) && !title::is_heading(text.trim());
    let items = body.iter().map(|row| row.text).filter(is_item);
    let items: Vec<_> = items.map(title::without_list_name).collect();
    let (separator, rival) = match header.as_ref().map(|header| header.separator).or(known) {
        Some(separator) => (separator, None),
        None => likeliest(&items, markers),
    };

    let grid = Grid::new(&items, separator, markers);
    let (columns, width) = grid.columns(chosen, header.as_ref());
    let may_be_runs = chosen.is_none() && header.is_none() && !is_exact;
    let is_runs = may_be_runs && separator.delimiter().is_some() && grid.is_runs();
    let layout = Layout {
        separator: separator.clone(),
        takes_separator: origin == Origin::Text,
        skip: above.last().map_or(0, |row| row.line).max(skip.unwrap_or(0)),
        columns: (!is_runs).then_some(columns),
        column_count: grid.widest(),
        width,
        header: above.last().filter(|_| has_header).map(|row| row.text.to_owned()),
        markers,
        is_loose: given.is_none() && origin != Origin::Program,
    };
    let doubt = doubt::close_call(&layout, options, body, &grid).or(rival);
    (layout, doubt)
}

/// The last row down to line `skip`, if any, then those after it; and where those start.
fn sample(table: &Table, skip: u32) -> (Vec<Row<'_>>, usize) {
    let mut rows = table.rows().peekable();
    let skipped = std::iter::from_fn(|| rows.next_if(|row| row.line <= skip)).last();
    let sample = skipped.into_iter().chain(rows.take(SAMPLED_ROWS));
    let sample = sample.map(|row| Row { text: cut(row.text, SAMPLED_BYTES_IN_ROW), ..row });
    (sample.collect(), skipped.iter().len())
}

/// Whether it is the form of the built-in packs and of `arcade words`, which needs no guessing.
fn is_printed(rows: &[Row]) -> bool {
    let is_printed = |(word, clue): (&str, &str)| {
        let is_tidy = word == word.trim() && word == word.to_lowercase() && has_letter(word);
        let is_csv = word.ends_with([',', ';']) || first_split(word).is_some_and(|s| s.is_tight());
        is_tidy && !clue.contains('\t') && !is_csv
    };
    let markers = Markers::of(rows);
    rows.iter().all(|row| row.text.split_once('\t').is_some_and(is_printed))
        && !rows.iter().all(|row| markers.marks(row.text))
}

/// The separator of these rows, and a doubt if another fits most of them just as well.
fn likeliest(rows: &[&str], markers: Markers) -> (&'static Separator, Option<Doubt>) {
    let rows: Vec<_> = rows.iter().map(|row| markers.strip(row)).collect();
    let ranked = |own| Some((rank(own, &rows)?, own));
    let mut likely: Vec<_> = Separator::GUESSED.iter().filter_map(ranked).collect();
    likely.sort_by_key(|&(rank, _)| Reverse(rank));
    let [((fit, _), best), ref rest @ ..] = likely[..] else { return (&Nothing, None) };
    let rival = rest.iter().find(|((same, _), _)| *same == fit && fit[2] * 2 > rows.len());
    let remedy = rival.map(|(_, rival)| format!("try --separator '{rival}'"));
    (best, remedy.and_then(|remedy| doubt(&format!("it may not be split by {best}"), &remedy)))
}

/// How well it fits, and for ties how short its words are. `None` if it is unlikely.
fn rank(separator: &Separator, rows: &[&str]) -> Option<([usize; 3], Reverse<usize>)> {
    let splits = rows.iter().filter_map(|row| separator.split(row));
    let splits: Vec<_> = splits.filter(|split| !split.is_thousands()).collect();
    let count = |test: fn(&Split) -> bool| splits.iter().filter(|split| test(split)).count();
    let (all, filled, clues) = (splits.len(), count(|s| words(s.tail) > 0), count(|s| s.is_clue()));
    let wide_gaps = count(|s| s.tail.starts_with("  ") && words(s.tail) > 0);
    let is_likely = match separator {
        Spaces => wide_gaps * 2 >= rows.len(),
        Tab => clues * 2 >= filled,
        _ if all == rows.len() && (all > 1 || *separator == Comma) => true,
        _ => clues * 2 >= all || (all * 2 >= rows.len() && count(|s| words(s.head) == 1) * 2 > all),
    };
    // A clue may hold any punctuation, but the word before it seldom does.
    let leads = count(|s| first_split(s.head).is_none_or(|inner| !inner.is_clue()));
    let shortness = Reverse(splits.iter().map(|s| s.head.len()).sum());
    (is_likely && filled > 0).then_some(([leads, count(|s| s.is_tight()), all], shortness))
}
