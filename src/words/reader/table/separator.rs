//! What stands between a word and its clue.

use serde::{Deserialize, Serialize};

/// Shown by a name such as `commas`, and parsed from that, from `comma`, or from the text itself.
#[derive(
    Clone, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[strum(ascii_case_insensitive)]
pub enum Separator {
    /// One entry a line.
    #[strum(to_string = "nothing", serialize = "none", serialize = "")]
    None,
    #[strum(to_string = "tabs", serialize = "tab", serialize = "\t", serialize = "\\t")]
    Tab,
    #[strum(to_string = "semicolons", serialize = "semicolon", serialize = ";")]
    Semicolon,
    #[strum(to_string = "bars", serialize = "bar", serialize = "pipe", serialize = "|")]
    Bar,
    #[strum(to_string = "commas", serialize = "comma", serialize = ",")]
    Comma,
    #[strum(to_string = "dashes", serialize = "dash")]
    Dash,
    #[strum(to_string = "equals signs", serialize = "equals")]
    Equals,
    #[strum(to_string = "colons", serialize = "colon")]
    Colon,
    /// Columns lined up with the space bar.
    #[strum(to_string = "spaces")]
    Spaces,
    #[strum(to_string = "single spaces", serialize = "space", serialize = " ")]
    Space,
    #[strum(default, to_string = "{0:?}")]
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
    /// Those to offer a player.
    pub const USUAL: &[Self] = {
        use Separator::*;
        &[Tab, Semicolon, Bar, Comma, Dash, Equals, Colon, Spaces, Space, None]
    };
    /// Those that are guessed. Earlier ones win ties.
    pub(in super::super) const GUESSED: &[Self] = Self::USUAL.split_at(8).0;
    /// Those that spreadsheets write.
    pub(in super::super) const OF_CSV: &[Self] = Self::USUAL.split_at(4).0;

    /// The text between cells, for the separators that make any number of columns.
    pub fn delimiter(&self) -> Option<&str> {
        match self {
            Self::Tab => Some("\t"),
            Self::Semicolon => Some(";"),
            Self::Bar => Some("|"),
            Self::Comma => Some(","),
            Self::Space => Some(" "),
            Self::Text(text) => Some(text),
            Self::None | Self::Dash | Self::Equals | Self::Colon | Self::Spaces => None,
        }
    }

    pub fn split<'a>(&'a self, row: &'a str) -> Option<Split<'a>> {
        // Every second quote closes, unless it is doubled or a word goes on after it.
        let quoted = row.trim_start().starts_with('"').then(|| row.match_indices('"'));
        let closers = quoted.into_iter().flatten().skip(1).step_by(2).map(|(at, _)| at + 1);
        let end = closers.into_iter().find(|&end| !row[end..].starts_with('"'));
        let from = end.filter(|&end| {
            !row[end..].trim_start().starts_with(char::is_alphanumeric)
                || self.delimiter().is_some_and(|own| row[end..].starts_with(own))
        });
        let from = from.unwrap_or(0);
        let (head, tail) = match self.delimiter() {
            Some(own) => {
                row[from..].split_once(own).map(|(head, tail)| (&row[..from + head.len()], tail))
            }
            None => (row.char_indices().skip_while(|&(at, _)| at < from))
                .map(|(at, c)| (&row[..at], c, &row[at + c.len_utf8()..]))
                .find_map(|(head, c, tail)| self.is_at(head, c, tail).then_some((head, tail))),
        }?;
        Some(Split { separator: self, head, tail })
    }

    fn is_at(&self, head: &str, c: char, tail: &str) -> bool {
        match (self, c) {
            (Self::Dash, '-' | '–') => {
                !head.is_empty() && tail.chars().take(1).all(char::is_whitespace)
            }
            (Self::Dash, '—') | (Self::Equals, '=') => true,
            (Self::Colon, ':') => !is_inside_number(head, tail) && !tail.starts_with("//"),
            (Self::Spaces, ' ') => {
                tail.starts_with(' ') && head.ends_with(|c: char| !c.is_whitespace())
            }
            _ => false,
        }
    }
}

impl Split<'_> {
    /// Whether it is written as programs write columns, and as people do not write prose.
    pub fn is_tight(&self) -> bool {
        match self.separator {
            Separator::Tab => true,
            Separator::Dash | Separator::Equals | Separator::Spaces => false,
            _ => !self.is_thousands() && self.tail.starts_with(|c: char| !c.is_whitespace()),
        }
    }

    /// Whether this row alone shows a word and its clue, rather than one punctuated phrase.
    pub fn is_clue(&self) -> bool {
        let (head, tail) = (self.head.trim(), self.tail.trim());
        match self.separator {
            Separator::Tab => {
                !tail.is_empty() && !head.is_empty() && !head.ends_with([',', ';', ':'])
            }
            Separator::Comma | Separator::Colon => {
                let clause = self.tail.split(',').next().unwrap_or(tail);
                let goes_on = [" and ", " or ", " but "].iter().any(|&and| clause.starts_with(and));
                let defines = !goes_on && words(head) <= 2 && words(clause) >= words(head) + 2;
                self.is_tight() || defines || self.head.ends_with('"') || tail.starts_with('"')
            }
            // Not the hanging hyphen of `pre- and post-war`.
            Separator::Dash => {
                self.head.ends_with(char::is_whitespace) || !self.tail.starts_with(' ')
            }
            other => *other != Separator::Spaces,
        }
    }

    pub fn is_thousands(&self) -> bool {
        *self.separator == Separator::Comma && is_inside_number(self.head, self.tail)
    }
}

/// The earliest separator in `row` that has text after it, runs of spaces aside.
pub fn first_split(row: &str) -> Option<Split<'_>> {
    splits(row).min_by_key(|split| split.head.len())
}

/// Where to cut a row that lacks the separator of its file, if it plainly has a clue.
pub fn lone_split(row: &str) -> Option<Split<'_>> {
    splits(row).filter(Split::is_clue).min_by_key(|split| split.head.len())
}

fn splits(row: &str) -> impl Iterator<Item = Split<'_>> {
    let has_punctuation = !row.chars().all(|c| c == ' ' || c.is_alphanumeric());
    (Separator::GUESSED.iter())
        .filter(move |&separator| has_punctuation && *separator != Separator::Spaces)
        .filter_map(move |separator| separator.split(row))
        .filter(|split| !split.tail.trim().is_empty() && !split.is_thousands())
}

pub fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// As in `20,000` or `10:30`.
fn is_inside_number(head: &str, tail: &str) -> bool {
    head.ends_with(|c: char| c.is_ascii_digit()) && tail.starts_with(|c: char| c.is_ascii_digit())
}
