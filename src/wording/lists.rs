//! What is said about a user's list: how it was read, its doubts, and why it was refused.
//!
//! Advice that names a flag is a sentence apart, since the full-screen game has no use for it.

use std::path::Path;

use super::t;
use crate::game::{Secret, text::clean};
use crate::lists::{
    Cause, Doubt, Format, ReadError, Reading, Role, Separator, SkipReason, Skipped,
};
use crate::lists::{Group, MAX_CLUE_CHARS, MAX_JSON_BYTES, TableColumn};

/// How many groups or columns a message names.
const MOST_NAMED: usize = 12;

/// Such as `pets.csv: 3 entries; UTF-8, word and clue split by commas`.
pub fn list_summary(file: &Path, reading: &Reading) -> String {
    let Reading { entries, language, groups, played, .. } = reading;
    let mut details = vec![format_name(reading.format), shape(reading)];
    if entries.iter().any(|entry| entry.word.text().contains(',')) {
        details.push(t!("list-detail-commas"));
    }
    if language.is_named() {
        details.push(t!("list-detail-language", code = language.code()));
    }
    if played.len() < groups.len() {
        let played: Vec<_> = played.iter().map(|&at| groups[at].clone()).collect();
        details.push(t!("list-detail-group", groups = group_names(&played)));
    }
    let file = clean(&file.to_string_lossy());
    t!("list-summary", file = file, count = entries.len(), details = details.join(", "))
}

fn format_name(format: Format) -> String {
    match format {
        Format::Text(encoding) => {
            encoding.trim_end_matches("LE").trim_end_matches("BE").replace("win", "Win")
        }
        Format::Markdown => "Markdown".to_owned(),
        Format::Json => "JSON".to_owned(),
        Format::Kvtml => "KVTML".to_owned(),
        Format::Workbook => t!("list-format-workbook"),
        Format::Anki => t!("list-format-anki"),
        Format::Hunspell => t!("list-format-hunspell"),
    }
}

fn shape(reading: &Reading) -> String {
    let roles: Vec<_> = reading.columns.iter().filter_map(|column| column.role).collect();
    let has_clues = reading.entries.iter().any(|entry| entry.clue.is_some());
    let is_runs = !has_clues && roles.iter().filter(|&&role| role == Role::Word).count() > 1;
    match (reading.separator.as_ref().map(separator_name), roles.first()) {
        (None, _) if is_runs => t!("list-shape-words-in-columns"),
        (Some(name), _) if is_runs => t!("list-shape-words-split", separator = name),
        _ if !has_clues => t!("list-shape-lines"),
        _ if reading.separator == Some(Separator::Nothing) => t!("list-shape-lines-with-clues"),
        (None, Some(Role::Clue)) => t!("list-shape-clue-first-in-columns"),
        (Some(name), Some(Role::Clue)) => t!("list-shape-clue-first-split", separator = name),
        (None, _) => t!("list-shape-word-first-in-columns"),
        (Some(name), _) => t!("list-shape-word-first-split", separator = name),
    }
}

/// Such as `commas`.
pub fn separator_name(separator: &Separator) -> String {
    match separator {
        Separator::Nothing => t!("list-separator-nothing"),
        Separator::Tab => t!("list-separator-tab"),
        Separator::Semicolon => t!("list-separator-semicolon"),
        Separator::Bar => t!("list-separator-bar"),
        Separator::Comma => t!("list-separator-comma"),
        Separator::Dash => t!("list-separator-dash"),
        Separator::Equals => t!("list-separator-equals"),
        Separator::Colon => t!("list-separator-colon"),
        Separator::Spaces => t!("list-separator-spaces"),
        Separator::Space => t!("list-separator-space"),
        Separator::Text(text) => format!("{text:?}"),
    }
}

/// Such as `line 9: repeats line 2`.
pub fn skipped_line(skipped: Skipped) -> String {
    t!("list-skipped", line = skipped.line, reason = skip_reason(skipped))
}

