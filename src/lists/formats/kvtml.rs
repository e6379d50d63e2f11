//! KVTML 1 and 2, the lists of KHangMan and Parley.

use encoding_rs::{Encoding, UTF_8};
use quick_xml::{Reader, errors::IllFormedError::MissingEndTag, escape::unescape, events::Event};

use crate::lists::{reading::Cause, reading::Format, table::Contents};

/// The old encoding that an XML declaration names.
pub fn encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut reader = Reader::from_str(bytes.utf8_chunks().next()?.valid());
    let Ok(Event::Decl(declaration)) = reader.read_event() else { return None };
    Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
        .filter(|it| it.output_encoding() != UTF_8)
}

fn damaged(error: impl ToString) -> Cause {
    Cause::Damaged(Format::Kvtml, error.to_string())
}

/// The columns are the word, its hint or else its first translation, and then each translation.
pub fn open(text: &str, contents: &mut Contents) -> Result<(), Cause> {
    let mut reader = Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let (mut path, mut row, mut language) = (Vec::new(), 0, None);
    let (mut texts, mut hint) = (Vec::<String>::new(), String::new());
    loop {
        let event = reader.read_event().map_err(damaged)?;
        let content = match &event {
            Event::Text(_) | Event::CData(_) => event.to_string(),
            Event::GeneralRef(_) => {
                unescape(&format!("&{};", &*event)).map_err(damaged)?.into_owned()
            }
            _ => String::new(),
        };
        let place = Vec::from_iter(path.iter().skip(1).take(5).map(String::as_str));
        match (&place[..], &event, &mut texts[..]) {
            (_, Event::Eof, _) if path.is_empty() => break,
            (_, Event::Eof, _) => return Err(damaged(MissingEndTag("kvtml".into()))),
            (["e"] | ["entries", "entry"], Event::Start(tag), _)
                if matches!(tag.name().0, "o" | "t" | "translation") =>
            {
                let code =
                    tag.try_get_attribute("l").map_err(damaged)?.filter(|_| tag.name().0 == "o");
                language = language.or(code.and_then(|code| code.value.parse().ok()));
                texts.push(content);
            }
            (["e"] | ["entries", "entry"], Event::End(_), [_, others @ ..]) => {
                let clue = others.first().filter(|_| hint.trim().is_empty()).cloned();
                texts.insert(1, clue.unwrap_or(std::mem::take(&mut hint)));
                let mut cells = texts.drain(..).enumerate();
                cells.try_for_each(|(at, text)| contents.put(row, at, &text))?;
                row += 1;
            }
            (["e", "o" | "t"] | [_, "entry", "translation", "text"], _, [.., last]) => {
                *last += &content
            }
            ([_, "identifier", "locale"], ..) => language = language.or(content.parse().ok()),
            ([_, "entry", "translation", "comment"], _, [_first]) => hint += &content,
            _ => {}
        }
        match event {
            Event::Start(tag) => path.push(tag.name().0.to_owned()),
            Event::End(_) => drop(path.pop()),
            _ => {}
        }
    }
    (contents.format, contents.language) = (Format::Kvtml, language.unwrap_or_default());
    Ok(())
}
