//! KVTML 1 and 2, the lists of KHangMan and Parley.

use quick_xml::{Reader, errors::IllFormedError::MissingEndTag, escape::unescape, events::Event};

use crate::lists::layout::{Column::Index, Columns};
use crate::lists::{reading::Format, table::Contents, table::Table};

/// The columns are the word, its hint or else its first translation, and then each translation.
pub fn open(text: &str) -> quick_xml::Result<Contents> {
    let (mut table, mut row, mut language) = (Table::default(), 0, None);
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
        let is_side = |name| matches!(name, "o" | "t" | "translation");
        let place = path.trim_start_matches("/kvtml/").trim_start_matches("entries/");
        match (place, &event, &mut texts[..]) {
            ("", Event::Eof, _) => break,
            (_, Event::Eof, _) => return Err(MissingEndTag("kvtml".into()).into()),
            ("e" | "entry", Event::Start(tag), _) if is_side(tag.name().0) => {
                let code = tag.try_get_attribute("l")?.filter(|_| tag.name().0 == "o");
                language = language.or(code.and_then(|code| code.value.parse().ok()));
                texts.push(content);
            }
            ("e" | "entry", Event::End(_), [_, others @ ..]) => {
                let clue = others.first().filter(|_| hint.trim().is_empty()).cloned();
                texts.insert(1, clue.unwrap_or(std::mem::take(&mut hint)));
                texts.drain(..).enumerate().for_each(|(at, text)| table.put(row, at, &text));
                row += 1;
            }
            ("e/o" | "e/t" | "entry/translation/text", _, [.., last]) => *last += &content,
            ("identifiers/identifier/locale", ..) => language = language.or(content.parse().ok()),
            ("entry/translation/comment", _, [_first]) => hint += &content,
            _ => {}
        }
        match event {
            Event::Start(tag) => path.extend(["/", tag.name().0]),
            Event::End(_) => path.truncate(path.rfind('/').unwrap_or(0)),
            _ => {}
        }
    }
    let columns = Some(Columns { word: Index(0), clue: Some(Index(1)) });
    let contents = Contents::of(Format::Kvtml, vec![table]);
    Ok(Contents { columns, language: language.unwrap_or_default(), ..contents })
}
