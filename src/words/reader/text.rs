//! Bytes, and their text. What cannot be decoded becomes U+FFFD, and its line is skipped later.

use std::{fs::File, io::ErrorKind, io::Read, path::Path};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::report::{Cause, MAX_BYTES};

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

/// The text, with `\n` for every line end, and the name of its encoding.
pub fn decode(bytes: Vec<u8>, label: Option<&str>) -> Result<(String, String), Cause> {
    let named = label.map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    let is_utf32 = bytes.starts_with(b"\xff\xfe\0\0") || bytes.starts_with(b"\0\0\xfe\xff");
    if is_utf32 || named == Some(None) {
        return Err(Cause::UnknownEncoding);
    }
    let (text, name) = match named.flatten().or_else(|| utf16(&bytes)) {
        Some(encoding) => decoded(&bytes, encoding),
        None => String::from_utf8(bytes)
            .map_or_else(|error| detected(error.as_bytes()), |text| (text, "UTF-8".to_owned())),
    };
    // A few stray control characters do not make a file binary.
    let start = || text.bytes().take(SNIFFED_BYTES);
    let controls = start().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    if text.contains('\0') || controls > 4 + start().count() / 16 {
        return Err(Cause::Binary);
    }
    Ok((tidy(text), name))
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

fn decoded(bytes: &[u8], encoding: &'static Encoding) -> (String, String) {
    let (text, used, _) = encoding.decode(bytes);
    let name = used.name().trim_end_matches("LE").trim_end_matches("BE");
    (text.into_owned(), name.replace("windows", "Windows"))
}

/// Decodes what is not UTF-8. One line pasted from an old file must not garble all the others.
fn detected(bytes: &[u8]) -> (String, String) {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let old = || lines().filter(|line| str::from_utf8(line).is_err());
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    old().for_each(|line| _ = detector.feed(line, false));
    let encoding = detector.guess(None, Utf8Detection::Deny);
    // `É’` in Windows-1252 happens to be UTF-8 too, so under a tenth of valid lines prove nothing.
    if lines().filter(|line| !line.is_ascii()).count() * 10 < old().count() * 11 {
        return decoded(bytes, encoding);
    }
    let is_old = |line: &[u8]| line.utf8_chunks().all(|chunk| chunk.valid().is_ascii());
    let decode = |line| decoded(line, if is_old(line) { encoding } else { UTF_8 }).0;
    let name = format!("UTF-8 with some lines in {}", decoded(b"", encoding).1);
    (lines().map(decode).collect(), name)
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
