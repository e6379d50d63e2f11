mod files;
mod formats;
mod groups;
mod layouts;
mod options;
mod preview;
mod properties;

use super::*;
use crate::wording::{list_notices, skipped_line};
use crate::words::Entry;

/// Reads `bytes` as the file called `name`, which may give no entry.
fn opened(
    name: &str,
    bytes: impl AsRef<[u8]>,
    layout: &ListLayout,
    language: &str,
) -> Result<Reading, Cause> {
    let language = language.parse().unwrap_or_default();
    Ok(Document::of(bytes.as_ref(), name.as_ref(), layout, language)?.pick(layout, language))
}

fn parsed(bytes: impl AsRef<[u8]>) -> Result<Reading, Cause> {
    opened("list.txt", bytes, &ListLayout::default(), "")
}

fn read(path: &Path) -> Result<Reading, ReadError> {
    super::read(path, &ListLayout::default(), Language::default())
}

fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    let bytes = bytes.as_ref();
    parsed(bytes).unwrap_or_else(|cause| panic!("{}: {cause:?}", bytes.escape_ascii()))
}

fn reading_as(name: &str, bytes: impl AsRef<[u8]>) -> Reading {
    opened(name, bytes, &ListLayout::default(), "").unwrap()
}

fn reading_in(language: &str, bytes: impl AsRef<[u8]>) -> Reading {
    opened("list.txt", bytes, &ListLayout::default(), language).unwrap()
}

fn reading_with(bytes: impl AsRef<[u8]>, layout: &ListLayout) -> Reading {
    opened("list.txt", bytes, layout, "").unwrap()
}

/// All that the command line says of its doubts.
fn doubt(reading: &Reading) -> String {
    list_notices(reading).join("\n")
}

/// The groups as `name:count|name:count`.
fn groups(reading: &Reading) -> String {
    let groups = reading.groups.iter().map(|Group { name, count }| format!("{name}:{count}"));
    groups.collect::<Vec<_>>().join("|")
}

/// The entries as `word=clue|word`.
fn brief(reading: &Reading) -> String {
    let entry = |entry: &Entry| match &entry.clue {
        Some(clue) => format!("{}={clue}", entry.word.text()),
        None => entry.word.text().to_owned(),
    };
    reading.entries.iter().map(entry).collect::<Vec<_>>().join("|")
}

fn kinds(reading: &Reading) -> Vec<Doubt> {
    reading.doubts.iter().map(|&(_, doubt)| doubt).collect()
}

fn notes(reading: &Reading) -> Vec<String> {
    reading.skipped.iter().copied().map(skipped_line).collect()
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
