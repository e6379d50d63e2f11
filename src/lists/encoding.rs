//! Bytes to text. What cannot be decoded becomes U+FFFD, and its line is skipped later.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_4, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use quick_xml::events::Event;

use super::{reading::Cause, reading::Doubt, vocabulary::declared_language};
use crate::game::Language;

const SNIFFED_BYTES: usize = 8192;

/// The text, with `\n` for every line end; the name of its encoding; and a doubt if that is a guess.
type Decoded = (String, &'static str, Option<Doubt>);

pub fn decode(bytes: &[u8], label: Option<&str>, language: Language) -> Result<Decoded, Cause> {
    let named = label.map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    let is_utf32 = bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff");
    if is_utf32 || named == Some(None) {
        return Err(Cause::UnknownEncoding);
    }
    let known = named.flatten().or(utf16(bytes)).or(str::from_utf8(bytes).ok().and(Some(UTF_8)));
    let (text, name, doubt) = match known.or_else(|| of_xml(bytes)).map(|it| it.decode(bytes)) {
        Some((text, used, _)) => (text.into_owned(), used.name(), None),
        None => guessed(bytes, language),
    };
    // A few stray control characters do not make a file binary.
    let start = || text.bytes().take(SNIFFED_BYTES);
    let controls = start().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    if text.contains('\0') || controls > 4 + start().count() / 16 {
        return Err(Cause::Binary);
    }
    Ok((tidy(text), name, doubt))
}

/// chardetng has no UTF-16. Unmarked, it shows in its high bytes, tiny from Latin to Arabic.
fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes[..bytes.len().min(SNIFFED_BYTES)].as_chunks::<2>();
    let is_tiny = |at: usize| units.iter().filter(|it| it[at] <= 6).count() * 3 > units.len() * 2;
    match (units.first(), is_tiny(0), is_tiny(1)) {
        (Some(b"\xff\xfe"), ..) | (_, false, true) => Some(UTF_16LE),
        (Some(b"\xfe\xff"), ..) | (_, true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// The old encoding that an XML declaration names.
fn of_xml(bytes: &[u8]) -> Option<&'static Encoding> {
    let mut reader = quick_xml::Reader::from_str(bytes.utf8_chunks().next()?.valid());
    let Ok(Event::Decl(declaration)) = reader.read_event() else { return None };
    let named = Encoding::for_label(declaration.encoding()?.ok()?.as_bytes());
    named.filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// Decodes what is not UTF-8. One line pasted from an old file must not garble all the others.
fn guessed(bytes: &[u8], mut language: Language) -> Decoded {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    if !language.is_named() {
        language = declared_language(&String::from_utf8_lossy(bytes));
    }
    let (mut detector, mut old) = (EncodingDetector::new(Iso2022JpDetection::Deny), 0);
    for line in lines().filter(|line| str::from_utf8(line).is_err()) {
        detector.feed(line, false);
        old += 1;
    }
    let guess = detector.guess(country(&language).map(str::as_bytes), Utf8Detection::Deny);
    // Western words such as `naïve` pass for this rare Baltic encoding.
    let guess = if guess == ISO_8859_4 && !language.is_named() { WINDOWS_1252 } else { guess };
    // `É’` in Windows-1252 happens to be UTF-8 too, so under a tenth of valid lines prove nothing.
    let is_mixed = lines().filter(|line| !line.is_ascii()).count() * 10 >= old * 11;
    let is_old = |line: &[u8]| !is_mixed || line.utf8_chunks().all(|it| it.valid().is_ascii());
    let text = lines().map(|line| if is_old(line) { guess } else { UTF_8 }.decode(line).0);
    (text.collect(), guess.name(), Some(Doubt::GuessedEncoding(guess.name())))
}

/// chardetng takes its hint as the domain of a country whose files use the same encodings.
fn country(language: &Language) -> Option<&str> {
    match language.code() {
        "cs" | "hr" | "hu" | "pl" | "ro" | "sk" | "sl" => Some("cz"),
        "be" | "bg" | "mk" | "ru" | "uk" => Some("ru"),
        "ca" | "eu" | "gl" => Some("es"),
        "el" => Some("gr"),
        "et" | "lt" | "lv" => Some("lt"),
        // The other known codes are those of their countries, or Western as any unused code is.
        code => language.name().map(|_| code),
    }
}

/// Drops byte-order marks, which joined files have inside too, and a terminal's colour codes.
pub fn tidy(text: String) -> String {
    let swap = |all: String, odd, to| if all.contains(odd) { all.replace(odd, to) } else { all };
    let ends = ["\r\r\n", "\r\n", "\r", "\u{b}", "\u{85}", "\u{2028}", "\u{2029}"];
    let text = ends.into_iter().fold(swap(text, "\u{feff}", ""), |text, end| swap(text, end, "\n"));
    let Some((first, rest)) = text.split_once("\x1b[") else { return text };
    let is_code = |c: char| c.is_ascii_digit() || c == ';';
    let parts = rest.split("\x1b[").map(|part| (part, part.trim_start_matches(is_code)));
    parts.fold(first.into(), |text, (part, after)| text + after.strip_prefix('m').unwrap_or(part))
}
