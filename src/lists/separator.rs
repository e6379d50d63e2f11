//! What stands between a word and its clue in a line of text.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::EnumString;

use self::Separator::*;
use super::vocabulary::words;

/// Parsed from a name such as `comma` or `commas`, or from the text itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Separator {
    #[strum(serialize = "nothing", serialize = "none", serialize = "")]
    Nothing,
    #[strum(serialize = "tabs", serialize = "tab", serialize = "\t", serialize = "\\t")]
    Tab,
    #[strum(serialize = "semicolons", serialize = "semicolon", serialize = ";")]
    Semicolon,
    #[strum(serialize = "bars", serialize = "bar", serialize = "pipe", serialize = "|")]
    Bar,
    #[strum(serialize = "commas", serialize = "comma", serialize = ",")]
    Comma,
    #[strum(serialize = "dashes", serialize = "dash")]
    Dash,
    /// Or an arrow.
    #[strum(serialize = "equals signs", serialize = "equals")]
    Equals,
    #[strum(serialize = "colons", serialize = "colon")]
    Colon,
    /// Columns lined up with the space bar.
    Spaces,
    #[strum(serialize = "single spaces", serialize = "space", serialize = " ")]
    Space,
    #[strum(default)]
    Text(String),
}

/// A row cut at the first separator that is not inside a quoted word.
#[derive(Clone, Copy)]
pub struct Split<'a> {
    pub separator: &'a Separator,
    pub head: &'a str,
    pub tail: &'a str,
}

impl Separator {
    /// Those to offer a player. Where they are guessed, earlier ones win ties.
    pub const USUAL: &[Self] =
        &[Tab, Semicolon, Bar, Comma, Dash, Equals, Colon, Spaces, Space, Nothing];
    pub(super) const GUESSED: &[Self] = Self::USUAL.split_at(8).0;
    pub(super) const OF_CSV: &[Self] = Self::USUAL.split_at(4).0;

    /// The text between cells, for the separators that make any number of columns.
    pub(super) fn delimiter(&self) -> Option<&str> {
        match self {
            Tab => Some("\t"),
            Semicolon => Some(";"),
            Bar => Some("|"),
            Comma => Some(","),
            Space => Some(" "),
            Text(text) => Some(text),
            Nothing | Dash | Equals | Colon | Spaces => None,
        }
    }

    pub(super) fn split<'a>(&'a self, row: &'a str) -> Option<Split<'a>> {
        let quoted_word = row.trim_start().strip_prefix('"').and_then(|row| row.split_once('"'));
        let rest = quoted_word.map_or(row, |(_, rest)| rest);
        rest.char_indices().find_map(|(at, _)| {
            let (head, from) = row.split_at(row.len() - rest.len() + at);
            let after = |marks: &[&str]| marks.iter().find_map(|mark| from.strip_prefix(mark));
            let is_open = |tail: &&str| tail.chars().take(1).all(char::is_whitespace);
            let tail = match self {
                Dash => after(&["-", "–"]).filter(|it| is_open(it) && at > 0).or(after(&["—"])),
                Equals => after(&["==>", "=>", "-->", "->", "→", "="]),
                Colon => after(&[":"]).filter(|it| !is_number(head, it) && !it.starts_with("//")),
                Spaces => {
                    after(&[" "]).filter(|it| it.starts_with(' ') && head.ends_with(|c| c > ' '))
                }
                _ => after(&[self.delimiter()?]),
            };
            Some(Split { separator: self, head, tail: tail? })
        })
    }

    /// The one that fits these rows best.
    pub(super) fn likeliest(rows: &[&str]) -> &'static Self {
        let ranked = Self::GUESSED.iter().filter_map(|own| Some((own.rank(rows)?, own)));
        ranked.min_by_key(|&(rank, _)| Reverse(rank)).map_or(&Nothing, |(_, best)| best)
    }

    /// How well it fits, and for ties how short its words are. `None` if it is unlikely.
    fn rank(&self, rows: &[&str]) -> Option<([usize; 3], Reverse<usize>)> {
        let splits = rows.iter().filter_map(|row| self.split(row));
        let splits: Vec<_> = splits.filter(|split| !split.is_thousands()).collect();
        let count = |test: fn(&Split) -> bool| splits.iter().filter(|split| test(split)).count();
        let (all, filled) = (splits.len(), count(|it| words(it.tail) > 0));
        let is_likely = match self {
            Spaces => count(|it| it.tail.starts_with("  ") && words(it.tail) > 0) * 2 >= rows.len(),
            Tab => count(|it| it.is_clue()) * 2 >= filled,
            _ if all == rows.len() && (all > 1 || *self == Comma) => true,
            _ if count(|it| it.is_clue()) * 2 >= all => true,
            _ => all * 2 >= rows.len() && count(|it| words(it.head) == 1) * 2 > all,
        };
        // A clue may hold any punctuation, but the word before it seldom does.
        let leads = count(|it| first_split(it.head).is_none_or(|inner| !inner.is_clue()));
        let shortness = Reverse(splits.iter().map(|it| it.head.len()).sum());
        (is_likely && filled > 0).then_some(([leads, count(|it| it.is_tight()), all], shortness))
    }
}

impl Split<'_> {
    /// Whether it is written as programs write columns, and as people do not write prose.
    pub fn is_tight(&self) -> bool {
        let touches = !self.is_thousands() && self.tail.starts_with(|c: char| !c.is_whitespace());
        *self.separator == Tab || (touches && !matches!(self.separator, Dash | Equals | Spaces))
    }

    /// Whether this row alone shows a word and its clue, rather than one punctuated phrase.
    pub fn is_clue(&self) -> bool {
        let (head, tail) = (self.head.trim(), self.tail.trim());
        match self.separator {
            Tab => !tail.is_empty() && !head.is_empty() && !head.ends_with([',', ';', ':']),
            Comma | Colon => {
                let clause = self.tail.split(',').next().unwrap_or(tail);
                let goes_on = [" and ", " or ", " but "].iter().any(|&and| clause.starts_with(and));
                let defines = !goes_on && words(head) <= 2 && words(clause) >= words(head) + 2;
                self.is_tight() || defines || self.head.ends_with('"') || tail.starts_with('"')
            }
            // Not the hanging hyphen of `pre- and post-war`.
            Dash => self.head.ends_with(char::is_whitespace) || !self.tail.starts_with(' '),
            other => *other != Spaces,
        }
    }

    fn is_thousands(&self) -> bool {
        *self.separator == Comma && is_number(self.head, self.tail)
    }
}

/// The earliest separator in `row` that has text after it, runs of spaces aside.
pub fn first_split(row: &str) -> Option<Split<'_>> {
    splits(row).min_by_key(|split| split.head.len())
}

pub fn splits(row: &str) -> impl Iterator<Item = Split<'_>> {
    let is_bare = row.chars().all(|c| c == ' ' || c.is_alphanumeric());
    let separators = Separator::GUESSED.iter().filter(move |&own| !is_bare && *own != Spaces);
    let splits = separators.filter_map(move |own| own.split(row));
    splits.filter(|split| !split.tail.trim().is_empty() && !split.is_thousands())
}

/// As in `20,000` or `10:30`.
fn is_number(head: &str, tail: &str) -> bool {
    head.ends_with(|c: char| c.is_ascii_digit()) && tail.starts_with(|c: char| c.is_ascii_digit())
}
