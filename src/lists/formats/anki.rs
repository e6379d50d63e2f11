//! Anki's export: `#key:value` lines, then CSV whose cells may hold HTML, sounds and clozes.

use super::cells::{self, Splitter};
use crate::lists::{reading::Format, separator::Separator, table::Contents, table::Table};

const BREAKING_TAGS: &[&str] = &["br", "div", "p", "li", "tr", "td", "hr"];

pub fn open(text: &str) -> Option<Contents> {
    let top = text.lines().map_while(|line| line.strip_prefix('#')?.split_once(':'));
    let value = |key| top.clone().find(|(own, _)| *own == key).map(|(_, value)| value);
    let name = value("separator").or(value("html").and(Some("tab")))?;
    let separator = Separator::from(if name.eq_ignore_ascii_case("colon") { ":" } else { name });
    // Such as `#deck column:2`. These columns stay empty, so that the others keep their numbers.
    let labels = top.clone().filter(|(key, _)| key.ends_with(" column"));
    let labels: Vec<usize> = labels.filter_map(|(_, at)| at.trim().parse().ok()).collect();
    let is_html = value("html") != Some("false");
    let (mut table, mut splitter) = (Table::default(), Splitter::new(&separator));
    for (line, row) in cells::rows(text, &separator).filter(|(_, row)| !row.starts_with('#')) {
        let cells = splitter.split(row).enumerate();
        for (at, cell) in cells.filter(|(at, _)| !labels.contains(&(at + 1))) {
            let cell = replaced(cell, ("[sound:", "]"), |_| "");
            // `{{c1::cat::a hint}}` hides `cat`.
            let cell = replaced(&cell, ("{{c", "}}"), |it| it.split("::").nth(1).unwrap_or(""));
            table.put(line, at, &if is_html { without_html(&cell) } else { cell });
        }
    }
    Some(Contents::of(Format::Anki, vec![table]))
}

pub fn without_html(html: &str) -> String {
    let text = replaced(html, ("<", ">"), |tag| {
        let name = tag.split(['/', ' ']).find(|part| !part.is_empty()).unwrap_or("");
        if BREAKING_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name)) { " " } else { "" }
    });
    html_escape::decode_html_entities(&text).into_owned()
}

/// `text` with each part from an `open` to its `close` replaced by what `keep` makes of its inside.
fn replaced(text: &str, (open, close): (&str, &str), keep: fn(&str) -> &str) -> String {
    let parts = text.split_inclusive(close).flat_map(|part| {
        let marked = part.strip_suffix(close).and_then(|part| part.split_once(open));
        marked.map_or([part, ""], |(before, inside)| [before, keep(inside)])
    });
    parts.collect()
}
