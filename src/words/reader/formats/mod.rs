//! Opens any file as a table, with what it declares. The formats that are lines of text are here.

mod json;
mod kvtml;
mod workbook;

use super::{cells::Separator, cells::Splitter, table::Origin, table::Table};
use super::{layout::ListOptions, report::Cause};

pub fn open(bytes: Vec<u8>, extension: &str, options: &ListOptions) -> Result<Table, Cause> {
    match bytes.first_chunk() {
        Some(b"PK\x03\x04" | b"\xd0\xcf\x11\xe0") => return workbook::open(&bytes),
        Some(b"%PDF") => return Err(Cause::Document("a PDF document")),
        _ => {}
    }
    let plain = super::text::decode(&bytes, options)?;
    let text = &plain.text;
    // A chat or an editor may leave a code fence or a comment around a format.
    let top = text.split_inclusive('\n').take_while(|line| line.starts_with(['`', '/', '\n']));
    let inner = text[top.map(str::len).sum()..].trim_start().trim_end_matches(['`', '\n']);
    let start: String = inner.chars().filter(|&c| c != ' ').take(9).collect();
    let starts_like = |starts: &[&str]| starts.iter().any(|own| start.starts_with(own));
    let table = if starts_like(&["{\\rtf"]) {
        return Err(Cause::Document("a rich text (RTF) document"));
    } else if starts_like(&["<!DOCTYPE", "<!doctype", "<html", "<HTML", "<?xml", "<kvtml"]) {
        inner.find("<kvtml").ok_or(Cause::Document("an HTML or XML document"))?;
        kvtml::open(inner).map_err(|error| Cause::Damaged("KVTML", error.to_string()))?
    } else if starts_like(&["{\"", "{\n", "{\t", "[\"", "[{", "[\n", "[\t", "[[\"", "[]", "{}"]) {
        json::open(inner).map_err(|error| Cause::Damaged("JSON", error.to_string()))?
    } else if let Some(table) = if extension == "dic" { hunspell(inner) } else { anki(inner) } {
        table
    } else {
        return Ok(with_named_separator(plain));
    };
    Ok(Table { doubt: table.doubt.or(plain.doubt), ..table })
}

/// Excel's `sep=;` line becomes a comment, so that the other lines keep their numbers.
fn with_named_separator(mut table: Table) -> Table {
    let first = table.rows().next().map_or("", |row| row.text).to_owned();
    let start = first.trim_start_matches([' ', '"']).to_lowercase();
    let named = start.strip_prefix("sep=").and_then(|rest| rest.get(..1)).map(Separator::from);
    table.declared.separator = named.filter(|named| Separator::OF_CSV.contains(named));
    if table.declared.separator.is_some() {
        table.text = table.text.replacen(&first, "#", 1);
    }
    table
}

/// A count of the words, then `word/FLAGS po:noun` on each line.
fn hunspell(text: &str) -> Option<Table> {
    text.split(['\n', '#']).next()?.trim().parse::<u32>().ok()?;
    let mut table = Table::of_cells("Hunspell dictionary", Origin::Program);
    table.text.push('\n');
    for line in text.lines().skip(1) {
        let is_end = |&(at, mark): &(usize, &str)| match mark {
            " " => at == 0 || line[at..].chars().nth(3) == Some(':'),
            _ => !line[..at].ends_with('\\'),
        };
        let end = line.match_indices(['/', ' ', '\t', '#']).find(is_end);
        table.push([line[..end.map_or(line.len(), |(at, _)| at)].replace("\\/", "/")]);
    }
    Some(table)
}

/// Anki's export: `#key:value` lines, then CSV whose cells may hold HTML.
fn anki(text: &str) -> Option<Table> {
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
    quick_xml::escape::unescape(&text).as_deref().unwrap_or(&text).to_owned()
}

/// `text` less everything from an `open` to its `close`.
fn without(text: &str, open: &str, close: char) -> String {
    let end = |part: &str| part.find(open).filter(|_| part.ends_with(close)).unwrap_or(part.len());
    text.split_inclusive(close).map(|part| &part[..end(part)]).collect()
}
