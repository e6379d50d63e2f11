//! The bullets and numbers in front of list items.

use super::table::Row;

/// U+F0B7 and U+F0A7 are the bullets of Word's symbol fonts.
const BULLETS: &str = "-*+>•◦▪▫■□●○‣⁃·–—→➢➤►✓✔☐★\u{f0b7}\u{f0a7}";

/// Which markers a file uses. The doubtful ones are also how `e. coli` and `7 seas` begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Markers {
    /// `arcade words` prints none, so whatever looks like one is part of the word.
    None,
    #[default]
    Evident,
    AlsoDoubtful,
}

impl Markers {
    /// Doubtful markers count when most rows have one, and they run in order.
    pub fn of(rows: &[Row]) -> Self {
        let is_doubtful = |label: &Label| !label.is_evident || is_roman(label.name);
        let labels: Vec<_> =
            rows.iter().filter_map(|row| Label::of(row.text)).filter(is_doubtful).collect();
        let in_order = labels.windows(2).filter(|pair| follows(pair[0].name, pair[1].name)).count();
        if in_order > 0 && (in_order + 1) * 2 > rows.len() {
            Self::AlsoDoubtful
        } else {
            Self::Evident
        }
    }

    /// `item` without its bullet, tick box or label.
    pub fn strip(self, item: &str) -> &str {
        let start = item.trim_start();
        let unbulleted = start.strip_prefix(|c| BULLETS.contains(c) && !start.starts_with("**"));
        let start = unbulleted.map_or(start, str::trim_start);
        let unboxed = start.strip_prefix("[ ]").or(start.strip_prefix("[x]"));
        let counts = |label: &Label| label.is_evident || self == Self::AlsoDoubtful;
        let rest = unboxed.or(Label::of(start).filter(counts).map(|it| it.rest)).or(unbulleted);
        rest.filter(|_| self != Self::None).map_or(item, str::trim_start)
    }

    /// The part of a row to split. With tabs, a marker may have a column of its own, so it stays.
    pub fn splittable<'a>(self, row: &'a str, delimiter: Option<&str>) -> &'a str {
        if delimiter == Some("\t") { row } else { self.strip(row) }
    }

    pub fn marks(self, item: &str) -> bool {
        self.strip(item).len() < item.len()
    }
}

/// The number or letter in front of an item.
pub struct Label<'a> {
    name: &'a str,
    rest: &'a str,
    /// As `1.`, `(1)`, `1 -` and `a)` are, unlike `1 cat`, `a. cat`, `iv. cat` and `o<TAB>cat`.
    pub is_evident: bool,
}

impl<'a> Label<'a> {
    pub fn of(item: &'a str) -> Option<Self> {
        let item = item.trim_start().trim_start_matches(['(', '[']);
        let (name, after) = item.split_at(item.find(|c: char| !c.is_ascii_alphanumeric())?);
        let closers = [".)", ".-", ".", ")", "]", ":", "- ", "– "];
        let closed = closers.iter().find_map(|end| after.trim_start_matches(' ').strip_prefix(end));
        let (is_number, is_letter) = (name.parse::<u32>().is_ok(), name.len() == 1);
        let (rest, is_evident) = match (closed, after.split_at_checked(1).unwrap_or(("", after))) {
            (Some(rest), _) if is_number && !rest.starts_with(char::is_numeric) => (rest, true),
            _ if is_number => (after.strip_prefix(|c: char| c.is_whitespace() || c == '-')?, false),
            (_, (")", rest)) if is_letter => (rest, true),
            (_, ("\t", rest)) if name == "o" => (rest, false),
            (_, ("." | ")", rest)) if is_letter || is_roman(name) => (rest, false),
            _ => return None,
        };
        Some(Self { name, rest, is_evident })
    }
}

/// The items of `1. cat 2. dog`. Any other line is one item.
pub fn numbered_items(line: &str) -> impl Iterator<Item = &str> {
    let number = |item: &str| {
        let (digits, rest) = item.split_at(item.find(|c: char| !c.is_ascii_digit())?);
        digits.parse::<u32>().ok().filter(|_| rest.starts_with(". ") || rest.starts_with(") "))
    };
    let (mut last, mut at) = (number(line), 0);
    line.split(move |c: char| {
        at += c.len_utf8();
        let next = last.and_then(|last| last.checked_add(1)).filter(|_| c.is_whitespace());
        let is_end = next.is_some() && number(&line[at..]) == next;
        last = if is_end { next } else { last };
        is_end
    })
}

fn follows(previous: &str, next: &str) -> bool {
    match (previous.parse::<u32>(), next.parse::<u32>(), previous.as_bytes(), next.as_bytes()) {
        (Ok(previous), Ok(next), ..) => previous.checked_add(1) == Some(next),
        (.., &[previous], &[next]) if previous + 1 == next || [previous, next] == *b"oo" => true,
        _ => is_roman(previous) && is_roman(next) && previous != next,
    }
}

fn is_roman(label: &str) -> bool {
    !label.is_empty() && label.chars().all(|c| "ivxIVX".contains(c))
}
