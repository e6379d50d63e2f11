//! What a player, or the file itself, says about a list. Whatever is left open is guessed.

use std::{num::NonZeroU16, str::FromStr};

use serde::{Deserialize, Serialize};

use super::table::Separator;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListOptions {
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    /// How many lines at the top to leave out, blank ones included.
    pub skip: Option<u32>,
    /// A label of the Encoding Standard, such as `windows-1250`.
    pub encoding: Option<String>,
}

impl ListOptions {
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            separator: self.separator.or(other.separator),
            columns: self.columns.or(other.columns),
            skip: self.skip.or(other.skip),
            encoding: self.encoding.or(other.encoding),
        }
    }
}

/// Counted from 0 here, and from 1 where people write them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
}

impl Columns {
    pub(super) const FIRST_TWO: Self = Self { word: 0, clue: Some(1) };

    pub(super) fn last(self) -> usize {
        self.word.max(self.clue.unwrap_or(0))
    }
}

impl FromStr for Columns {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let index = |text: &str| text.trim().parse().ok().map(|n: NonZeroU16| n.get() as usize - 1);
        match text.split(',').map(index).collect::<Vec<_>>()[..] {
            [Some(word)] => Ok(Self { word, clue: None }),
            [Some(word), clue @ Some(other)] if word != other => Ok(Self { word, clue }),
            _ => Err("give the word's column and, if you like, another for the clue, as in 1,2"),
        }
    }
}
