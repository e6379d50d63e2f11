//! Plain text and CSV: what splits the lines, and the cells that it gives.

use crate::game::Language;
use crate::lists::reading::{Cause, Doubt, MAX_CELLS};
use crate::lists::separator::{Separator, Separator::*};
use crate::lists::table::{Contents, sample};
use crate::lists::{layout::ListLayout, names::label, shape::*};

pub fn open(text: &str, layout: &ListLayout, contents: &mut Contents) -> Result<(), Cause> {
    // Excel may name the separator in a first line such as `sep=;`.
    let declared = text.trim_start_matches('"').strip_prefix("sep=").and_then(|it| it.get(..1));
    let mut known = layout.separator.clone().or(declared.map(Separator::from));
    let mut rows = sample(text);
    let are_marked = most(&rows, |row| is_marked(row.text));
    rows.retain(|row| Some(row.line) >= layout.skip && (!are_marked || is_marked(row.text)));
    let mut lines = Vec::from_iter(rows.iter().map(|row| unmarked(cut(row.text, 2000))));
    if let ([line], None) = (&lines[..], &known) {
        let has_clue = |part: &str| Separator::own_split(part).is_some();
        let is_words = line.split([',', ';']).all(|it| words(it) < 3 && !has_clue(it));
        // Quizlet can put every card on one line.
        let are_cards = text.contains(';') && text.trim().split_terminator(';').all(has_clue);
        let is_pair = line.matches('\t').count() == 1;
        if are_cards || !is_pair && (!is_words || line.matches(',').count() == 1) {
            contents.doubts.push(Doubt::OneLine);
        }
        if are_cards {
            return open(&text.replace(';', "\n"), layout, contents);
        } else if words(line) > 8 && line.chars().all(|c| c == ' ' || c.is_alphabetic()) {
            known = Some(Space);
        }
    }
    lines.retain(|it| {
        !it.ends_with(':')
            && (label(it).is_none() || Separator::own_split(it).is_some() || it.contains(','))
    });
    let is_quoted = |it: &char| text.contains(&format!("{it}\"")) && is_csv(text, *it);
    let quoted =
        ['\t', ';', ','].into_iter().find(is_quoted).map(|it| Separator::from(&*it.to_string()));
    let separator = known.clone().or(quoted).unwrap_or_else(|| Separator::likeliest(&lines));
    let is_pairs = lines.iter().all(|line| line.split('\t').filter(|it| words(it) > 0).count() < 3);
    let is_counted = |one, two| {
        [one, two].iter().all(|it: &&str| lines.iter().take(4).any(|line| line.starts_with(it)))
    };
    let is_counted =
        is_counted("1 ", "2 ") || is_counted("a. ", "b. ") || is_counted("i. ", "ii. ");
    split(text, &separator, |line, mut cells| {
        let is_counter = |it: &str| it.parse::<u32>().is_ok() || it.len() < 6 && it.ends_with('.');
        if is_counted
            && let Some((_, item)) = cells[0].split_once(' ').filter(|it| is_counter(it.0))
        {
            contents.put(line, 0, "- ")?;
            cells[0] = item;
        }
        // Typists press Tab as often as it takes to line a clue up, and in any kind of list.
        let tabbed =
            Vec::from_iter(cells.iter().flat_map(|it| it.split('\t')).filter(|it| words(it) > 0));
        if known.is_none()
            && tabbed.len() == 2
            && has_letter(tabbed[0])
            && if separator == Tab { is_pairs } else { cells.len() == 1 }
        {
            cells = tabbed;
        }
        let filled = cells
            .iter()
            .enumerate()
            .filter(|it| (it.0 < 2 || !it.1.is_empty()) && (line > 0 || declared.is_none()));
        filled.into_iter().try_for_each(|(at, cell)| {
            contents.put(line, at, if is_failed_formula(cell) { "" } else { cell })
        })
    })?;
    (contents.separator, contents.language) = (Some(separator), declared_language(text));
    Ok(())
}

/// Hands over the cells of each row, with its line counted from 0.
pub fn split(
    text: &str,
    separator: &Separator,
    mut take: impl FnMut(u32, Vec<&str>) -> Result<(), Cause>,
) -> Result<(), Cause> {
    let delimiter = if let [only] = separator.marks()[..] { only } else { "" };
    if !delimiter.is_empty() && text.matches(delimiter).count() > 4 * MAX_CELLS {
        return Err(Cause::TooLarge);
    }
    if let &[byte] = delimiter.as_bytes()
        && is_csv(text, byte.into())
    {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(byte)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        return reader.records().flatten().try_for_each(|record| {
            // A record's position is that of the blank lines before it.
            let (line, at) = record.position().map_or((1, 0), |it| (it.line(), it.byte() as usize));
            let blank = text.bytes().skip(at).take_while(|&byte| byte == b'\n').count();
            take(line as u32 - 1 + blank as u32, record.iter().collect())
        });
    }
    text.lines().zip(0..).filter(|it| !it.0.is_empty()).try_for_each(|(row, line)| {
        // A marker such as `1 - ` is not where the line is split.
        let marker = if *separator == Tab { 0 } else { row.len() - unmarked(row).len() };
        take(
            line,
            match separator.split(&row[marker..]) {
                None if row.starts_with('|') => row.split('|').collect(),
                None => vec![row],
                Some([head, tail]) if delimiter.is_empty() => {
                    vec![row[..marker + head.len()].trim_end(), tail]
                }
                Some(_) if *separator == Space => row.split_whitespace().collect(),
                Some([head, tail]) => [&row[..marker + head.len()]]
                    .into_iter()
                    .chain(tail.split(delimiter).map(|it| {
                        if it.len() > 1 && it.starts_with('"') && it.ends_with('"') {
                            unquoted(it)
                        } else {
                            it
                        }
                    }))
                    .collect(),
            },
        )
    })
}

/// Whether the text has quotes, and each pair encloses a whole cell. Typed quotes are only text.
fn is_csv(text: &str, delimiter: char) -> bool {
    let edges = [delimiter, '\n'];
    let (count, mut outside) = (text.matches('"').count(), text.split('"').step_by(2).enumerate());
    let is_between = |(at, part): (usize, &str)| {
        part.is_empty()
            || (at == 0 || part.starts_with(edges)) && (at == count / 2 || part.ends_with(edges))
    };
    count > 0 && count % 2 == 0 && outside.all(is_between)
}

/// Such as `#N/A`, `#NV` or `#WERT!`, as a spreadsheet in any language saves them.
fn is_failed_formula(cell: &str) -> bool {
    let is_error = cell.ends_with(['!', '?']) || cell.contains('/') || cell == "#NV";
    cell.starts_with('#') && is_error && !cell.contains(|c: char| c == ' ' || c.is_lowercase())
}

/// What a `# language: es` line near the top names.
pub fn declared_language(text: &str) -> Language {
    let top = text
        .lines()
        .take(40)
        .map(|line| cut(line, 100).trim_matches(is_padding).to_lowercase().replace(' ', ""));
    top.filter_map(|line| line.strip_prefix("#language:")?.parse().ok()).next().unwrap_or_default()
}
