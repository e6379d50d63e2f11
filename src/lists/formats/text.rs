//! Plain text and CSV: what splits the lines, and the cells that it gives.

use super::cells::{self, is_csv};
use crate::game::Language;
use crate::lists::reading::{Cause, Doubt};
use crate::lists::separator::{Separator, Separator::*};
use crate::lists::table::{Contents, rows, sample};
use crate::lists::{layout::ListLayout, names::label, shape::*};

/// These are markers only in a list that counts with them, unlike in `7 seas` or `E. coli`.
const COUNTERS: [[&str; 2]; 3] = [["1 ", "2 "], ["a. ", "b. "], ["i. ", "ii. "]];

pub fn open(text: &str, layout: &ListLayout, contents: &mut Contents) -> Result<(), Cause> {
    // Excel may name the separator in a first line such as `sep=;`.
    let declared = text.trim_start_matches('"').strip_prefix("sep=").and_then(|it| it.get(..1));
    let mut known = layout.separator.clone().or(declared.map(Separator::from));
    let mut rows = sample(rows(text));
    let are_marked = most(&rows, |row| is_marked(row.text));
    rows.retain(|row| Some(row.line) >= layout.skip && (!are_marked || is_marked(row.text)));
    let mut lines = Vec::from_iter(rows.iter().map(|row| unmarked(cut(row.text, 2000))));
    let has_clue = |line: &str| Separator::own_split(line).is_some();
    if let ([line], None) = (&lines[..], &known) {
        let parts = Vec::from_iter(line.split([',', ';']));
        let is_words = parts.len() != 2 && parts.iter().all(|it| words(it) < 3 && !has_clue(it));
        // Quizlet can put every card on one line.
        let are_cards = text.contains(';') && text.trim().split_terminator(';').all(has_clue);
        if are_cards || !is_words && line.matches('\t').count() != 1 {
            contents.doubts.push((0, Doubt::OneLine));
        }
        if are_cards {
            return open(&text.replace(';', "\n"), layout, contents);
        } else if words(line) > 8 && line.chars().all(|c| c == ' ' || c.is_alphabetic()) {
            known = Some(Space);
        }
    }
    // Headings say nothing of how the entries are split.
    lines.retain(|it| {
        !it.ends_with(':') && (label(it).is_none() || has_clue(it) || it.contains(','))
    });
    let is_quoted = |it: &char| text.contains(&format!("{it}\"")) && is_csv(text, *it);
    let quoted = ['\t', ';', ','].into_iter().find(is_quoted).map(|it| (*it.to_string()).into());
    let separator = known.clone().or(quoted).unwrap_or_else(|| Separator::likeliest(&lines));

    let is_pairs = lines.iter().all(|line| line.split('\t').filter(|it| words(it) > 0).count() < 3);
    let opens_a_line = |start: &&str| lines.iter().take(4).any(|line| line.starts_with(start));
    let is_counted = COUNTERS.iter().any(|first_two| first_two.iter().all(opens_a_line));
    let is_counter = |it: &str| it.parse::<u32>().is_ok() || it.len() < 6 && it.ends_with('.');
    let mut open_quote = None;
    cells::split(text, &separator, true, |line, mut cells| {
        if open_quote.is_none() && layout.separator.is_none() && has_open_quote(&cells) {
            open_quote = Some((line + 1, Doubt::OpenQuote));
        }
        if let Some((_, item)) =
            cells[0].split_once(' ').filter(|it| is_counted && is_counter(it.0))
        {
            contents.put(line, 0, "- ")?;
            cells[0] = item;
        }
        // Typists press Tab as often as it takes to line a clue up, and in any kind of list.
        let tabbed = cells.iter().flat_map(|it| it.split('\t')).filter(|it| words(it) > 0);
        let is_lined_up = if separator == Tab { is_pairs } else { cells.len() == 1 };
        match Vec::from_iter(tabbed.take(3))[..] {
            _ if line == 0 && declared.is_some() => cells.clear(),
            [word, clue] if known.is_none() && is_lined_up && has_letter(word) => {
                cells = vec![word, clue];
            }
            _ => {}
        }
        // Empty cells at the end cost nothing, but a typed line's last comma says that it goes on.
        for (at, cell) in cells.iter().enumerate() {
            if at < 2 || !cell.is_empty() || is_spaced(&cells) {
                contents.put(line, at, if is_failed_formula(cell) { "" } else { cell })?;
            }
        }
        Ok(())
    })?;
    contents.doubts.extend(open_quote);
    (contents.separator, contents.language) = (Some(separator), declared_language(text));
    Ok(())
}

/// A stray quote is never closed, or else another closes it some lines on.
fn has_open_quote(cells: &[&str]) -> bool {
    let quotes: usize = cells.iter().map(|cell| cell.matches('"').count()).sum();
    let is_long = |cell: &str| cell.lines().filter(|line| has_letter(line)).count() > 2;
    cells.iter().any(|cell| quotes % 2 == 1 && cell.starts_with('"') || is_long(cell))
}

/// Such as `#N/A`, `#NV` or `#WERT!`, as a spreadsheet in any language saves them.
fn is_failed_formula(cell: &str) -> bool {
    let is_error = cell.ends_with(['!', '?']) || cell.contains('/') || cell == "#NV";
    cell.starts_with('#') && is_error && !cell.contains(|c: char| c == ' ' || c.is_lowercase())
}

/// What a `# language: es` line near the top names.
pub fn declared_language(text: &str) -> Language {
    let squeezed = |line| cut(line, 100).trim_matches(is_padding).to_lowercase().replace(' ', "");
    let mut top = text.lines().take(40).map(squeezed);
    top.find_map(|line| line.strip_prefix("#language:")?.parse().ok()).unwrap_or_default()
}
