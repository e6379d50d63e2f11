//! The bullets and numbers in front of list items.

use super::row::Row;

/// U+F0B7 and U+F0A7 are the bullets of Word's symbol fonts.
const BULLETS: &str = "-*+>•◦▪▫■□●○‣⁃·–—→➢➤►✓✔☐★\u{f0b7}\u{f0a7}";
const AFTER_NUMBER: &[&str] = &[".)", ".-", ".", ")", "]", ":", "- ", "– "];

/// Which markers a file uses. The doubtful ones are also how `e. coli` and `7 seas` begin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Markers {
    /// Programs write none, so whatever looks like one is part of the word.
    #[default]
    None,
    Evident,
    AlsoDoubtful,
}

impl Markers {
    /// Doubtful markers count when most rows have one, and they run in order.
    pub fn of(rows: &[Row]) -> Self {
        let doubtful = rows.iter().filter(|row| !Self::Evident.marks(row.text));
        let labels: Vec<_> = doubtful.filter_map(|it| Self::AlsoDoubtful.label(it.text)).collect();
        let in_order = labels.windows(2).filter(|pair| follows(pair[0].0, pair[1].0)).count();
        let is_most = in_order > 0 && (in_order + 1) * 2 > rows.len();
        if is_most { Self::AlsoDoubtful } else { Self::Evident }
    }

    /// `item` without its bullet, tick box or label.
    pub fn strip(self, item: &str) -> &str {
        let start = item.trim_start();
        let unbulleted = start.strip_prefix(|c| BULLETS.contains(c) && !start.starts_with("**"));
        let start = unbulleted.map_or(start, str::trim_start);
        let unboxed = start.strip_prefix("[ ]").or(start.strip_prefix("[x]"));
        let rest = unboxed.or(self.label(start).map(|(_, rest)| rest)).or(unbulleted);
        rest.filter(|_| self != Self::None).map_or(item, str::trim_start)
    }

    /// `word` without a mark after it, such as the star of a tricky word.
    pub fn strip_end(self, word: &str) -> &str {
        let bare =
            word.trim_end_matches(|c| c == ' ' || (BULLETS.contains(c) && !"-+>".contains(c)));
        if self != Self::None && bare.len() > 1 { bare } else { word }
    }

    pub fn marks(self, item: &str) -> bool {
        self.strip(item).len() < item.len()
    }

    /// The number or letter in front of `item`, and what follows it.
    pub fn label(self, item: &str) -> Option<(&str, &str)> {
        let item = item.trim_start().trim_start_matches(['(', '[']);
        let (label, after) = item.split_at(item.find(|c: char| !c.is_ascii_alphanumeric())?);
        let (evident, doubtful): (&[_], &[_]) = match label {
            _ if label.parse::<u32>().is_ok() => (AFTER_NUMBER, &[" ", "\u{a0}", "\t", "-"]),
            // Word's second bullet is pasted as a letter.
            "o" if after.starts_with('\t') => (&[], &["\t"]),
            _ if label.len() == 1 || is_roman(label) => (&[")"], &[". ", ".\t", ".\u{a0}"]),
            _ => return None,
        };
        let rest = evident.iter().find_map(|end| after.trim_start_matches(' ').strip_prefix(end));
        let mut doubtful = doubtful.iter().filter(|_| self == Self::AlsoDoubtful);
        let rest = rest.filter(|rest| !rest.starts_with(char::is_numeric));
        Some((label, rest.or_else(|| doubtful.find_map(|end| after.strip_prefix(end)))?))
    }
}

/// Whether these cells are a numbered list that is set in columns side by side.
pub fn are_numbered(cells: &[&str]) -> bool {
    cells.len() > 1 && cells.iter().filter_map(|cell| Markers::Evident.label(cell)).count() > 1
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
