//! KVTML 1 and 2, the lists of KHangMan and Parley.

use quick_xml::{Reader, errors::IllFormedError::MissingEndTag, escape::unescape, events::Event};

use crate::words::reader::{layout::Columns, report::Cause, table::Origin, table::Table};

pub fn open(text: &str) -> Result<Table, Cause> {
    text.find("<kvtml").ok_or(Cause::Document("an HTML or XML document"))?;
    read(text).map_err(|error| Cause::Damaged("KVTML", error.to_string()))
}

/// The columns are the word, its hint or else its first translation, and then each translation.
fn read(text: &str) -> quick_xml::Result<Table> {
    let mut table = Table::of_cells("KVTML", Origin::Program);
    table.declared.columns = Some(Columns::FIRST_TWO);
    let (mut reader, mut path) = (Reader::from_str(text), String::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut texts, mut hint) = (Vec::<String>::new(), String::new());
    loop {
        let event = reader.read_event()?;
        let content = match &event {
            Event::Text(_) | Event::CData(_) => event.to_string(),
            Event::GeneralRef(_) => unescape(&format!("&{};", &*event))?.into_owned(),
            _ => String::new(),
        };
        match (
            path.trim_start_matches("/kvtml/").trim_start_matches("entries/"),
            &event,
            &mut texts[..],
        ) {
            (_, Event::Eof, _) if path.is_empty() => return Ok(table),
            (_, Event::Eof, _) => return Err(MissingEndTag("kvtml".into()).into()),
            ("e" | "entry", Event::Start(tag), _)
                if matches!(tag.name().0, "o" | "t" | "translation") =>
            {
                texts.push(content)
            }
            ("e" | "entry", Event::End(_), [_, others @ ..]) => {
                let clue =
                    others.first().filter(|_| hint.trim().is_empty()).unwrap_or(&hint).clone();
                texts.insert(1, clue);
                table.push(texts.drain(..));
                hint.clear();
            }
            ("e/o" | "e/t" | "entry/translation/text", _, [.., last]) => *last += &content,
            ("entry/translation/comment", _, [_first]) => hint += &content,
            _ => {}
        }
        match event {
            Event::Start(tag) => path.extend(["/", tag.name().0]),
            Event::End(_) => path.truncate(path.rfind('/').unwrap_or(0)),
            _ => {}
        }
    }
}
