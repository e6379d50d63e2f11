//! Signs that a list may have been misread. Nothing here changes how it is read.

use super::reading::{Doubt, Reason::*};
use super::{entries::Found, grid::Grid, separator::Separator, table::Contents, vocabulary::*};

/// Whether the first row is short, and names a column or is unlike the rows below it.
pub fn opens_with_names(grid: &Grid) -> bool {
    let [first, rest @ ..] = &grid.rows[..] else { return false };
    let is_name = |cell: &&str| is_in(CLUE, &name(cell)) || names_a_language(&name(cell));
    let is_capitals = |row: &Vec<&str>| !row.concat().contains(char::is_lowercase);
    let heads_numbers = has_letter(first[0]) && !grid.column(0).skip(1).any(has_letter);
    let stands_out = first.iter().any(|cell| is_name(cell) || names_words(cell))
        || (is_capitals(first) && !rest.iter().any(is_capitals))
        || heads_numbers;
    stands_out && !rest.is_empty() && filled(first) > 1 && first.iter().all(|cell| words(cell) <= 2)
}

/// Whether runs of words, with no labels before them, are as even as a table would be.
pub fn is_even(Grid { rows, labels, .. }: &Grid) -> bool {
    let is_table = most(rows, |row| filled(row) == filled(&rows[0]));
    labels.is_empty() && if let [only] = &rows[..] { filled(only) == 2 } else { is_table }
}

fn filled(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| words(cell) > 0).count()
}

/// The doubts that come from what was found, where that does not look like a list of words.
pub fn about_words(found: &Found, contents: &Contents) -> Vec<Doubt> {
    let Found { entries, skipped, .. } = found;
    let texts = || entries.iter().map(|entry| entry.word.text());
    let is_unsplit = contents.separator == Some(Separator::Nothing) && contents.is_loose;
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

    // A row with no word, one of many with no letter, or a sentence among single words.
    let lines = |reason| skipped.iter().filter(move |it| it.reason == reason).map(|it| it.line);
    let is_ruled = lines(NoLetter).count() * 3 > entries.len().max(3);
    let mut few_phrases = phrases.filter(|_| found.phrases.len() * 2 < entries.len());
    let sentence = few_phrases.find(|(text, _)| words(text) > 4).map(|(_, line)| line);
    let unlike = lines(NoWord).next().or(lines(NoLetter).next().filter(|_| is_ruled)).or(sentence);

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
