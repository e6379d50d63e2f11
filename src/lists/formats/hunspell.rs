//! A Hunspell dictionary: a count of the words, then `word/FLAGS po:noun` on each line.

use crate::lists::{reading::Cause, reading::Format, table::Contents};

/// A word processor's own dictionary has none.
pub fn has_count(text: &str) -> bool {
    text.split_whitespace().next().is_some_and(|count| count.parse::<u32>().is_ok())
}

pub fn open(text: &str, contents: &mut Contents) -> Result<(), Cause> {
    contents.format = Format::Hunspell;
    text.lines().zip(0..).skip(1).try_for_each(|(line, row)| {
        let is_end = |&(at, mark): &(usize, &str)| match mark {
            " " => at == 0 || line[at..].chars().nth(3) == Some(':'),
            _ => !line[..at].ends_with('\\'),
        };
        let end = line.match_indices(['/', ' ', '\t', '#']).find(is_end);
        contents.put(row, 0, &line[..end.map_or(line.len(), |(at, _)| at)].replace("\\/", "/"))
    })
}
