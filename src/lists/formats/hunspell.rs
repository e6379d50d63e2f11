//! A Hunspell dictionary: a count of the words, then `word/FLAGS po:noun` on each line.

use crate::lists::{reading::Format, table::Contents, table::Table};

pub fn open(text: &str) -> Option<Contents> {
    text.split(['\n', '#']).next()?.trim().parse::<u32>().ok()?;
    let mut table = Table::default();
    for (line, row) in text.lines().zip(0..).skip(1) {
        let is_end = |&(at, mark): &(usize, &str)| match mark {
            " " => at == 0 || line[at..].chars().nth(3) == Some(':'),
            _ => !line[..at].ends_with('\\'),
        };
        let end = line.match_indices(['/', ' ', '\t', '#']).find(is_end);
        table.put(row, 0, &line[..end.map_or(line.len(), |(at, _)| at)].replace("\\/", "/"));
    }
    Some(Contents::of(Format::Hunspell, vec![table]))
}
