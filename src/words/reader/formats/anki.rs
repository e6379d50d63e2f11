//! Anki's text export: `#key:value` lines, then CSV whose cells may hold HTML.

use quick_xml::escape::{resolve_predefined_entity, unescape_with};

use super::file::File;
use crate::words::reader::table::{Origin, Separator, Splitter, Table};

pub(super) fn open(text: &str) -> Option<File> {
    let top: Vec<_> =
        text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':')).collect();
    let value = |key| top.iter().find(|(own, _)| *own == key).map(|(_, value)| *value);
    let separator = value("separator").or(value("html").and(Some("tab")))?;
    let separator =
        Separator::from(if separator.eq_ignore_ascii_case("colon") { ":" } else { separator });
    // Such as `#deck column:2`. These columns are emptied, so that the others keep their numbers.
    let about_notes = top.iter().filter(|(key, _)| key.ends_with(" column"));
    let about_notes: Vec<usize> =
        about_notes.filter_map(|(_, at)| at.trim().parse().ok()).collect();
    let is_html = value("html") != Some("false");

    let source = Table { text: text.to_owned(), origin: Origin::Program, separator: None };
    let (mut table, mut splitter) = (Table::of_cells(Origin::Program), Splitter::new(&separator));
    let mut next_line = 1;
    for row in source.rows().skip(top.len()) {
        table.text.extend((next_line..row.line).map(|_| '\n'));
        next_line = row.line + 1;
        table.push(splitter.split(row.text).zip(1..).map(|(cell, column)| match cell {
            _ if about_notes.contains(&column) || row.text.starts_with("# ") => String::new(),
            _ if is_html => without_html(&without(cell, "[sound:", ']')),
            _ => without(cell, "[sound:", ']'),
        }));
    }
    Some(File::new("Anki export", table, Some(0)))
}

fn without_html(cell: &str) -> String {
    let spaced = ["<br", "<div", "</div", "<li", "<p"]
        .iter()
        .fold(cell.to_owned(), |cell, tag| cell.replace(tag, " <"));
    let text = without(&spaced, "<", '>');
    let entity = |name: &str| resolve_predefined_entity(name).or((name == "nbsp").then_some(" "));
    unescape_with(&text, entity).as_deref().unwrap_or(&text).to_owned()
}

/// `text` less everything from an `open` to its `close`.
fn without(text: &str, open: &str, close: char) -> String {
    let part = |part: &str| match part.find(open).filter(|_| part.ends_with(close)) {
        Some(at) => part[..at].to_owned(),
        None => part.to_owned(),
    };
    text.split_inclusive(close).map(part).collect()
}
