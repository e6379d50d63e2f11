//! Notices when a list may have been misread. Nothing here changes how it is read.

use super::header::{self, Header};
use crate::words::Entry;
use crate::words::reader::names::{CLUE, LANGUAGE, is_in, name, names_words};
use crate::words::reader::report::{Doubt, Reason, Skipped};
use crate::words::reader::table::{Row, Separator, words};
use crate::words::reader::{layout::Layout, marker::is_numbered, options::ListOptions};

/// What a layout was guessed from: the rows below the top, and their cells.
pub(super) struct Evidence<'a> {
    pub rows: &'a [Row<'a>],
    pub cells: &'a [Vec<String>],
    pub header: Option<Header<'a>>,
    pub rival: Option<&'a Separator>,
}

impl Evidence<'_> {
    pub fn close_call(&self, layout: &Layout, options: &ListOptions) -> Option<Doubt> {
        let (count, first) = (layout.column_count, self.rows.first()?.line);
        let is_top_guessed = options.skip.is_none();
        let may_be_header = is_top_guessed && layout.header.is_none() && self.starts_with_names();
        let skip = if may_be_header { format!(" --skip {first}") } else { String::new() };
        Some(if options.columns.is_some_and(|columns| columns.last() >= count) {
            Doubt::new(
                format!("it has no column past number {count}"),
                "try other --columns, or --separator",
            )
        } else if layout.columns.is_none() && self.is_grid(&layout.separator) {
            Doubt::new(
                "every cell was taken for a word, but some may be clues",
                format!("try --columns 1,2{skip}"),
            )
        } else if may_be_header {
            Doubt::new(format!("line {first} may be a header"), format!("try{skip}"))
        } else if is_top_guessed && self.header.as_ref().is_some_and(|own| own.follows_entry) {
            Doubt::new(
                format!("the lines down to line {} were left out, but may be words", layout.skip),
                "try --skip 0",
            )
        } else if let Some(line) = self.second_header(layout) {
            Doubt::new(
                format!("another table seems to start on line {line}"),
                format!("try --skip {line}, or give each table a file"),
            )
        } else {
            let rival = self.rival?;
            Doubt::new(
                format!("it was split by {}, but {rival} fit too", layout.separator),
                format!("try --separator '{rival}'"),
            )
        })
    }

    /// Whether the first row is short, and names a column or is alone in being all capitals.
    fn starts_with_names(&self) -> bool {
        let [first, rest @ ..] = self.cells else { return false };
        let names = || first.iter().filter(|cell| words(cell) > 0);
        let is_name = |cell: &String| {
            names_words(cell) || [CLUE, LANGUAGE].iter().any(|list| is_in(list, &name(cell)))
        };
        let is_capitals = |row: &Vec<String>| !row.concat().contains(char::is_lowercase);
        let stands_out = is_capitals(first) && !rest.iter().any(is_capitals);
        !rest.is_empty()
            && names().count() > 1
            && names().all(|cell| words(cell) <= 2)
            && (stands_out || names().any(is_name))
    }

    /// Whether runs of words are as even as a table would be.
    fn is_grid(&self, separator: &Separator) -> bool {
        let is_labelled = self.rows.iter().any(|row| row.text.contains(':'))
            || self.cells.iter().flatten().any(|cell| is_numbered(cell));
        let filled = |row: &Vec<String>| row.iter().filter(|cell| words(cell) > 0).count();
        match self.cells {
            _ if is_labelled => false,
            [only] => filled(only) == 2,
            rows => {
                *separator == Separator::Space
                    || rows.iter().filter(|row| filled(row) == filled(&rows[0])).count() * 4
                        >= rows.len() * 3
            }
        }
    }

    /// The line of a header further down that differs from the one at the top.
    fn second_header(&self, layout: &Layout) -> Option<u32> {
        let (top, (_, text)) = (self.header.as_ref()?, layout.header.as_ref()?);
        let separators = std::slice::from_ref(top.separator);
        let is_header = |row: &&Row| {
            let found = header::find(&[**row], 0..=0, separators);
            row.text != text && found.is_some_and(|own| own.is_certain || own.width != top.width)
        };
        self.rows.iter().find(is_header).map(|row| row.line)
    }
}

/// A doubt if what came out does not look like words.
pub fn odd_words(entries: &[Entry], skipped: &[Skipped], layout: &Layout) -> Option<Doubt> {
    let is_odd = |word: &&str| {
        word.bytes().any(|byte| byte.is_ascii_digit() || b"/\\()[]{}<>".contains(&byte))
    };
    let mut odd = entries.iter().map(|entry| entry.word.text()).filter(is_odd);
    let too_long = skipped.iter().filter(|skipped| skipped.reason == Reason::TooLong).count();
    let is_one_line =
        matches!(entries, [only] if only.clue.is_none() && words(only.word.text()) > 2);
    let is_unsplit = layout.separator == Separator::None && layout.is_loose;
    if too_long > entries.len() || (is_one_line && is_unsplit) {
        let flag = if is_unsplit { "try --separator space" } else { "try --columns" };
        return Some(Doubt::new("a line may hold more than one word", flag));
    }
    if odd.clone().count() * 2 <= entries.len() {
        return None;
    }
    let word = odd.next()?;
    let flags = match word.split(|c| c != '/').find(|slashes| !slashes.is_empty()) {
        _ if !layout.takes_separator => "--columns".to_owned(),
        Some(slashes) => format!("--separator {slashes}"),
        None if is_unsplit && words(word) > 1 => "--separator space --columns 1".to_owned(),
        None => "--separator or --columns".to_owned(),
    };
    Some(Doubt::new("most words hold digits, slashes or brackets", format!("try {flags}")))
}
