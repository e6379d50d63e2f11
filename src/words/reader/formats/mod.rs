//! Opens any file as a table, together with what it declares about itself.

mod anki;
mod file;
mod json;
mod kvtml;
mod text;
mod workbook;

use file::File;

use super::report::Cause;

const WORKBOOK: [&[u8]; 2] = [workbook::ZIP, b"\xd0\xcf\x11\xe0"];
const MARKUP: [&str; 6] = ["<!DOCTYPE", "<!doctype", "<html", "<HTML", "<?xml", "<kvtml"];
/// Text such as `[Walnut] (Tree)` is not JSON that has gone wrong.
const JSON: [&str; 6] = ["{\"", "{\n", "[\"", "[{", "[\n", "[[\""];

pub(super) fn open(bytes: Vec<u8>, extension: &str, encoding: Option<&str>) -> Result<File, Cause> {
    if WORKBOOK.iter().any(|start| bytes.starts_with(start)) {
        return workbook::open(&bytes);
    } else if bytes.starts_with(b"%PDF-") {
        return Err(Cause::Document("a PDF document"));
    }
    let (text, encoding) = super::text::decode(bytes, encoding)?;
    let start: String =
        text.chars().filter(|&c| c != ' ').skip_while(|c| c.is_whitespace()).take(9).collect();
    let starts_like = |starts: &[&str]| starts.iter().any(|own| start.starts_with(own));
    if starts_like(&["{\\rtf"]) {
        Err(Cause::Document("a rich text (RTF) document"))
    } else if starts_like(&MARKUP) {
        kvtml::open(&text)
    } else if starts_like(&JSON) || (extension == "json" && starts_like(&["[", "{"])) {
        json::open(&text)
    } else {
        let declared = if extension == "dic" { text::hunspell(&text) } else { anki::open(&text) };
        Ok(declared.unwrap_or_else(|| text::plain(text, encoding)))
    }
}
