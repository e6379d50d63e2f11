//! Plain text, and Hunspell's dictionaries.

use super::file::File;
use crate::words::reader::table::{Origin, Separator, Table};

pub(super) fn plain(text: String, encoding: String) -> File {
    let mut table = Table { text, origin: Origin::Text, separator: None };
    // Excel's `sep=;` line becomes a comment, so that the other lines keep their numbers.
    let declared = table.rows().next().and_then(|row| {
        let (key, value) = row.text.trim_start_matches([' ', '"']).split_once('=')?;
        let separator =
            Separator::from(value.get(..1).filter(|_| key.eq_ignore_ascii_case("sep"))?);
        Separator::OF_CSV.contains(&separator).then(|| (row.text.to_owned(), separator))
    });
    if let Some((line, separator)) = declared {
        (table.text, table.separator) = (table.text.replacen(&line, "#", 1), Some(separator));
    }
    File::new(&encoding, table, None)
}

/// A count of the words, then `word/FLAGS po:noun` on each line.
pub(super) fn hunspell(text: &str) -> Option<File> {
    let mut lines = text.lines();
    lines.next()?.split('#').next()?.trim().parse::<u32>().ok()?;
    let mut words = String::from("\n");
    for line in lines {
        let is_end = |&(at, mark): &(usize, &str)| match mark {
            "/" => !line[..at].ends_with('\\'),
            " " => at == 0 || line[at..].chars().nth(3) == Some(':'),
            _ => true,
        };
        let end = line.match_indices(['/', ' ', '\t', '#']).find(is_end);
        words.extend([&line[..end.map_or(line.len(), |(at, _)| at)].replace("\\/", "/"), "\n"]);
    }
    let table = Table { text: words, origin: Origin::Program, separator: Some(Separator::None) };
    Some(File::new("Hunspell dictionary", table, Some(0)))
}
