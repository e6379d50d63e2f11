//! Anki's text export: `#key:value` lines, then CSV whose cells may hold HTML.

use quick_xml::escape::unescape;

use crate::words::reader::{cells::Splitter, separator::Separator, table::Origin, table::Table};

pub fn open(text: &str) -> Option<Table> {
    let top = text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':'));
    let value = |key| top.clone().find(|(own, _)| *own == key).map(|(_, value)| value);
    let name = value("separator").or(value("html").and(Some("tab")))?;
    let separator = Separator::from(if name.eq_ignore_ascii_case("colon") { ":" } else { name });
    // Such as `#deck column:2`. These columns are emptied, so that the others keep their numbers.
    let labels: Vec<_> = top.clone().filter(|(key, _)| key.ends_with(" column")).collect();
    let is_html = value("html") != Some("false");
    let mut table = Table::of_cells("Anki export", Origin::Program);
    let (mut splitter, mut line) = (Splitter::new(&separator), 1);
    let source = Table { text: text.to_owned(), origin: Origin::Program, ..Table::default() };
    for row in source.rows().filter(|row| !row.text.starts_with('#')) {
        (line..row.line).for_each(|_| table.push([]));
        line = row.line + 1;
        table.push(splitter.split(row.text).zip(1..).map(|(cell, column)| match cell {
            _ if labels.iter().any(|(_, at)| at.trim().parse() == Ok(column)) => String::new(),
            _ if is_html => without_html(&without(cell, "[sound:", ']')),
            _ => without(cell, "[sound:", ']'),
        }));
    }
    Some(table)
}

fn without_html(cell: &str) -> String {
    let spaced = cell.replace("<br", " <").replace("<div", " <").replace("<li", " <");
    let text = without(&spaced, "<", '>').replace("&nbsp;", " ");
    unescape(&text).as_deref().unwrap_or(&text).to_owned()
}

/// `text` less everything from an `open` to its `close`.
fn without(text: &str, open: &str, close: char) -> String {
    let end = |part: &str| part.find(open).filter(|_| part.ends_with(close)).unwrap_or(part.len());
    text.split_inclusive(close).map(|part| &part[..end(part)]).collect()
}
