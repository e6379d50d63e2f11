//! Tells which format a file has, and opens it.

mod anki;
mod cells;
mod hunspell;
mod json;
mod kvtml;
mod markdown;
mod text;
mod workbook;

use std::{cell::Cell, panic::catch_unwind};

use super::reading::{Cause, Format};
use super::{encoding, layout::ListLayout, table::Contents, table::rows};
use crate::game::Language;

thread_local!(static IS_CATCHING: Cell<bool> = const { Cell::new(false) });

/// Whether a panic on this thread will become a refusal, so that the panic hook has nothing to do.
pub fn is_catching_panics() -> bool {
    IS_CATCHING.get()
}

/// The contents, with at least one table. A format's library may panic on a damaged file.
pub fn open(
    bytes: &[u8],
    extension: &str,
    layout: &ListLayout,
    language: Language,
) -> Result<Contents, Cause> {
    IS_CATCHING.set(true);
    let opened = catch_unwind(|| match bytes.first_chunk() {
        Some(b"PK\x03\x04" | b"\xd0\xcf\x11\xe0") => workbook::open(bytes),
        Some(b"%PDF") => Err(Cause::Pdf),
        _ => {
            let (text, name, doubt) =
                encoding::decode(bytes, layout.encoding.as_deref(), language)?;
            let mut contents = of_text(&text, name, extension, layout)?;
            contents.doubts.extend(doubt);
            Ok(contents)
        }
    });
    IS_CATCHING.set(false);
    let mut contents = opened.unwrap_or(Err(Cause::Malformed))?;
    contents.tables.retain(|table| rows(&table.text).next().is_some());
    contents.is_spreadsheet |= matches!(extension, "csv" | "tsv");
    if contents.tables.is_empty() { Err(Cause::Empty) } else { Ok(contents) }
}

fn of_text(
    text: &str,
    encoding: &'static str,
    extension: &str,
    layout: &ListLayout,
) -> Result<Contents, Cause> {
    // A chat or an editor may leave a code fence or a comment around a format.
    let top = text.split_inclusive('\n').take_while(|line| line.starts_with(['`', '/', '\n']));
    let inner = text[top.map(str::len).sum()..].trim_start().trim_end_matches(['`', '\n']);
    let start: String = inner.chars().filter(|&c| c != ' ').take(9).collect();
    let starts_like = |starts: &[&str]| starts.iter().any(|own| start.starts_with(own));
    if starts_like(&["{\\rtf"]) {
        Err(Cause::RichText)
    } else if starts_like(&["<!DOCTYPE", "<!doctype", "<html", "<HTML", "<?xml", "<kvtml"]) {
        inner.find("<kvtml").ok_or(Cause::WebPage)?;
        kvtml::open(inner).map_err(|error| Cause::Damaged(Format::Kvtml, error.to_string()))
    } else if starts_like(&["{\"", "{\n", "{\t", "[\"", "[{", "[\n", "[\t", "[[\"", "[]", "{}"]) {
        json::open(inner)
    } else if matches!(extension, "md" | "markdown") {
        Ok(Contents { format: Format::Markdown, ..markdown::open(text, layout) })
    } else {
        let own = if extension == "dic" { hunspell::open(inner) } else { anki::open(inner) };
        Ok(own.unwrap_or_else(|| Contents {
            format: Format::Text(encoding),
            ..text::open(text, layout)
        }))
    }
}
