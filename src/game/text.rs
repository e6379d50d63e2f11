//! Makes outside text safe to show. Everything a user supplies passes through here once.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// False for control, direction-changing and invisible characters.
pub fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{180e}'
            | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}'
            | '\u{e0000}'..='\u{e007f}')
}

/// Drops what is not printable and changes nothing else.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&c| is_printable(c)).collect()
}

/// Printable NFC text, trimmed, with every kind of white space as a plain space.
pub fn clean(text: &str) -> String {
    let text = text.trim();
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let spaced: String = text
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| is_printable(c))
        .collect();
    match is_nfc_quick(spaced.chars()) {
        IsNormalized::Yes => spaced.trim().to_owned(),
        _ => spaced.trim().nfc().collect(),
    }
}
