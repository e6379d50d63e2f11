//! The bullets and numbers in front of list items.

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
    pub fn of<'a>(rows: impl ExactSizeIterator<Item = &'a str>) -> Self {
        let count = rows.len();
        let labels: Vec<_> = rows.filter_map(|row| doubtful(row.trim_start())).collect();
        let in_order = labels.windows(2).filter(|pair| follows(pair[0].0, pair[1].0)).count();
        if in_order > 0 && (in_order + 1) * 2 > count { Self::AlsoDoubtful } else { Self::Evident }
    }

    /// `item` without its marker, or unchanged if it has none.
    pub fn strip(self, item: &str) -> &str {
        let labelled = || doubtful(item.trim_start()).filter(|_| self == Self::AlsoDoubtful);
        let rest = evident(item.trim_start()).or_else(|| Some(labelled()?.1));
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

/// The items of `1. cat 2. dog`. Any other line is one item.
pub fn numbered_items(line: &str) -> impl Iterator<Item = &str> {
    let (mut rest, mut number) = (Some(line), leading_number(line));
    std::iter::from_fn(move || {
        let text = rest.take()?;
        number = number.and_then(|number| number.checked_add(1));
        let fits = |&(at, _): &(usize, _)| leading_number(&text[at..]) == number;
        let next = number.and_then(|_| text.match_indices(char::is_whitespace).skip(1).find(fits));
        rest = next.map(|(at, _)| text[at..].trim_start());
        Some(next.map_or(text, |(at, _)| &text[..at]))
    })
}

/// The number of ` 2. dog` or `2) dog`.
fn leading_number(item: &str) -> Option<u32> {
    let item = item.strip_prefix(char::is_whitespace).unwrap_or(item);
    let (digits, rest) = item.split_at(item.find(|c: char| !c.is_ascii_digit())?);
    digits.parse().ok().filter(|_| rest.starts_with(". ") || rest.starts_with(") "))
}

/// What follows a bullet, a tick box, `1.`, `1)`, `(1)`, `1:`, `1 -` or `a)`.
fn evident(item: &str) -> Option<&str> {
    let unbulleted = item.strip_prefix(|c: char| !c.is_alphabetic() && BULLETS.contains(c));
    let unbulleted = unbulleted.filter(|_| !item.starts_with("**"));
    let start = unbulleted.map_or(item, str::trim_start);
    let unboxed = ["[ ]", "[x]"].into_iter().find_map(|tick_box| start.strip_prefix(tick_box));
    unboxed.or_else(|| numbered(start)).or(unbulleted)
}

pub fn numbered(item: &str) -> Option<&str> {
    let item = item.trim_start().strip_prefix(['(', '[']).unwrap_or(item.trim_start());
    let rest = item.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() == item.len() {
        return item.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(')');
    }
    let closers = [".)", ".-", ".", ")", "]", ":", "- ", "– "];
    let rest = closers.iter().find_map(|end| rest.trim_start_matches(' ').strip_prefix(end));
    rest.filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// The label of `1 cat`, `1-cat`, `a. cat`, `iv. cat` or `o<TAB>cat`, and what follows it.
fn doubtful(item: &str) -> Option<(&str, &str)> {
    let (label, rest) = item.split_at(item.find(|c: char| !c.is_ascii_alphanumeric())?);
    let is_open = |rest: &&str| rest.chars().take(1).all(char::is_whitespace);
    let rest = match label.parse::<u32>() {
        Ok(_) => rest.strip_prefix(|c: char| c.is_whitespace() || c == '-')?,
        _ if label == "o" && rest.starts_with('\t') => rest,
        _ if label.len() == 1 || is_roman(label) => {
            rest.strip_prefix(['.', ')']).filter(is_open)?
        }
        _ => return None,
    };
    Some((label, rest))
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
