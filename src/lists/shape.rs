//! Simple tests of how text looks in any language, and the markers around a list's items.

use unicode_normalization::char::is_combining_mark;

use crate::game::text::{clean, is_joiner, is_printable};

/// What a word or phrase may hold besides letters and hyphens, and so what never separates.
const PUNCTUATION: &str = "'’‘ʼ\"“”„«»()[]（）.!?…¡¿。！？؟।·・&";
/// U+F0B7 and U+F0A7 are the bullets of Word's symbol fonts.
const BULLETS: &str = "-*+>•◦▪▫■□●○‣⁃·–—→➢➤►✓✔☐★\u{f0b7}\u{f0a7}";
const AFTER_NUMBER: &[&str] = &[".)", ".-", ".", ")", "]", ":", "- ", "– ", "、"];
const QUOTES: &[&str] = &["“”", "„“", "«»", "''", "‘’", "[]"];

pub fn is_in_word(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c) || is_joiner(c) || PUNCTUATION.contains(c)
}

pub fn is_plain(word: &str) -> bool {
    word.chars().all(|c| is_in_word(c) || " -‐‑".contains(c))
        && !word.trim_end_matches('.').contains("..")
}

pub fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn is_capitalised(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase)
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// What a spreadsheet or an editor leaves around the content of a row.
pub fn is_padding(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '"') || c.is_whitespace() || !is_printable(c)
}

pub fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

/// `text`, cut short if it has more than `most` bytes.
pub fn cut(text: &str, most: usize) -> &str {
    (0..=most.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or("")
}

/// `text` as it may be shown: printable, and with single spaces.
pub fn single_spaced(text: &str) -> String {
    let (mut spaced, mut previous) = (clean(text), None);
    spaced.retain(|c| previous.replace(c) != Some(' ') || c != ' ');
    spaced
}

/// `text` without the colour codes that it has if it was copied from a terminal.
pub fn uncoloured(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let is_code = |c: char| c.is_ascii_digit() || c == ';';
    let rest = parts.map(|part| part.trim_start_matches(is_code).strip_prefix('m').unwrap_or(part));
    first.into_iter().chain(rest).collect()
}

/// `item` without its bullet, tick box, letter or number.
pub fn unmarked(item: &str) -> &str {
    let start = item.trim_start_matches(|c: char| c.is_whitespace() || BULLETS.contains(c));
    let unboxed = start.strip_prefix("[ ]").or(start.strip_prefix("[x]"));
    let unlettered = start.strip_prefix(char::is_alphabetic).and_then(|it| it.strip_prefix(')'));
    let number = start.trim_start_matches(['(', '[']).strip_prefix(char::is_numeric);
    let after = number.map_or("", |it| it.trim_start_matches(char::is_numeric).trim_start());
    let unnumbered = AFTER_NUMBER.iter().find_map(|end| after.strip_prefix(end));
    let unnumbered = unnumbered.filter(|rest| !rest.starts_with(char::is_numeric));
    unboxed.or(unlettered).or(unnumbered).unwrap_or(start).trim_start()
}

pub fn is_marked(item: &str) -> bool {
    unmarked(item).len() < item.trim_start().len()
}

pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |pair: &&str| {
        let (open, close) = (pair.chars().next()?, pair.chars().last()?);
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains(close))
    };
    let stray = Some(text.trim_matches('"')).filter(|bare| !bare.contains('"'));
    QUOTES.iter().find_map(inside).or(stray).unwrap_or(text)
}

/// A typed word without its marker and quotes, or a mark after it such as a tricky word's star.
pub fn bare(word: &str) -> &str {
    let is_mark = |c| " ,;:".contains(c) || BULLETS.contains(c) && !"-+>".contains(c);
    unquoted(unmarked(word).trim_start_matches('*').trim_end_matches(is_mark))
}

/// People put a space after a comma in a sentence; spreadsheets put none before a column.
pub fn is_spaced(cells: &[&str]) -> bool {
    cells.get(1).is_some_and(|cell| cell.starts_with(' '))
}
