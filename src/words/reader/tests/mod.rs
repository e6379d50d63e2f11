mod files;
mod formats;
mod layouts;
mod options;
mod properties;

use super::{report::Skipped, *};
use crate::words::Entry;

fn parsed(bytes: impl AsRef<[u8]>) -> Result<Reading, Cause> {
    parse(bytes.as_ref().to_vec(), "txt", &ListOptions::default())
}

fn read(path: &Path) -> Result<Reading, ReadError> {
    super::read(path, &ListOptions::default())
}

fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    let bytes = bytes.as_ref();
    parsed(bytes).unwrap_or_else(|cause| panic!("{}: {cause}", bytes.escape_ascii()))
}

fn reading_with(bytes: impl AsRef<[u8]>, options: &ListOptions) -> Reading {
    parse(bytes.as_ref().to_vec(), "txt", options).unwrap()
}

/// The notice, or nothing.
fn doubt(reading: &Reading) -> String {
    reading.doubt.as_ref().map_or(String::new(), ToString::to_string)
}

/// The entries as `word=clue|word`.
fn brief(reading: &Reading) -> String {
    let entry = |entry: &Entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.word.text()),
        None => entry.word.text().to_owned(),
    };
    reading.entries.iter().map(entry).collect::<Vec<_>>().join("|")
}

fn notes(reading: &Reading) -> Vec<String> {
    reading.skipped.iter().map(Skipped::to_string).collect()
}

/// Checks pairs of a file and its entries, and lists every one that is misread.
fn assert_read(cases: &[(&str, &str)]) {
    let misread: Vec<_> = cases
        .iter()
        .map(|&(file, expected)| (file, expected, brief(&reading(file))))
        .filter(|(_, expected, found)| expected != found)
        .map(|(file, expected, found)| format!("{file:?} gave {found:?}, not {expected:?}"))
        .collect();
    assert!(misread.is_empty(), "\n{}", misread.join("\n"));
}

fn assert_all_read_as(expected: &str, files: &[&str]) {
    assert_read(&files.iter().map(|&file| (file, expected)).collect::<Vec<_>>());
}
