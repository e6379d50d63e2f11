//! Small grammar.

use std::fmt::Display;

use super::catalogue::t;

/// Errors begin in lower case and have no full stop, so that each front end can end them its way.
pub fn sentence(text: impl Display, end: char) -> String {
    let text = text.to_string();
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).chain([end]).collect()
}

pub fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

/// Such as `Ann, Bo and Cy`.
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => {
            t!("list-and", others = others.join(", "), last = last)
        }
        _ => items.concat(),
    }
}
