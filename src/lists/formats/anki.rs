//! Anki's export: `#key:value` lines, then CSV whose cells may hold HTML, sounds and clozes.

use crate::lists::table::{Contents, rows, sample};
use crate::lists::{layout::ListLayout, reading::Cause, reading::Format, separator::Separator};

const BREAKING_TAGS: &[&str] = &["br", "div", "p", "li", "tr", "td", "hr"];

fn settings(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().take(20).map_while(|line| line.strip_prefix('#')?.split_once(':'))
}

pub fn is_export(text: &str) -> bool {
    settings(text).any(|(key, _)| matches!(key, "separator" | "html") || key.ends_with(" column"))
}

pub fn open(text: &str, layout: &ListLayout, contents: &mut Contents) -> Result<(), Cause> {
    let value = |key| settings(text).find(|it| it.0 == key).map(|it| it.1.trim_matches(' '));
    let separator = match value("separator") {
        Some(name) => Separator::from(if name.eq_ignore_ascii_case("colon") { ":" } else { name }),
        None => layout.separator.clone().unwrap_or_else(|| {
            Separator::likeliest(&Vec::from_iter(sample(rows(text)).iter().map(|row| row.text)))
        }),
    };
    // Such as `#deck column:2`. These columns stay empty, so that the others keep their numbers.
    let labels = settings(text).filter(|(key, _)| key.ends_with(" column"));
    let labels: Vec<usize> = labels.filter_map(|(_, at)| at.trim().parse().ok()).collect();
    let is_html = value("html") != Some("false");
    contents.format = Format::Anki;
    let top = text.lines().take_while(|line| line.starts_with('#')).count() as u32;
    super::cells::split(text, &separator, false, |line, cells| {
        let is_field = |at: usize| line >= top && !labels.contains(&(at + 1));
        for (at, cell) in cells.iter().enumerate().filter(|it| is_field(it.0)) {
            let cell = replaced(cell, ("[sound:", "]"), |_| "");
            // `{{c1::cat::a hint}}` hides `cat`.
            let cell = replaced(&cell, ("{{c", "}}"), |it| it.split("::").nth(1).unwrap_or(""));
            contents.put(line, at, &if is_html { without_html(&cell) } else { cell })?;
        }
        Ok(())
    })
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
