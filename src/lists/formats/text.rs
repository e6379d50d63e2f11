//! Plain text and CSV: where the entries start, and what splits them.

use super::cells::{self, Splitter};
use crate::lists::row::{Row, sample};
use crate::lists::separator::{Separator, Separator::*, first_split};
use crate::lists::table::{Contents, Table, declared_language};
use crate::lists::{header::Header, layout::Layout, marker::Markers, title, vocabulary::*};

const MAX_ROWS_ABOVE_HEADER: usize = 8;

pub fn open(text: &str, layout: &Layout, is_csv: bool) -> Contents {
    let declared = cells::rows(text).next().and_then(excel_separator);
    let rows = || cells::rows(text).skip(declared.iter().len());
    let known = layout.separator.as_ref().or(declared.as_ref());
    let top = Top::of(rows(), known, layout.skip, is_csv);
    let items = top.body.iter().filter(|row| has_letter(row.text));
    let items = items.map(|row| named_run(row.text).map_or(row.text, |(_, words)| words));
    let is_heading = |item: &str| title::is_heading(item) && first_split(item).is_none();
    let items = items.filter(|item| !is_heading(item)).map(|item| top.markers.strip(item));
    let separator = top.separator.unwrap_or_else(|| Separator::likeliest(&Vec::from_iter(items)));

    let mut table = Table { skip: top.skip, markers: top.markers, ..Table::default() };
    let (mut splitter, mut tabs) = (Splitter::new(separator), Splitter::new(&Tab));
    let is_loose = layout.separator.is_none();
    for row in rows() {
        let at = row.line - 1;
        if row.text.chars().all(char::is_alphabetic) && is_loose || row.is_comment() {
            table.put(at, 0, row.text);
            continue;
        }
        let run = named_run(row.text).filter(|_| matches!(separator, Comma | Semicolon));
        // With tabs, a marker may have a column of its own.
        let mut item = if *separator == Tab { row.text } else { top.markers.strip(row.text) };
        let marker = &row.text[..row.text.len() - item.len()];
        // The letter o is a bullet only before a tab, which no cell can hold.
        table.put(at, 0, if marker.trim() == "o" { "- " } else { marker });
        if let Some((name, words)) = run.filter(|_| marker.is_empty()) {
            table.put(at, 0, &format!("{}:", name.trim()));
            item = words;
        }
        let is_tabbed = item.contains('\t') && separator.split(item).is_none();
        let is_tabbed = is_tabbed && is_loose && Tab.split(item).is_some_and(|it| it.is_clue());
        let cells = if is_tabbed { tabs.split(item) } else { splitter.split(item) };
        let first = usize::from(run.is_some() && marker.is_empty());
        for (cell, column) in cells.zip(first..) {
            table.put(at, column, if is_in(FAILED_FORMULAS, cell) { "" } else { cell });
        }
    }
    let (separator, language) = (Some(separator.clone()), declared_language(text));
    Contents { tables: vec![table], separator, is_loose, language, ..Contents::default() }
}

/// What the first rows of a text or a sheet show.
pub struct Top<'a> {
    /// The last line of the titles and the header.
    pub skip: u32,
    pub markers: Markers,
    separator: Option<&'a Separator>,
    body: Vec<Row<'a>>,
}

impl<'a> Top<'a> {
    /// With lines to `skip`, a header is the last of them, or an unmistakable one right after.
    pub fn of(
        rows: impl Iterator<Item = Row<'a>>,
        known: Option<&'a Separator>,
        skip: Option<u32>,
        from_spreadsheet: bool,
    ) -> Self {
        let mut rows = rows.filter(|row| !row.is_comment()).peekable();
        let last = std::iter::from_fn(|| rows.next_if(|row| Some(row.line) <= skip)).last();
        let (mut body, skipped) = (sample(last.into_iter().chain(rows)), last.iter().len());
        let separators = known.map_or(Separator::GUESSED, std::slice::from_ref);
        let places = skip.map_or(MAX_ROWS_ABOVE_HEADER + 1, |_| skipped * 2).min(body.len());
        let header = (0..places).find_map(|at| {
            let is_sure = |header: Header| header.is_certain || skip.is_none() || at == 0;
            let fits = |own: &&Separator| header(&body[..=at], own).is_some_and(is_sure);
            Some((at + 1, separators.iter().find(fits)?))
        });
        let is_printed = header.is_none() && known.is_none() && is_printed(&body[skipped..]);
        let start = match header {
            Some((start, _)) => start,
            None if is_printed || skip.is_some() => skipped,
            None => title::count(&body, from_spreadsheet),
        };
        let last_above = body.drain(..start).next_back();
        Self {
            skip: last_above.map(|row| row.line).max(skip).unwrap_or(0),
            markers: if is_printed { Markers::None } else { Markers::of(&body) },
            separator: header.map(|(_, own)| own).or(known).or(is_printed.then_some(&Tab)),
            body,
        }
    }
}

/// The last of `rows` as a header, unless it is one more entry like those above it.
fn header(rows: &[Row], separator: &Separator) -> Option<Header> {
    let ((row, above), mut splitter) = (rows.split_last()?, Splitter::new(separator));
    let cells: Vec<_> = splitter.split(row.text).collect();
    let header = Header::of(&cells).filter(|_| !Markers::Evident.marks(row.text))?;
    // `Term,Definition` stands out below `Class name,2B`, as `question,pregunta` does not.
    let stands_out = is_capitalised(row.text) && names_words(cells[header.word]);
    let texts = above.iter().map(Row::content).filter(|text| has_letter(text));
    let follows_entry = texts.filter_map(|text| separator.split(text)).any(|pair| {
        pair.head.trim().chars().all(char::is_alphabetic) || (pair.is_tight() && !stands_out)
    });
    (header.is_certain || !follows_entry).then_some(header)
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

/// The name and the words of `Week 1: cat, dog, fish`.
fn named_run(row: &str) -> Option<(&str, &str)> {
    let start = Some(cut(row, 1000)).filter(|it| it.contains([':', '-', '–']))?;
    let split = first_split(start).filter(|it| it.tail.contains([',', ';']))?;
    let is_run = match split.separator {
        Colon => title::names_its_row(&[split.head, ":"].concat()),
        other => *other == Dash && label(split.head).is_some(),
    };
    is_run.then(|| (split.head, &row[start.len() - split.tail.len()..]))
}

/// What Excel's `sep=;` line names.
fn excel_separator(row: Row) -> Option<Separator> {
    let start = cut(row.text, 100).trim_start_matches([' ', '"']).to_lowercase();
    let named = Separator::from(start.strip_prefix("sep=")?.get(..1)?);
    Separator::OF_CSV.contains(&named).then_some(named)
}
