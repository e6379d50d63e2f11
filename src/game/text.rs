//! Makes outside text safe to show. Everything a user supplies passes through here once.

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// False for control, direction-changing and invisible characters, other than the joiners.
pub fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
            | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}'
            | '\u{e0000}'..='\u{e007f}')
}

/// The zero-width non-joiner and joiner, which are part of spelling in Persian and Indic scripts.
pub fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Whether a joiner shapes these neighbours: inside a word, after a mark such as a virama, or
/// between the pictures that make up one emoji.
fn needs_joiner(before: char, after: Option<char>) -> bool {
    let is_picture =
        |c| matches!(c, '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}');
    let is_shaped = |c| {
        matches!(c, '\u{600}'..='\u{dff}' | '\u{1000}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
            && (c.is_alphabetic() || is_combining_mark(c))
    };
    is_shaped(before) && (is_combining_mark(before) || after.is_some_and(is_shaped))
        || is_picture(before) && after.is_some_and(is_picture)
}

/// Drops what is not printable, and joiners that nothing needs. Nothing else changes.
pub fn printable(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut chars = text.chars().filter(|&c| is_printable(c)).peekable();
    while let Some(c) = chars.next() {
        let needed = |before| needs_joiner(before, chars.peek().copied());
        if !is_joiner(c) || kept.chars().next_back().is_some_and(needed) {
            kept.push(c);
        }
    }
    kept
}

/// Printable NFC text, trimmed, with every kind of white space as a plain space.
pub fn clean(text: &str) -> String {
    let text = text.trim();
    // Up to the combining marks, only controls, the no-break space and the soft hyphen change.
    if text.chars().all(|c| matches!(c, ' '..='~' | '¡'..='¬' | '®'..='\u{2ff}')) {
        return text.to_owned();
    }
    let spaced: String = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }).collect();
    let spaced = printable(&spaced);
    match is_nfc_quick(spaced.chars()) {
        IsNormalized::Yes => spaced.trim().to_owned(),
        _ => spaced.trim().nfc().collect(),
    }
}
