//! What a player says about a list. It is stored, so its fields keep their names and forms.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{separator::Separator, vocabulary::single_spaced};

/// Whatever is left open is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListLayout {
    pub separator: Option<Separator>,
    pub columns: Option<Columns>,
    /// How many lines at the top to leave out, blank ones included.
    pub skip: Option<u32>,
    /// A label of the Encoding Standard, such as `windows-1250`.
    pub encoding: Option<String>,
    /// A group's name or number, as it was typed.
    pub group: Option<String>,
    /// The keys of the rows that were unticked.
    pub left_out: BTreeSet<String>,
}

impl ListLayout {
    /// A group says which words are wanted, and not how the file is read.
    pub fn says_how(&self) -> bool {
        *self != Self { group: self.group.clone(), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Columns<C = Column> {
    pub word: C,
    pub clue: Option<C>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Column {
    /// Counted from 0.
    Index(usize),
    Header(String),
}

impl Columns {
    /// Their places under a header with these names, or else the name that it lacks.
    pub(super) fn places(&self, names: &[&str]) -> Result<Columns<usize>, String> {
        let place = |column: &Column| match column {
            Column::Index(at) => Ok(*at),
            Column::Header(wanted) => (names.iter())
                .position(|own| single_spaced(own).to_lowercase() == wanted.to_lowercase())
                .ok_or_else(|| wanted.clone()),
        };
        Ok(Columns { word: place(&self.word)?, clue: self.clue.as_ref().map(place).transpose()? })
    }
}
