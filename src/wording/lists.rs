//! What is said about a user's list: its doubts, how it was read, and why it was refused.
//!
//! The class may be watching, so a doubt names a line and no cell. Only `list_report` quotes any.

use std::path::Path;

use super::t;
use crate::game::{Secret, text::clean};
use crate::lists::{
    self, Cause, Doubt, Format, Mistake, ReadError, Reading, Separator, SkipReason,
};

/// How many groups a message names.
const MOST_NAMED: usize = 12;

/// For the card that a doubtful list waits on: how many words were found, and then each doubt.
pub fn list_card(reading: &Reading) -> Vec<String> {
    [vec![t!("list-found", count = reading.entries.len())], list_doubts(reading)].concat()
}

pub fn list_doubts(reading: &Reading) -> Vec<String> {
    reading.doubts.iter().copied().map(doubted).collect()
}

/// For standard error: each doubt with the flag that would mend it.
pub fn list_notices(reading: &Reading) -> Vec<String> {
    let notice = |&it| t!("list-notice", doubt = doubted(it), advice = advice(it, reading));
    reading.doubts.iter().map(notice).collect()
}

/// For `arcade words`: what was read, what was left out, and each doubt with the cells of its line.
pub fn list_report<'a>(file: &Path, reading: &'a Reading) -> impl Iterator<Item = String> + 'a {
    let (count, mut details) = (reading.entries.len(), vec![format_name(reading.format)]);
    let separator = reading.separator.as_ref().filter(|it| **it != Separator::Nothing);
    details.extend(separator.map(|it| t!("list-detail-split", separator = separator_name(it))));
    if reading.language.is_named() {
        details.push(t!("list-detail-language", code = reading.language.code()));
    }
    if reading.played.len() < reading.groups.len() {
        details.push(t!("list-detail-group", groups = names(reading, reading.played.clone())));
    }
    let file = clean(&file.to_string_lossy());
    let mut top =
        vec![t!("list-summary", file = file, count = count, details = details.join(", "))];
    if let all @ 2.. = reading.groups.len() {
        top.push(t!("list-groups", count = all, groups = names(reading, (0..all).collect())));
    }
    top.extend((!reading.skipped.is_empty()).then(|| t!("list-skipped-heading")));
    let skipped = reading.skipped.iter().map(|&it| format!("  {}", skipped_line(it)));
    // The doubts come last, so that a long run of skipped lines does not push them out of sight.
    let doubts = list_notices(reading).into_iter().zip(&reading.doubts);
    let doubts = doubts.flat_map(|(notice, &(line, _))| {
        let row = reading.rows.iter().find(|row| row.line == line);
        let cells = row.into_iter().flat_map(|row| &row.cells).zip(1..);
        let cells = cells.filter(|it| !it.0.is_empty()).take(MOST_NAMED);
        [notice].into_iter().chain(cells.map(|(cell, number)| format!("  {number}: {cell}")))
    });
    top.into_iter().chain(skipped).chain(doubts)
}

fn doubted((line, doubt): (u32, Doubt)) -> String {
    t!("list-doubt", kind = <&str>::from(doubt), line = line)
}

/// The flag that may settle a doubt.
fn advice((line, doubt): (u32, Doubt), reading: &Reading) -> String {
    let flags = |flags: &str| t!("list-advice-flags", flags = flags.to_owned());
    match doubt {
        Doubt::GuessedEncoding => t!("list-advice-encoding"),
        Doubt::DottedI => flags("--language tr"),
        Doubt::MayBeHeader => flags(&format!("--skip {line}")),
        Doubt::Cover => flags("--skip 0"),
        Doubt::MayBeWord => t!("list-advice-skip"),
        Doubt::OpenQuote => t!("list-advice-quote"),
        Doubt::UnlikeTheRest => t!("list-advice-unlike"),
        Doubt::Hyphens if reading.separator.is_some() => t!("list-advice-hyphens"),
        _ if reading.separator.is_none() || doubt == Doubt::UnnamedColumns => {
            t!("list-advice-columns")
        }
        _ => t!("list-advice-separator"),
    }
}