pub fn skip_reason(Skipped { line, reason }: Skipped) -> String {
    match reason {
        SkipReason::Title => t!("list-skipped-title"),
        SkipReason::Header => t!("list-skipped-header"),
        SkipReason::Unticked => t!("list-skipped-unticked"),
        SkipReason::NoLetter => t!("list-skipped-no-letter"),
        SkipReason::NoWord => t!("list-skipped-no-word"),
        SkipReason::TooLong => t!("list-skipped-too-long", limit = Secret::MAX_CHARS),
        SkipReason::Damaged => t!("list-skipped-damaged"),
        SkipReason::Repeats(first) if first == line => t!("list-skipped-repeats-itself"),
        SkipReason::Repeats(first) => t!("list-skipped-repeats", line = first),
        SkipReason::ClueCut => t!("list-skipped-clue-cut", limit = MAX_CLUE_CHARS),
    }
}

/// One of a reading's doubts, as a sentence that names no flag.
pub fn list_doubt(doubt: &Doubt, reading: &Reading) -> String {
    let (count, groups) = (reading.groups.len(), group_names(&reading.groups));
    match doubt {
        Doubt::SeveralGroups if reading.played.len() < count => {
            t!("list-doubt-groups-first", count = count, groups = groups)
        }
        Doubt::SeveralGroups => t!("list-doubt-groups-together", count = count, groups = groups),
        Doubt::GuessedEncoding(name) => {
            t!("list-doubt-encoding", encoding = format_name(Format::Text(name)))
        }
        Doubt::DottedI => t!("list-doubt-dotted-i"),
        Doubt::UnnamedColumns => t!("list-doubt-unnamed-columns"),
        Doubt::EveryCell => t!("list-doubt-every-cell"),
        Doubt::MayBeHeader(line) => t!("list-doubt-header", line = *line),
        Doubt::UnlikeTheRest(line) => t!("list-doubt-unlike", line = *line),
        Doubt::FewWords(_) => t!("list-doubt-few-words"),
        Doubt::OddWords(_) => t!("list-doubt-odd-words"),
        Doubt::NoColumnPast(count) => t!("list-doubt-no-column", count = *count),
        Doubt::NoSuchHeader(name) => t!("list-doubt-no-header", name = clean(name)),
        Doubt::NoSuchGroup(name) => t!("list-doubt-no-group", name = clean(name), groups = groups),
    }
}

/// The flag that may settle a doubt, as a sentence.
fn advice(doubt: &Doubt, reading: &Reading) -> String {
    match doubt {
        Doubt::SeveralGroups | Doubt::NoSuchGroup(_) => {
            // The example is for copying, so it holds nothing that a shell would act on.
            let is_plain = |c: char| c.is_alphanumeric() || " -/:,.()".contains(c);
            let mut names = reading.groups.iter().map(|group| group.name.as_str());
            let name = names.rfind(|name| name.chars().all(is_plain)).unwrap_or("1");
            t!("list-advice-group", name = format!("\"{name}\""))
        }
        Doubt::GuessedEncoding(_) => t!("list-advice-encoding"),
        Doubt::DottedI => t!("list-advice-turkish"),
        Doubt::MayBeHeader(line) => t!("list-advice-flags", flags = format!("--skip {line}")),
        Doubt::UnlikeTheRest(_) => t!("list-advice-unlike"),
        Doubt::FewWords(Some(_)) => t!("list-advice-flags", flags = "--separator space"),
        Doubt::OddWords(Some(Separator::Text(text))) => {
            t!("list-advice-flags", flags = format!("--separator {text}"))
        }
        Doubt::OddWords(Some(_)) => {
            t!("list-advice-flags", flags = "--separator space --columns 1")
        }
        Doubt::FewWords(None) | Doubt::OddWords(None) if reading.separator.is_some() => {
            t!("list-advice-columns-or-separator")
        }
        _ => {
            let first_two = reading.columns.iter().filter(|it| it.role.is_some()).take(2);
            let numbers: Vec<_> = first_two.map(|column| column.number.to_string()).collect();
            let columns = if numbers.is_empty() { "1,2" } else { &numbers.join(",") };
            t!("list-advice-columns", columns = columns)
        }
    }
}

