//! Loads a file's bytes, giving up early on what cannot be a word list.

use std::{fs::File, io::Read, path::Path};

use super::{encoding, error::Cause};

pub(super) const MAX_MIB: u64 = 128;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// How files begin that people take for text. Some are text, but would be read as nonsense.
const SIGNATURES: [(&[&[u8]], &str); 6] = [
    (&[b"PK\x03\x04"], "a Word, Excel or other zipped document"),
    (&[b"\xd0\xcf\x11\xe0"], "a Word or Excel document"),
    (&[b"%PDF-"], "a PDF document"),
    (&[b"{\\rtf"], "a rich text (RTF) document"),
    (&[b"<!DOCTYPE", b"<!doctype", b"<html", b"<HTML", b"<?xml"], "an HTML or XML document"),
    (&[b"{\"", b"{\n", b"{\r", b"[\"", b"[{", b"[\n", b"[\r"], "a JSON document"),
];

pub(super) fn file(path: &Path) -> Result<Vec<u8>, Cause> {
    if path.is_dir() {
        return Err(Cause::Folder);
    }
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    stream(file)
}

/// Pipes and devices have no size, so the limit is also applied while reading.
pub(super) fn stream(source: impl Read) -> Result<Vec<u8>, Cause> {
    let mut source = source.take(MAX_BYTES + 1);
    let mut bytes = Vec::new();
    source.by_ref().take(encoding::SNIFFED_BYTES as u64).read_to_end(&mut bytes)?;
    if let Some(kind) = document_kind(&bytes) {
        return Err(Cause::Document(kind));
    }
    if encoding::is_binary(&bytes) {
        return Err(Cause::Binary);
    }
    // A terminal reports the end of its input only once.
    if bytes.len() == encoding::SNIFFED_BYTES {
        source.read_to_end(&mut bytes)?;
    }
    if source.limit() == 0 { Err(Cause::TooLarge) } else { Ok(bytes) }
}

fn document_kind(start: &[u8]) -> Option<&'static str> {
    let start = start.strip_prefix(encoding::UTF8_MARK).unwrap_or(start).trim_ascii_start();
    SIGNATURES
        .into_iter()
        .find(|(signatures, _)| signatures.iter().any(|signature| start.starts_with(signature)))
        .map(|(_, kind)| kind)
}
