//! KVTML 1 and 2, the lists of KHangMan and Parley.

use quick_xml::{Reader, escape::unescape, events::Event};

use super::file::File;
use crate::words::reader::table::{Origin, Table};
use crate::words::reader::{options::Columns, report::Cause};

pub(super) fn open(text: &str) -> Result<File, Cause> {
    if !text.contains("<kvtml") {
        return Err(Cause::Document("an HTML or XML document"));
    }
    read(text).map_err(|error| Cause::Damaged("KVTML", error.to_string()))
}

/// The columns are the word, its hint or else its first translation, and then each translation.
fn read(text: &str) -> quick_xml::Result<File> {
    let mut file = File::new("KVTML", Table::of_cells(Origin::Program), Some(0));
    file.declared.columns = Some(Columns::FIRST_TWO);
    let (mut reader, mut path) = (Reader::from_str(text), String::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut texts, mut hint) = (Vec::<String>::new(), String::new());
    loop {
        let content = match reader.read_event()? {
            Event::Start(tag) => {
                path.extend(["/", tag.name().0]);
                if matches!(
                    &*path,
                    "/kvtml/e/o" | "/kvtml/e/t" | "/kvtml/entries/entry/translation"
                ) {
                    texts.push(String::new());
                }
                continue;
            }
            Event::End(_) => {
                if matches!(&*path, "/kvtml/e" | "/kvtml/entries/entry") && !texts.is_empty() {
                    let clue = texts.get(1).filter(|_| hint.trim().is_empty()).unwrap_or(&hint);
                    file.table.push([&texts[0], clue].into_iter().chain(&texts[1..]));
                    (texts, hint) = Default::default();
                }
                path.truncate(path.rfind('/').unwrap_or(0));
                continue;
            }
            Event::Text(text) => text.to_string(),
            Event::CData(text) => text.to_string(),
            Event::GeneralRef(name) => unescape(&format!("&{};", &*name))?.into_owned(),
            Event::Eof if path.is_empty() => return Ok(file),
            Event::Eof => {
                return Err(quick_xml::errors::IllFormedError::MissingEndTag("kvtml".into()).into());
            }
            _ => continue,
        };
        match (&*path, &mut texts[..]) {
            ("/kvtml/e/o" | "/kvtml/e/t" | "/kvtml/entries/entry/translation/text", [.., last]) => {
                *last += &content
            }
            ("/kvtml/entries/entry/translation/comment", [_first]) => hint += &content,
            _ => {}
        }
    }
}
