//! Loads a file's bytes, up to the size limit.

use std::{fs::File, io::Read, path::Path};

use super::report::{Cause, MAX_BYTES};

pub(super) fn load(path: &Path) -> Result<Vec<u8>, Cause> {
    if path.is_dir() {
        return Err(Cause::Folder);
    }
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_BYTES as u64 { Err(Cause::TooLarge) } else { stream(file) }
}

/// Pipes and devices have no size, so the limit is also applied while reading.
pub(super) fn stream(source: impl Read) -> Result<Vec<u8>, Cause> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    match bytes.len() {
        ..=MAX_BYTES => Ok(bytes),
        _ if bytes.starts_with(&[0; 4]) => Err(Cause::Binary),
        _ => Err(Cause::TooLarge),
    }
}
