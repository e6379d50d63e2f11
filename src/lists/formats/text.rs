//! Plain text and CSV: what splits the lines, and the cells that it gives.

use super::cells::{self, Splitter};
use crate::lists::separator::{Separator, Separator::*, clue_split};
use crate::lists::table::{Contents, Table, rows, sample};
use crate::lists::{layout::ListLayout, marker, title, vocabulary::*};

pub fn open(text: &str, layout: &ListLayout) -> Contents {
    let declared = excel_separator(text);
    let lines = rows(text).filter(|row| Some(row.line) >= layout.skip && !is_comment(row.text));
    let lines: Vec<_> = sample(lines).iter().map(|row| row.text.trim_start()).collect();
    let is_counted = marker::are_counted(&lines);
    let parted = |line| match marker::counter(line)
        .filter(|_| is_counted && marker::after_number(line).is_none())
    {
        Some((_, item)) => ("- ", item),
        None => prefix(line),
    };
    let mut items: Vec<_> = lines.iter().map(|line| parted(line).1).collect();
    let is_title = |it: &str| title::is_heading(it) || title::names_a_list(it) || it.contains("__");
    items.retain(|item| has_letter(item) && (clue_split(item).is_some() || !is_title(item)));
    let known = layout.separator.as_ref().or(declared.as_ref());
    let separator = known.unwrap_or_else(|| Separator::likeliest(&items));
    let filled = |line: &str| line.split('\t').filter(|cell| words(cell) > 0).count();
    let is_pairs = lines.iter().all(|line| filled(line) <= 2);

    let (mut table, mut splitter) = (Table::default(), Splitter::new(separator));
    for (line, row) in cells::rows(text, separator).skip(declared.iter().len()) {
        if known.is_none() && row.chars().all(char::is_alphabetic) || is_comment(row) {
            table.put(line, 0, row);
            continue;
        }
        // With tabs, a marker may have a column of its own.
        let has_column = *separator == Tab && !has_letter(row.split('\t').next().unwrap_or(""));
        let (prefix, item) = if has_column { ("", row) } else { parted(row) };
        table.put(line, 0, prefix);
        // Typists press Tab as often as it takes to line a clue up, and in any kind of list.
        let is_tabbed = if *separator == Tab { is_pairs } else { separator.split(item).is_none() };
        let is_quoted = item.starts_with('"') || item.contains("\t\"");
        let cells = match known.is_none() && is_tabbed && filled(item) == 2 && !is_quoted {
            true => Box::new(item.split('\t').filter(|cell| words(cell) > 0)),
            false => splitter.split(item),
        };
        for (cell, column) in cells.zip(usize::from(title::names_its_row(prefix))..) {
            table.put(line, column, if is_in(FAILED_FORMULAS, cell) { "" } else { cell });
        }
    }
    let (separator, language) = (Some(separator.clone()), declared_language(text));
    Contents { tables: vec![table], separator, language, ..Contents::default() }
}

/// Parts a line from its marker, or from the name that opens it in `Week 1: cat, dog, fish`.
fn prefix(line: &str) -> (&str, &str) {
    let name = cut(line, 100).split_inclusive([':', '-', '–', ',', ';']).next().unwrap_or("");
    let opens_run = name.ends_with([':', '-', '–']) && line.contains([',', ';']);
    let is_named = opens_run && title::names_its_row(name);
    line.split_at(if is_named { name.len() } else { line.len() - marker::strip(line).len() })
}

/// What Excel's `sep=;` line names.
fn excel_separator(text: &str) -> Option<Separator> {
    let start = cut(text, 100).trim_start_matches([' ', '"']).to_lowercase();
    let named = start.strip_prefix("sep=")?.get(..1)?;
    ",;|\t".contains(named).then(|| Separator::from(named))
}
