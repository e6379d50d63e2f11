//! What stands between a word and its clue in a line of text.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use strum::EnumString;

use self::Separator::*;
use super::vocabulary::{is_capitalised, most, words};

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
pub struct Split<'a> {
    separator: &'a Separator,
    pub head: &'a str,
    pub tail: &'a str,
}

impl Separator {
    /// Those to offer a player. Where they are guessed, earlier ones win ties.
    pub const USUAL: &[Self] =
        &[Tab, Semicolon, Bar, Comma, Dash, Equals, Colon, Spaces, Space, Nothing];
    const GUESSED: &[Self] = Self::USUAL.split_at(8).0;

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
                Comma => after(&[","]).filter(|it| !is_number(head, it)),
                Spaces => after(&["   "]).filter(|it| words(head) > 0 && words(it) > 0),
                _ => after(&[self.delimiter()?]),
            };
            Some(Split { separator: self, head, tail: tail? })
        })
    }

    /// The one that fits these rows best.
    pub(super) fn likeliest(rows: &[&str]) -> &'static Self {
        // As `arcade words` prints them, with any punctuation in the word.
        let is_word = |word: &str| {
            clue_split(word).is_none_or(|it| !it.is_tight())
                && !is_capitalised(word)
                && !word.ends_with([',', ';'])
        };
        if !rows.is_empty()
            && rows.iter().all(|row| Tab.split(row).is_some_and(|it| is_word(it.head)))
        {
            return &Tab;
        }
        let ranked = Self::GUESSED.iter().rev().filter_map(|own| Some((own.rank(rows)?, own)));
        ranked.max_by_key(|&(rank, _)| rank).map_or(&Nothing, |(_, best)| best)
    }

    /// How well it fits, and for ties how short its words are. `None` if it is unlikely.
    fn rank(&self, rows: &[&str]) -> Option<([usize; 2], Reverse<usize>)> {
        let splits: Vec<_> = rows.iter().filter_map(|row| self.split(row)).collect();
        let is_in_all = splits.len() == rows.len() && (rows.len() > 1 || *self == Comma);
        let is_usual = splits.len() * 2 >= rows.len()
            && most(&splits, |it| it.is_clue() || words(it.head) == 1 && words(it.tail) > 0);
        let tight = splits.iter().filter(|it| it.is_tight()).count();
        // A clue may hold any punctuation, but the word before it seldom does.
        let leading = splits.iter().filter(|it| clue_split(it.head).is_none()).count();
        let clues = splits.iter().filter(|it| it.is_clue()).count();
        let shortness = Reverse(splits.iter().map(|it| it.head.len()).sum());
        (is_in_all || is_usual || tight.min(clues) > 0).then_some(([leading, tight], shortness))
    }
}

impl Split<'_> {
    /// Whether it is written as programs write columns, and as people do not write prose.
    pub fn is_tight(&self) -> bool {
        let touches = self.tail.starts_with(|c: char| !c.is_whitespace());
        *self.separator == Tab || (touches && !matches!(self.separator, Dash | Equals | Spaces))
    }

    /// Whether this row alone shows a word and its clue, rather than one punctuated phrase.
    fn is_clue(&self) -> bool {
        let (head, tail) = (self.head.trim(), self.tail.trim());
        match self.separator {
            _ if tail.is_empty() => false,
            Tab => !head.is_empty() && !head.ends_with([',', ';', ':']),
            Comma | Colon => {
                let clause = tail.split(',').next().unwrap_or(tail);
                let goes_on = ["and ", "or ", "but "].iter().any(|&and| clause.starts_with(and));
                let defines = !goes_on && words(head) <= 2 && words(clause) >= words(head) + 2;
                self.is_tight() || defines || tail.starts_with('"')
            }
            // Not the hanging hyphen of `pre- and post-war`.
            Dash => self.head.ends_with(char::is_whitespace) || !self.tail.starts_with(' '),
            _ => true,
        }
    }
}

/// The earliest place where `row` plainly goes from a word to its clue.
pub fn clue_split(row: &str) -> Option<Split<'_>> {
    let is_bare = row.chars().all(|c| c == ' ' || c.is_alphanumeric());
    let separators = Separator::GUESSED.iter().filter(|&own| !is_bare && *own != Spaces);
    let splits = separators.filter_map(|own| own.split(row));
    splits.filter(Split::is_clue).min_by_key(|split| split.head.len())
}

/// As in `20,000` or `10:30`.
fn is_number(head: &str, tail: &str) -> bool {
    head.ends_with(|c: char| c.is_ascii_digit()) && tail.starts_with(|c: char| c.is_ascii_digit())
}
