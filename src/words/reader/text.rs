//! Bytes, and their text. What cannot be decoded becomes U+FFFD, and its line is skipped later.

use std::{collections::HashSet, fs::File, io::ErrorKind, io::Read, path::Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::report::{Cause, Doubt, MAX_BYTES, doubt};
use super::{layout::ListOptions, table::Table};
use crate::game::Language;

const SNIFFED_BYTES: usize = 8192;

pub fn load(path: &Path) -> Result<Vec<u8>, Cause> {
    let is_large = |file: &File| file.metadata().is_ok_and(|it| it.len() > MAX_BYTES as u64);
    match File::open(path).map_err(|error| error.kind()) {
        _ if path.is_dir() => Err(Cause::Folder),
        Ok(file) if is_large(&file) => Err(Cause::TooLarge),
        Ok(file) => stream(file),
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Err(Cause::Missing),
        Err(kind) => Err(Cause::Unreadable(kind)),
    }
}

/// Pipes and devices have no size, so the limit is also applied while reading.
pub fn stream(source: impl Read) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    match source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Ok(..=MAX_BYTES) => Ok(bytes),
        Ok(_) => Err(if bytes[0] == 0 { Cause::Binary } else { Cause::TooLarge }),
        Err(error) => Err(Cause::Unreadable(error.kind())),
    }
}

/// The text, with `\n` for every line end, the name of its encoding and any doubt about that.
pub fn decode(bytes: &[u8], options: &ListOptions) -> Result<Table, Cause> {
    let label = options.encoding.as_deref().map(str::as_bytes);
    let named = label.map(Encoding::for_label_no_replacement);
    let is_utf32 = bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff");
    if is_utf32 || named == Some(None) {
        return Err(Cause::UnknownEncoding);
    }
    let known = named.flatten().or(utf16(bytes)).or(str::from_utf8(bytes).ok().and(Some(UTF_8)));
    let table = known.map_or_else(|| detected(bytes, options.language), |it| decoded(bytes, it));
    // A few stray control characters do not make a file binary.
    let start = || table.text.bytes().take(SNIFFED_BYTES);
    let controls = start().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    if table.text.contains('\0') || controls > 4 + start().count() / 16 {
        return Err(Cause::Binary);
    }
    Ok(Table { text: tidy(table.text), ..table })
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

fn decoded(bytes: &[u8], encoding: &'static Encoding) -> Table {
    let (text, used, _) = encoding.decode(bytes);
    let format = used.name().trim_end_matches("LE").trim_end_matches("BE").replace("win", "Win");
    Table { text: text.into_owned(), format, ..Table::default() }
}

/// Decodes what is not UTF-8. One line pasted from an old file must not garble all the others.
fn detected(bytes: &[u8], language: Option<Language>) -> Table {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let old: Vec<_> = lines().filter(|line| str::from_utf8(line).is_err()).collect();
    let language = language.or_else(|| decoded(bytes, UTF_8).language());
    let (encoding, doubt) = guess(&old.concat(), language.as_ref().and_then(country));
    let mut table = Table { doubt, ..decoded(bytes, encoding) };
    // `É’` in Windows-1252 happens to be UTF-8 too, so under a tenth of valid lines prove nothing.
    if lines().filter(|line| !line.is_ascii()).count() * 10 >= old.len() * 11 {
        let is_old = |line: &[u8]| line.utf8_chunks().all(|chunk| chunk.valid().is_ascii());
        let decode = |line| if is_old(line) { encoding } else { UTF_8 }.decode(line).0;
        table.text = lines().map(decode).collect();
        table.format.insert_str(0, "UTF-8 with some lines in ");
    }
    table
}

/// chardetng's guess, and a doubt if it is of a kind that is often wrong.
fn guess(bytes: &[u8], country: Option<&str>) -> (&'static Encoding, Option<Doubt>) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, false);
    let guess = detector.guess(country.map(str::as_bytes), Utf8Detection::Deny);
    let other = country.map_or(WINDOWS_1252, |_| detector.guess(None, Utf8Detection::Deny));
    let [text, rival] = [guess, other].map(|encoding| encoding.decode(bytes).0);
    let at_odds: HashSet<_> = text.chars().zip(rival.chars()).filter(|(a, b)| a != b).collect();
    let accents = text.matches(|c: char| !c.is_ascii()).count();
    let is_odd = text.matches(['ð', 'ý', 'þ', 'õ', 'û', 'š', 'ž']).count() * 20 > accents;
    let rival = match (country, at_odds.len()) {
        // The clues may be in another language than the words; and a few letters say little.
        (Some(_), 1..) | (None, 1..=3) => Some(other.name()),
        // Turkish or Hungarian, taken for Western text, is full of those rare letters.
        (None, 0) if is_odd && guess == WINDOWS_1252 => Some("windows-1250 or windows-1254"),
        _ => None,
    };
    (guess, rival.and_then(|it| doubt("its accents may be wrong", &format!("try --encoding {it}"))))
}

/// chardetng takes its hint as the domain of a country whose files use the same encodings.
fn country(language: &Language) -> Option<&str> {
    match language.code() {
        "cs" | "hr" | "hu" | "pl" | "ro" | "sk" | "sl" => Some("cz"),
        "be" | "bg" | "mk" | "ru" | "uk" => Some("ru"),
        "ca" | "eu" | "gl" => Some("es"),
        "el" => Some("gr"),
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
