//! KVTML 1 and 2, the lists of KHangMan and Parley.

use quick_xml::{Reader, errors::IllFormedError::MissingEndTag, escape::unescape, events::Event};

use crate::words::reader::{layout::Columns, table::Origin, table::Table};

/// The columns are the word, its hint or else its first translation, and then each translation.
pub fn open(text: &str) -> quick_xml::Result<Table> {
    let mut table = Table::of_cells("KVTML", Origin::Program);
    table.declared.columns = Some(Columns { word: 0, clue: Some(1) });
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
        let language = &mut table.declared.language;
        let is_side = |name| matches!(name, "o" | "t" | "translation");
        let place = path.trim_start_matches("/kvtml/").trim_start_matches("entries/");
        match (place, &event, &mut texts[..]) {
            ("", Event::Eof, _) => return Ok(table),
            (_, Event::Eof, _) => return Err(MissingEndTag("kvtml".into()).into()),
            ("e" | "entry", Event::Start(tag), _) if is_side(tag.name().0) => texts.push(content),
            ("e" | "entry", Event::End(_), [_, others @ ..]) => {
                let clue = others.first().filter(|_| hint.trim().is_empty()).cloned();
                texts.insert(1, clue.unwrap_or(std::mem::take(&mut hint)));
                table.push(texts.drain(..));
            }
            ("e/o" | "e/t" | "entry/translation/text", _, [.., last]) => *last += &content,
            ("identifiers/identifier/locale", ..) => *language = language.or(content.parse().ok()),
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
