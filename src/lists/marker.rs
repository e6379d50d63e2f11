//! The bullets and numbers in front of list items.

/// U+F0B7 and U+F0A7 are the bullets of Word's symbol fonts.
const BULLETS: &str = "-*+>•◦▪▫■□●○‣⁃·–—→➢➤►✓✔☐★\u{f0b7}\u{f0a7}";
const AFTER_NUMBER: &[&str] = &[".)", ".-", ".", ")", "]", ":", "- ", "– "];

/// `item` without its bullet, tick box or number.
pub fn strip(item: &str) -> &str {
    let start = item.trim_start();
    let unbulleted = start.strip_prefix(|c| BULLETS.contains(c) && !start.starts_with("**"));
    let start = unbulleted.map_or(start, str::trim_start);
    let unboxed = start.strip_prefix("[ ]").or(start.strip_prefix("[x]"));
    let unlettered = start.strip_prefix(char::is_alphabetic).and_then(|it| it.strip_prefix(')'));
    unboxed.or(unlettered).or(after_number(start)).or(unbulleted).map_or(item, str::trim_start)
}

/// `word` without a mark after it, such as the star of a tricky word.
pub fn strip_end(word: &str) -> &str {
    let is_mark = |c| " ,;".contains(c) || (BULLETS.contains(c) && !"-+>".contains(c));
    Some(word.trim_end_matches(is_mark)).filter(|bare| bare.len() > 1).unwrap_or(word)
}

pub fn marks(item: &str) -> bool {
    strip(item).len() < item.len()
}

/// What follows the number of `1. cat` or `(2) dog`.
pub fn after_number(item: &str) -> Option<&str> {
    let item = item.trim_start().trim_start_matches(['(', '[']);
    let after = item.strip_prefix(char::is_numeric)?.trim_start_matches(char::is_numeric);
    let rest = AFTER_NUMBER.iter().find_map(|end| after.trim_start_matches(' ').strip_prefix(end));
    rest.filter(|rest| !rest.starts_with(char::is_numeric))
}

/// The counter of `1 cat`, `b. dog` or `iii) owl`, and what follows it.
pub fn counter(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start().trim_start_matches('(');
    let (counter, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric())?);
    let is_letter = counter.len() == 1 || counter.chars().all(|c| "ivxIVX".contains(c));
    let rest = match counter.parse::<u32>() {
        Ok(_) => rest.strip_prefix(|c: char| c.is_whitespace() || c == '-'),
        Err(_) => rest.strip_prefix(['.', ')']).filter(|_| is_letter && !counter.is_empty()),
    };
    Some((counter, rest?.trim_start()))
}

/// Whether most lines have a counter, from the first on. `7 seas` and `e. coli` only seem to.
pub fn are_counted(lines: &[&str]) -> bool {
    let counters: Vec<_> = lines.iter().filter_map(|line| Some(counter(line)?.0)).collect();
    let start = counters.iter().take(2).map(|it| it.trim_start_matches('0').to_lowercase());
    counters.len() * 2 > lines.len() && matches!(&*String::from_iter(start), "12" | "ab" | "iii")
}
