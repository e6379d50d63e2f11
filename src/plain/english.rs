//! The little grammar that plain mode's fixed English needs.

use std::fmt::Display;

/// Errors begin in lower case and have no full stop, so that a prompt and a command can each
/// end them their own way.
pub fn sentence(text: impl Display, end: char) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain([end]).collect()
}

pub fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