fn format_name(format: Format) -> String {
    match format {
        Format::Text(name) => {
            name.trim_end_matches("LE").trim_end_matches("BE").replace("win", "Win")
        }
        Format::Markdown => "Markdown".to_owned(),
        Format::Json => "JSON".to_owned(),
        Format::Kvtml => "KVTML".to_owned(),
        Format::Workbook => t!("list-format-workbook"),
        Format::Anki => t!("list-format-anki"),
        Format::Hunspell => t!("list-format-hunspell"),
    }
}

/// Such as `commas`.
pub fn separator_name(separator: &Separator) -> String {
    match separator {
        Separator::Text(text) => format!("{text:?}"),
        usual => t!("list-separator", kind = format!("{usual:?}")),
    }
}

/// Such as `line 9: repeats line 2`.
pub fn skipped_line((line, reason): (u32, SkipReason)) -> String {
    let (kind, number) = match reason {
        SkipReason::Repeats(first) if first == line => ("RepeatsItself", 0),
        SkipReason::Repeats(first) => (reason.into(), first as usize),
        SkipReason::ClueCut => (reason.into(), lists::MAX_CLUE_CHARS),
        _ => (reason.into(), Secret::MAX_CHARS),
    };
    t!("list-skipped", line = line, reason = t!("list-reason", kind = kind, number = number))
}

/// The names of the groups in these places.
fn names(reading: &Reading, places: Vec<usize>) -> String {
    let names = Vec::from_iter(places.iter().take(MOST_NAMED).map(|&at| &*reading.groups[at].name));
    match places.len() - names.len() {
        0 => names.join(", "),
        more => t!("list-and-more", first = names.join(", "), count = more),
    }
}

/// A refusal with the flag that may mend it, for the command line and plain mode.
pub fn list_refusal_with_advice(error: &ReadError) -> String {
    let is_all_header = |it: &Reading| it.skipped.iter().all(|it| it.1 == SkipReason::Header);
    let remedy = match &error.cause {
        Cause::Binary => Some(t!("list-advice-binary")),
        Cause::NoWords(reading) if reading.mistake.is_none() && !is_all_header(reading) => {
            reading.doubts.first().map(|&doubt| advice(doubt, reading))
        }
        _ => None,
    };
    Vec::from_iter([list_refusal(error)].into_iter().chain(remedy)).join(" ")
}

pub fn list_refusal(ReadError { file, cause }: &ReadError) -> String {
    let file = clean(&file.to_string_lossy());
    match cause {
        Cause::Missing => t!("list-missing", file = file),
        Cause::Folder => t!("list-is-folder", file = file),
        Cause::Unreadable(kind) => t!("list-unreadable", file = file, cause = kind.to_string()),
        Cause::TooLarge => {
            let [size, unpacked] = [lists::MAX_BYTES, lists::MAX_UNPACKED_BYTES].map(|it| it >> 20);
            let cells = lists::MAX_CELLS;
            t!("list-too-large", file = file, size = size, cells = cells, unpacked = unpacked)
        }
        Cause::Binary => t!("list-is-binary", file = file),
        Cause::Document(kind) => t!("list-is-document", file = file, kind = *kind),
        Cause::NoWorkbook => t!("list-is-no-workbook", file = file),
        Cause::Damaged(format, cause) => {
            t!("list-damaged", file = file, format = format_name(*format), cause = clean(cause))
        }
        Cause::Malformed => t!("list-malformed", file = file),
        Cause::Empty => t!("list-empty", file = file),
        Cause::NoWords(reading) => no_words(&file, reading),
    }
}

fn no_words(file: &str, reading: &Reading) -> String {
    match (&reading.mistake, reading.skipped.last()) {
        (Some(Mistake::NoSuchGroup(name)), _) if !reading.groups.is_empty() => {
            let groups = names(reading, (0..reading.groups.len()).collect());
            t!("list-no-such-group", file = file, name = clean(name), groups = groups)
        }
        (Some(Mistake::AmbiguousGroup(number, places)), _) => {
            let [one, other] = places.map(|at| reading.groups[at].name.as_str());
            t!("list-ambiguous-group", file = file, number = *number, one = one, other = other)
        }
        (Some(Mistake::NoSuchColumn(name)), _) => {
            t!("list-no-such-header", file = file, name = clean(name))
        }
        (_, Some(&last)) => t!("list-no-words", file = file, skipped = skipped_line(last)),
        _ => t!("list-empty", file = file),
    }
}
