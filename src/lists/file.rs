//! A file's bytes, within the limit.

use std::{fs::File, io::ErrorKind, io::Read, path::Path};

use super::reading::{Cause, MAX_BYTES};

pub fn load(path: &Path) -> Result<Vec<u8>, Cause> {
    let is_large = |file: &File| file.metadata().is_ok_and(|it| it.len() > MAX_BYTES as u64);
    match File::open(path).map_err(|error| error.kind()) {
        _ if path.is_dir() => Err(Cause::Folder),
        Ok(file) if is_large(&file) => Err(Cause::TooLarge(MAX_BYTES)),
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
        Ok(_) => Err(if bytes[0] == 0 { Cause::Binary } else { Cause::TooLarge(MAX_BYTES) }),
        Err(error) => Err(Cause::Unreadable(error.kind())),
    }
}
