//! Tells which format a file has, and opens it.

mod anki;
mod cells;
mod hunspell;
mod json;
mod kvtml;
mod markdown;
mod text;
mod workbook;

use std::{cell::Cell, panic::AssertUnwindSafe, panic::catch_unwind, path::Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::reading::{Cause, Doubt, Format, MAX_CELLS};
use super::{layout::ListLayout, shape::uncoloured, table::Contents, table::rows};

thread_local!(static IS_CATCHING: Cell<bool> = const { Cell::new(false) });

/// Whether a panic on this thread will become a refusal, so that the panic hook has nothing to do.
pub fn is_catching_panics() -> bool {
    IS_CATCHING.get()
}

/// The contents, with at least one table. A format's library may panic on a damaged file.
pub fn open(bytes: &[u8], path: &Path, layout: &ListLayout) -> Result<Contents, Cause> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut contents = Contents::default();
    contents.is_spreadsheet = matches!(&*extension, "csv" | "tsv");
    IS_CATCHING.set(true);
    let opened = catch_unwind(AssertUnwindSafe(|| match bytes.first_chunk() {
        Some(b"PK\x03\x04" | b"\xd0\xcf\x11\xe0") => workbook::open(bytes, layout, &mut contents),
        Some(b"%PDF") => Err(Cause::Document("PDF")),
        _ => of_text(&decode(bytes, layout, &mut contents)?, &extension, layout, &mut contents),
    }));
    IS_CATCHING.set(false);
    opened.unwrap_or(Err(Cause::Malformed))?;
    contents.tables.retain(|table| rows(&table.text).next().is_some());
    for table in contents.tables.iter_mut().filter(|table| table.name.is_empty()) {
        table.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    if contents.tables.is_empty() { Err(Cause::Empty) } else { Ok(contents) }
}

/// The text, with `\n` for every line end. What cannot be decoded becomes U+FFFD.
fn decode(bytes: &[u8], layout: &ListLayout, contents: &mut Contents) -> Result<String, Cause> {
    let named = layout.encoding.as_ref().and_then(|label| Encoding::for_label(label.as_bytes()));
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let encoding =
        named.or(is_unicode.then_some(UTF_8)).or(kvtml::encoding(bytes)).unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            contents.doubts.push((0, Doubt::GuessedEncoding));
            detector.guess(None, Utf8Detection::Deny)
        });
    let (text, used, _) = encoding.decode(bytes);
    contents.format = Format::Text(used.name());
    let text = text.replace('\u{feff}', "").replace("\r\r\n", "\n").replace("\r\n", "\n");
    let text = text.replace(['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
    if text.contains('\0') { Err(Cause::Binary) } else { Ok(uncoloured(&text)) }
}

fn of_text(
    text: &str,
    extension: &str,
    layout: &ListLayout,
    contents: &mut Contents,
) -> Result<(), Cause> {
    // A pipe has no extension, and a chat may leave a code fence around JSON.
    let top = text.split_inclusive('\n').take_while(|line| line.starts_with(['`', '/', '\n']));
    let inner = text[top.map(str::len).sum()..].trim_start().trim_end_matches(['`', '\n']);
    let start =
        String::from_iter(inner.chars().filter(|c| !c.is_whitespace()).take(9)).to_lowercase();
    let starts_like = |starts: &[&str]| starts.iter().any(|own| start.starts_with(own));
    // A parser builds something for each of these marks, so they count as cells before it starts.
    let afford = |marks: &str, each: usize| {
        let cells = text.matches(|c| marks.contains(c)).count() * each;
        if cells > MAX_CELLS { Err(Cause::TooLarge) } else { Ok(()) }
    };
    contents.start_table("", false)?;
    if starts_like(&["{\\rtf"]) {
        Err(Cause::Document("RTF"))
    } else if starts_like(&["<!doctype", "<html", "<?xml", "<kvtml"]) {
        inner.find("<kvtml").ok_or(Cause::Document("HTML/XML"))?;
        afford("<", 1).and_then(|()| kvtml::open(inner, contents))
    } else if starts_like(&["{\"", "[\"", "[{", "[[\""])
        || ["[]", "{}"].contains(&&*start)
        || extension == "json" && starts_like(&["{", "["])
    {
        afford(",[", 1).and(afford("{[", 4)).and_then(|()| json::open(inner, contents))
    } else if matches!(extension, "md" | "markdown") {
        contents.format = Format::Markdown;
        afford("\n>*_`[]<|&-+!~\\.)", 1)?;
        text::open(&markdown::plain(text), layout, contents)?;
        contents.language = text::declared_language(text);
        Ok(())
    } else if extension == "dic" && hunspell::has_count(inner) {
        hunspell::open(inner, contents)
    } else if anki::is_export(inner) {
        anki::open(inner, layout, contents)
    } else {
        text::open(text, layout, contents)
    }
}
