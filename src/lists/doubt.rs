//! Signs that a list may have been misread. Nothing here changes how it is read.

use super::reading::{Doubt, SkipReason::*};
use super::{entries::Entries, header, header::HeaderName, layout::ListLayout, plan::TablePlan};
use super::{separator::Separator, table::Contents, vocabulary::*};

pub fn about_layout(plan: &TablePlan, contents: &Contents, layout: &ListLayout) -> Vec<Doubt> {
    let is_guessed = layout.columns.is_none() && contents.columns.is_none();
    let is_unnamed = is_guessed && has_spare_column(plan, contents);
    let is_header =
        |row: &Vec<&str>| is_capitalised(&row.concat()) && header::columns(row).is_some();
    let stray = plan.body.iter().take(10).position(is_header).filter(|_| plan.names.is_empty());
    let header = opens_with_names(plan).then_some(0).or(stray).filter(|_| layout.skip.is_none());
    let doubts = [
        is_unnamed.then_some(Doubt::UnnamedColumns),
        header.map(|at| Doubt::MayBeHeader(plan.lines[at])),
    ];
    plan.doubts.iter().cloned().chain(doubts.into_iter().flatten()).collect()
}

/// Whether there is more than the words, their clues, numbers before them, and what a header names.
fn has_spare_column(plan: &TablePlan, contents: &Contents) -> bool {
    let Some(columns) = plan.columns else { return false };
    let (words_named, names) = (HeaderName::Word.count(&plan.names), &plan.names);
    let is_named = words_named == 1 || words_named == 0 && HeaderName::LikeWord.count(names) > 0;
    let has_spare = |row: &Vec<&str>| {
        // What follows a comma and a space may be more of the clue.
        let clue = columns.clue.filter(|_| names.len() <= 2 || !is_spaced(row));
        let is_after = |at| clue.is_some_and(|clue| (columns.word..at).contains(&clue));
        let goes_on = |at, cell: &str| cell.starts_with(' ') && is_after(at);
        let cells = row.iter().enumerate().filter(|(at, cell)| !goes_on(*at, cell));
        cells.enumerate().any(|(at, (_, cell))| match at {
            _ if at == columns.word || Some(at) == columns.clue => false,
            _ if is_named && at < names.len() => false,
            _ => has_letter(cell) || at > columns.word && words(cell) > 0,
        })
    };
    // A sheet may have notes beside its table.
    let has_columns = contents.separator.as_ref().map_or(!is_named, |it| *it != Separator::Space);
    has_columns && plan.body.iter().any(has_spare)
}

/// Whether the first row of entries is unlike those below it, or has a column's name.
fn opens_with_names(plan: &TablePlan) -> bool {
    let [first, _, ..] = &plan.body[..] else { return false };
    let is_under_labels = header::heads_groups(&plan.names);
    let look = |cell: &str| {
        let is_phrase = is_under_labels && !cell.trim().chars().all(char::is_alphabetic);
        [is_capitalised(cell), cell.contains(char::is_lowercase), is_phrase]
    };
    let stands_out = |(at, cell): &(usize, &&str)| {
        let below = plan.body[1..].iter().filter_map(|row| row.get(*at));
        let below: Vec<_> = below.filter(|other| words(other) > 0).collect();
        has_letter(cell) && most(&below, |other| look(other) != look(cell))
    };
    let unlike = first.iter().enumerate().filter(stands_out).count();
    if is_under_labels {
        return unlike * 2 >= texts(first);
    }
    let names =
        [HeaderName::Word, HeaderName::Clue, HeaderName::Language].map(|name| name.count(first));
    let has_name = names != [0; 3] && first.iter().all(|cell| words(cell) <= 2);
    let heads_numbers = has_letter(first[0]) && !plan.column(0).skip(1).any(has_letter);
    let is_odd = unlike == texts(first) || has_name || heads_numbers;
    plan.names.is_empty() && texts(first) > 1 && is_odd
}

/// The doubts that come from what was found, where that does not look like a list of words.
pub fn about_words(found: &Entries, contents: &Contents) -> Vec<Doubt> {
    let Entries { entries, skipped, .. } = found;
    let texts = || entries.iter().map(|entry| entry.word.text());
    let is_unsplit = contents.separator == Some(Separator::Nothing);
    let is_lost = |reason| reason == TooLong || (matches!(reason, Repeats(_)) && !is_unsplit);
    let is_one_line = is_unsplit && entries.len() == 1 && texts().all(|word| words(word) > 2);
    let is_few =
        is_one_line || skipped.iter().filter(|it| is_lost(it.reason)).count() > entries.len();

    let is_odd = |byte: u8| matches!(byte, b'0'..=b'9' | b'/' | b'\\' | b'(' | b'[' | b'{' | b'<');
    let phrases = found.phrases.iter().map(|&(at, line)| (entries[at].word.text(), line));
    let odd = phrases.clone().map(|(text, _)| text).filter(|text| text.bytes().any(is_odd));
    let odd = odd.clone().next().filter(|_| odd.count() * 2 > entries.len());
    let separator = |word: &str| match word.split(|c| c != '/').find(|it| !it.is_empty()) {
        Some(slashes) => contents.separator.as_ref().map(|_| Separator::from(slashes)),
        None => (is_unsplit && words(word) > 1 && !word.contains('(')).then_some(Separator::Space),
    };

    // A row with no word, one of many with no letter, or a sentence or heading among single words.
    let lines = |reason| skipped.iter().filter(move |it| it.reason == reason).map(|it| it.line);
    let is_ruled = lines(NoLetter).count() * 3 > entries.len().max(3);
    let mut few_phrases = phrases.filter(|_| found.phrases.len() * 2 < entries.len());
    let heading = texts().next().filter(|first| words(first) > 1 && has_number(first));
    let phrase = few_phrases.find(|&(text, _)| words(text) > 4 || Some(text) == heading);
    let unlike = lines(NoWord).next().or(lines(NoLetter).next().filter(|_| is_ruled));
    // Numbers or dates over the columns may head a group in each.
    let top = found.rows.first().filter(|row| !has_letter(&row.key));
    let top = top.filter(|row| row.cells.iter().filter(|cell| has_number(cell)).count() > 1);
    let unlike = unlike.or(phrase.map(|(_, line)| line)).or(top.map(|row| row.line));

    let has_dotted = |word: &str| !word.is_ascii() && word.contains(['ı', 'İ']);
    let is_dotted = !found.language.is_named() && texts().any(has_dotted);
    let doubts = [
        unlike.map(Doubt::UnlikeTheRest),
        is_few.then(|| Doubt::FewWords(is_unsplit.then_some(Separator::Space))),
        odd.map(|word| Doubt::OddWords(separator(word))),
        is_dotted.then_some(Doubt::DottedI),
    ];
    doubts.into_iter().flatten().collect()
}
