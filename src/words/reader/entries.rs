//! Gathers entries: tidied, bounded and each word once.

use std::borrow::Cow;

use super::{
    Entry,
    report::{Reason, Skipped},
    seen::Seen,
};
use crate::game::{Secret, text::clean};

pub(super) const MAX_CLUE_CHARS: usize = 300;

#[derive(Default)]
pub(super) struct Entries {
    entries: Vec<Entry>,
    skipped: Vec<Skipped>,
    /// The line of each entry.
    lines: Vec<u32>,
    seen: Seen,
}

impl Entries {
    pub fn add(&mut self, line: u32, word: &str, clue: &str) {
        if [word, clue].iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER)) {
            return self.skip(line, Reason::Damaged);
        }
        self.add_tidy(line, &single_spaced(word), clue);
    }

    /// As [`Self::add`], for a word known to be undamaged and single-spaced.
    pub fn add_tidy(&mut self, line: u32, word: &str, clue: &str) {
        let word = match Secret::new(word) {
            Ok(word) => word,
            Err(error) => return self.skip(line, error.into()),
        };
        let index = match self.seen.find_or_add(&word, &self.entries) {
            Some(earlier) => {
                self.skip(line, Reason::Repeats(self.lines[earlier]));
                earlier
            }
            None => {
                self.entries.push(Entry { word, clue: None });
                self.lines.push(line);
                self.entries.len() - 1
            }
        };
        // A repeat may supply the clue that the first line lacked.
        if !clue.is_empty() && self.entries[index].clue.is_none() {
            self.entries[index].clue = self.bounded_clue(line, clue);
        }
    }

    pub fn skip(&mut self, line: u32, reason: Reason) {
        let skipped = Skipped { line, reason };
        // One line can hold any number of words with the same fault.
        if self.skipped.last() != Some(&skipped) {
            self.skipped.push(skipped);
        }
    }

    pub fn finish(self) -> (Vec<Entry>, Vec<Skipped>) {
        (self.entries, self.skipped)
    }

    fn bounded_clue(&mut self, line: u32, clue: &str) -> Option<Box<str>> {
        let mut clue = clean(&single_spaced(clue));
        if clue.chars().nth(MAX_CLUE_CHARS).is_some() {
            clue = clue.chars().take(MAX_CLUE_CHARS - 3).chain("...".chars()).collect();
            self.skip(line, Reason::ClueCut);
        }
        (!clue.is_empty()).then(|| clue.into())
    }
}

fn single_spaced(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains("  ") && !text.bytes().any(|byte| byte.is_ascii_control())
    {
        return text.into();
    }
    let mut spaced = clean(text);
    let mut previous = None;
    spaced.retain(|c| previous.replace(c) != Some(' ') || c != ' ');
    spaced.into()
}
