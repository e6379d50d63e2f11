//! Turns bytes into text. What cannot be decoded becomes U+FFFD, and its line is skipped later.

use std::fmt;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::Cause;

pub(super) const SNIFFED_BYTES: usize = 8192;
pub(super) const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";
const UTF32_MARKS: [&[u8]; 2] = [b"\xff\xfe\0\0", b"\0\0\xfe\xff"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    Utf16,
    Windows1252,
    Mixed,
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Utf8 => "UTF-8",
            Self::Utf16 => "UTF-16",
            Self::Windows1252 => "Windows-1252",
            Self::Mixed => "UTF-8 with some lines in Windows-1252",
        })
    }
}

/// Judges a file by its first bytes. A few stray control characters do not make it binary.
pub(super) fn is_binary(start: &[u8]) -> bool {
    if is_utf32(start) || utf16(start).is_some() {
        return false;
    }
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    start.contains(&0) || controls > 4 + start.len() / 16
}

pub(super) fn decode(bytes: Vec<u8>) -> Result<(String, Encoding), Cause> {
    if is_utf32(&bytes) {
        return Err(Cause::UnknownEncoding);
    }
    let (text, encoding) = match utf16(&bytes) {
        Some(utf16) => (utf16.decode_with_bom_removal(&bytes).0.into_owned(), Encoding::Utf16),
        None => match String::from_utf8(bytes) {
            Ok(text) => (text, Encoding::Utf8),
            Err(error) => decode_each_line(error.as_bytes())?,
        },
    };
    if text.contains('\0') { Err(Cause::Binary) } else { Ok((text, encoding)) }
}

fn is_utf32(bytes: &[u8]) -> bool {
    UTF32_MARKS.iter().any(|mark| bytes.starts_with(mark))
}

/// With no mark, UTF-16 shows in its high bytes, which are tiny from Latin through to Arabic.
fn utf16(bytes: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    if let Some((marked, _)) = encoding_rs::Encoding::for_bom(bytes) {
        return [UTF_16LE, UTF_16BE].contains(&marked).then_some(marked);
    }
    let (units, _) = bytes[..bytes.len().min(SNIFFED_BYTES)].as_chunks::<2>();
    let is_mostly_tiny =
        |half: usize| units.iter().filter(|unit| unit[half] <= 6).count() * 3 > units.len() * 2;
    match (is_mostly_tiny(0), is_mostly_tiny(1)) {
        (false, true) => Some(UTF_16LE),
        (true, false) => Some(UTF_16BE),
        _ => None,
    }
}

/// One line pasted from an old file must not garble the accents on all the others.
fn decode_each_line(bytes: &[u8]) -> Result<(String, Encoding), Cause> {
    let bytes = bytes.strip_prefix(UTF8_MARK).unwrap_or(bytes);
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let accented = || lines.clone().filter(|line| !line.is_ascii());
    let utf8_lines = accented().filter(|line| str::from_utf8(line).is_ok()).count();
    let other_lines = accented().count() - utf8_lines;
    // `É’` in Windows-1252 happens to be UTF-8 too, so a rare valid line proves nothing.
    if utf8_lines * 10 < other_lines {
        let foreign_lines = accented().filter(|line| !could_be_western(line)).count();
        if foreign_lines * 2 > other_lines {
            return Err(Cause::UnknownEncoding);
        }
        let (text, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
        return Ok((text.into_owned(), Encoding::Windows1252));
    }
    let mut text = String::with_capacity(bytes.len());
    let mut encoding = Encoding::Utf8;
    for line in lines {
        let has_no_utf8 = line.utf8_chunks().all(|chunk| chunk.valid().is_ascii());
        if !line.is_ascii() && has_no_utf8 && could_be_western(line) {
            text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0);
            encoding = Encoding::Mixed;
        } else {
            text.push_str(&String::from_utf8_lossy(line));
        }
    }
    Ok((text, encoding))
}

/// Western words never have four accented letters in a row, as Cyrillic or Greek would decode to.
fn could_be_western(line: &[u8]) -> bool {
    !line.windows(4).any(|run| run.iter().all(|&byte| byte >= 0xc0))
}
