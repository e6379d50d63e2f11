//! What stands between a word and its clue, and which of those a file uses.

use std::fmt;

use super::cells::quoted_length;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Tab,
    Semicolon,
    Bar,
    Comma,
    Dash,
    Equals,
    Colon,
    /// Columns lined up with the space bar.
    Spaces,
}

/// A row cut at the first separator that is not inside a quoted word.
#[derive(Clone, Copy)]
pub(super) struct Split<'a> {
    pub separator: Separator,
    pub head: &'a str,
    pub tail: &'a str,
}

impl Separator {
    /// Earlier ones win ties.
    pub const ALL: [Self; 8] = [
        Self::Tab,
        Self::Semicolon,
        Self::Bar,
        Self::Comma,
        Self::Dash,
        Self::Equals,
        Self::Colon,
        Self::Spaces,
    ];

    /// The byte between cells, for the separators that make any number of columns.
    pub fn delimiter(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Bar => Some(b'|'),
            Self::Comma => Some(b','),
            Self::Dash | Self::Equals | Self::Colon | Self::Spaces => None,
        }
    }

    pub fn delimited_by(c: char) -> Option<Self> {
        Self::ALL.into_iter().find(|separator| separator.delimiter().map(char::from) == Some(c))
    }

    pub fn split(self, row: &str) -> Option<Split<'_>> {
        let quoted = quoted_length(row, |next| !next.is_alphanumeric()).unwrap_or(0);
        row.char_indices().skip_while(|&(at, _)| at < quoted).find_map(|(at, c)| {
            let (head, tail) = (&row[..at], &row[at + c.len_utf8()..]);
            self.is_at(head, c, tail).then_some(Split { separator: self, head, tail })
        })
    }

    fn is_at(self, head: &str, c: char, tail: &str) -> bool {
        match (self, c) {
            (Self::Dash, '-' | '–') => {
                let is_open = tail.is_empty() || tail.starts_with(char::is_whitespace);
                is_open && !head.is_empty()
            }
            (Self::Dash, '—') | (Self::Equals, '=') => true,
            (Self::Colon, ':') => !is_inside_number(head, tail) && !tail.starts_with("//"),
            (Self::Spaces, ' ') => {
                tail.starts_with(' ') && head.ends_with(|c: char| !c.is_whitespace())
            }
            _ => self.delimiter().map(char::from) == Some(c),
        }
    }

    /// The separator of these rows, or none if each is one word or phrase.
    pub fn of(rows: &[&str]) -> Option<Self> {
        let likely = Self::ALL.into_iter().rev().filter_map(|separator| {
            let splits: Vec<_> = rows
                .iter()
                .filter_map(|row| separator.split(row))
                .filter(|split| !split.is_thousands())
                .collect();
            let count = |test: fn(&Split) -> bool| splits.iter().filter(|s| test(s)).count();
            let filled = count(|split| !split.tail.trim().is_empty());
            let is_on_all = splits.len() == rows.len();
            let is_on_half = splits.len() * 2 >= rows.len();
            let is_likely = match separator {
                Self::Spaces => {
                    is_on_half && count(|s| s.is_wide_gap()) * 2 >= rows.len().max(filled)
                }
                Self::Tab => filled > 0 && count(|s| s.is_clue()) * 2 >= filled,
                _ => {
                    (is_on_all && (rows.len() > 1 || separator == Self::Comma))
                        || count(|s| s.is_clue()) * 2 >= splits.len()
                        || (is_on_half && count(|s| words(s.head) == 1) * 2 > splits.len())
                }
            };
            // A clue may hold any punctuation, but the word before it seldom does.
            let leads = count(|s| first_split(s.head).is_none_or(|inner| !inner.is_clue()));
            let shortness = std::cmp::Reverse(splits.iter().map(|s| s.head.len()).sum::<usize>());
            let rank = (leads, count(|s| s.is_tight()), splits.len(), shortness);
            (is_likely && filled > 0).then_some((rank, separator))
        });
        likely.max_by_key(|&(rank, _)| rank).map(|(_, separator)| separator)
    }
}

impl Split<'_> {
    /// Whether it is written as programs write columns, and as people do not write prose.
    pub fn is_tight(&self) -> bool {
        match self.separator {
            Separator::Tab => true,
            _ if self.is_thousands() => false,
            Separator::Semicolon | Separator::Bar | Separator::Comma | Separator::Colon => {
                self.tail.starts_with(|c: char| !c.is_whitespace())
            }
            Separator::Dash | Separator::Equals | Separator::Spaces => false,
        }
    }

    /// Whether this row alone shows a word and its clue, rather than one punctuated phrase.
    pub fn is_clue(&self) -> bool {
        match self.separator {
            Separator::Tab => {
                !self.tail.trim().is_empty()
                    && !self.head.trim().is_empty()
                    && !self.head.trim_end().ends_with([',', ';', ':'])
            }
            Separator::Comma | Separator::Colon => {
                let clause = self.tail.split(',').next().unwrap_or(self.tail);
                let goes_on =
                    [" and ", " or ", " but "].iter().any(|link| clause.starts_with(link));
                let is_definition =
                    !goes_on && words(self.head) <= 2 && words(clause) >= words(self.head) + 2;
                let is_quoted = self.head.ends_with('"') || self.tail.trim().starts_with('"');
                self.is_tight() || is_definition || is_quoted
            }
            // Not the hanging hyphen of `pre- and post-war`.
            Separator::Dash => {
                self.head.ends_with(char::is_whitespace) || !self.tail.starts_with(' ')
            }
            Separator::Spaces => false,
            Separator::Semicolon | Separator::Bar | Separator::Equals => true,
        }
    }

    fn is_thousands(&self) -> bool {
        self.separator == Separator::Comma && is_inside_number(self.head, self.tail)
    }

    fn is_wide_gap(&self) -> bool {
        self.tail.starts_with("  ") && !self.tail.trim().is_empty()
    }
}

/// The earliest separator in `row` that has text after it, runs of spaces aside.
pub(super) fn first_split(row: &str) -> Option<Split<'_>> {
    splits(row).min_by_key(|split| split.head.len())
}

/// Where to cut a row that lacks the separator of its file, if it plainly has a clue.
pub(super) fn lone_split(row: &str) -> Option<Split<'_>> {
    splits(row).filter(Split::is_clue).min_by_key(|split| split.head.len())
}

fn splits(row: &str) -> impl Iterator<Item = Split<'_>> {
    let has_punctuation = !row.chars().all(|c| c == ' ' || c.is_alphanumeric());
    Separator::ALL
        .into_iter()
        .filter(move |&separator| has_punctuation && separator != Separator::Spaces)
        .filter_map(move |separator| separator.split(row))
        .filter(|split| !split.tail.trim().is_empty() && !split.is_thousands())
}

pub(super) fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// As in `20,000` or `10:30`.
fn is_inside_number(head: &str, tail: &str) -> bool {
    head.ends_with(|c: char| c.is_ascii_digit()) && tail.starts_with(|c: char| c.is_ascii_digit())
}

impl fmt::Display for Separator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tab => "tabs",
            Self::Semicolon => "semicolons",
            Self::Bar => "bars",
            Self::Comma => "commas",
            Self::Dash => "dashes",
            Self::Equals => "equals signs",
            Self::Colon => "colons",
            Self::Spaces => "spaces",
        })
    }
}
