//! What a player says about a list. It is stored, so its fields keep their names and forms.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{separator::Separator, shape::unmarked};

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
    /// A group's name or number as it was typed, or `all`.
    pub group: Option<String>,
    /// The keys of the rows that were unticked.
    pub left_out: BTreeSet<String>,
    /// The keys of the rows that were taken for titles, and then ticked.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub put_back: BTreeSet<String>,
}

impl ListLayout {
    /// A group says which words are wanted, and not how the file is read.
    pub fn says_how(&self) -> bool {
        *self != Self { group: self.group.clone(), ..Self::default() }
    }

    /// Brings back the row with this key.
    pub fn tick(&mut self, key: &str) {
        self.left_out.retain(|own| gists(key).all(|it| it != gist(own)));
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

/// What rows' keys are compared by, so that a stored one outlives a change in how lines are split.
pub(super) fn gist(key: &str) -> (usize, String) {
    let words = unmarked(key).split(|c: char| c.is_whitespace() || ",;:|=>\"–—".contains(c));
    let indent = key.len() - key.trim_start_matches('\t').len();
    (indent, Vec::from_iter(words.filter(|it| !matches!(*it, "" | "-"))).join(" "))
}

/// Those under which a row may be stored. Release 1.2 kept no number that a tab follows.
pub(super) fn gists(key: &str) -> impl Iterator<Item = (usize, String)> {
    let unnumbered = key.split_once('\t').filter(|(first, _)| first.parse::<u32>().is_ok());
    [key].into_iter().chain(unnumbered.map(|(_, rest)| rest)).map(gist)
}