/// Every doubt with its advice, and then the columns if they are in doubt: a line for each. This
/// is for the command line and plain mode.
pub fn list_notices(reading: &Reading) -> Vec<String> {
    let notice = |doubt| format!("{} {}", list_doubt(doubt, reading), advice(doubt, reading));
    let mut lines: Vec<_> = reading.doubts.iter().map(notice).collect();
    let is_about_columns = |doubt: &Doubt| {
        !matches!(doubt, Doubt::SeveralGroups | Doubt::GuessedEncoding(_) | Doubt::DottedI)
    };
    if reading.columns.len() > 1 && reading.doubts.iter().any(is_about_columns) {
        lines.push(t!("list-columns-heading"));
        let named = reading.columns.iter().take(MOST_NAMED);
        lines.extend(named.map(|own| format!("  {}", column(own).trim_end())));
    }
    lines
}

fn column(TableColumn { number, header, first_cell, .. }: &TableColumn) -> String {
    let (number, cell) = (*number, first_cell.as_str());
    match header.as_deref() {
        Some(header) => t!("list-column-named", number = number, header = header, cell = cell),
        None => t!("list-column", number = number, cell = cell),
    }
}

fn group_names(groups: &[Group]) -> String {
    let names: Vec<_> = groups.iter().take(MOST_NAMED).map(|group| group.name.as_str()).collect();
    match groups.len() - names.len() {
        0 => names.join(", "),
        more => t!("list-and-more", first = names.join(", "), count = more),
    }
}

/// A refusal with the flag that may mend it, for the command line and plain mode.
pub fn list_refusal_with_advice(error: &ReadError) -> String {
    let refusal = list_refusal(error);
    let Cause::NoWords(reading) = &error.cause else { return refusal };
    match reading.doubts.iter().rfind(|doubt| !matches!(doubt, Doubt::DottedI)) {
        Some(doubt) => format!("{refusal} {}", advice(doubt, reading)),
        None => refusal,
    }
}

pub fn list_refusal(ReadError { file, cause }: &ReadError) -> String {
    let file = clean(&file.to_string_lossy());
    match cause {
        Cause::Missing => t!("list-missing", file = file),
        Cause::Folder => t!("list-is-folder", file = file),
        Cause::Unreadable(kind) => t!("list-unreadable", file = file, cause = kind.to_string()),
        Cause::TooLarge(MAX_JSON_BYTES) => {
            t!("list-json-too-large", file = file, limit = MAX_JSON_BYTES >> 20)
        }
        Cause::TooLarge(limit) => t!("list-too-large", file = file, limit = limit >> 20),
        Cause::StrayCell => t!("list-stray-cell", file = file),
        Cause::Binary => t!("list-is-binary", file = file),
        Cause::Pdf => t!("list-is-pdf", file = file),
        Cause::RichText => t!("list-is-rich-text", file = file),
        Cause::WebPage => t!("list-is-web-page", file = file),
        Cause::NoWorkbook => t!("list-is-no-workbook", file = file),
        Cause::Damaged(format, cause) => {
            t!("list-damaged", file = file, format = format_name(*format), cause = clean(cause))
        }
        Cause::Malformed => t!("list-malformed", file = file),
        Cause::UnknownEncoding => t!("list-unknown-encoding", file = file),
        Cause::Empty => t!("list-empty", file = file),
        Cause::NoWords(reading) => no_words(&file, reading),
    }
}

fn no_words(file: &str, reading: &Reading) -> String {
    let mistaken = reading.doubts.iter().find_map(|doubt| match doubt {
        Doubt::NoSuchGroup(name) if !reading.groups.is_empty() => {
            let groups = group_names(&reading.groups);
            Some(t!("list-no-such-group", file = file, name = clean(name), groups = groups))
        }
        Doubt::NoSuchHeader(name) => {
            Some(t!("list-no-such-header", file = file, name = clean(name)))
        }
        _ => None,
    });
    mistaken.unwrap_or_else(|| match reading.skipped.last() {
        Some(&last) => t!("list-no-words", file = file, skipped = skipped_line(last)),
        None => t!("list-empty", file = file),
    })
}
