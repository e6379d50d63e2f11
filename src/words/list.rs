//! A list to deal from, without repeats.

use std::borrow::Cow;
use std::collections::HashSet;

use rand::{Rng, RngExt};

use super::packs::{Pack, word_of};
use super::{difficulty, entry::Entry};
use crate::game::{Language, Level};

#[derive(Debug)]
pub enum WordList {
    /// Each word in lower case with its pack's line, read only when dealt to keep start-up short.
    BuiltIn(Language, Vec<(Cow<'static, str>, &'static str)>),
    Own(Vec<Entry>),
}

#[derive(Debug)]
pub struct Deal {
    pub entry: Entry,
    /// Every word had been dealt, so this one begins a new pass through the list.
    pub starts_over: bool,
}

/// Stands for a word among those already dealt. It is stored, so it must never change (FNV-1a).
pub fn fingerprint(text: &str) -> i64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix).cast_signed()
}

/// An index below `count`. A `u32` range gives the same one on 32-bit and 64-bit machines.
fn draw(count: usize, rng: &mut impl Rng) -> Option<usize> {
    let last = u32::try_from(count.checked_sub(1)?).ok()?;
    Some(rng.random_range(0..=last) as usize)
}

impl WordList {
    /// The packs are all in one language.
    pub fn of_packs(packs: &[Pack]) -> Self {
        let language = packs.first().map(|pack| pack.language()).unwrap_or_default();
        let lines = packs.iter().flat_map(|pack| pack.lines());
        let lower = |line| match language.is_foreign() {
            true => word_of(line).to_lowercase().into(),
            false => word_of(line).into(),
        };
        Self::BuiltIn(language, lines.map(|line| (lower(line), line)).collect())
    }

    pub fn len(&self) -> usize {
        match self {
            Self::BuiltIn(_, lines) => lines.len(),
            Self::Own(entries) => entries.len(),
        }
    }

    fn word(&self, index: usize) -> &str {
        match self {
            Self::BuiltIn(_, lines) => &lines[index].0,
            Self::Own(entries) => entries[index].word.text(),
        }
    }

    fn entry(&self, index: usize) -> Option<Entry> {
        match self {
            Self::BuiltIn(language, lines) => Entry::from_line(lines.get(index)?.1, *language),
            Self::Own(entries) => entries.get(index).cloned(),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.word(index))
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (0..self.len()).filter_map(|index| self.entry(index))
    }

    /// Deals a word that is not among the fingerprints in `dealt` (oldest first), as near to
    /// `level` as is left. `None` only for an empty list.
    pub fn deal(&self, level: Option<Level>, dealt: &[i64], rng: &mut impl Rng) -> Option<Deal> {
        // Usually the first draw is fresh, which saves looking at every word before the first frame.
        let first = draw(self.len(), rng)?;
        if level.is_none() && !dealt.contains(&fingerprint(self.word(first))) {
            return Some(Deal { entry: self.entry(first)?, starts_over: false });
        }
        let mut fresh = self.all_but(dealt);
        let starts_over = fresh.is_empty();
        if starts_over {
            // A new pass does not open with the word that closed the last one.
            let own: HashSet<_> = self.words().map(fingerprint).collect();
            let latest = dealt.iter().copied().rfind(|word| own.len() > 1 && own.contains(word));
            fresh = self.all_but(latest.as_slice());
        }
        let fresh = self.nearest(level, fresh);
        Some(Deal { entry: self.entry(fresh[draw(fresh.len(), rng)?])?, starts_over })
    }

    /// Deals for a run: never a word of `played`, and as near to `level` as is left even if that
    /// takes one of `dealt`, which then starts a new pass. `None` once every word is played.
    pub fn deal_unplayed(
        &self,
        level: Option<Level>,
        played: &[i64],
        dealt: &[i64],
        rng: &mut impl Rng,
    ) -> Option<Deal> {
        let open = self.nearest(level, self.all_but(played));
        let fresh = self.without(dealt, open.iter().copied());
        let starts_over = fresh.is_empty();
        let choices = if starts_over { open } else { fresh };
        Some(Deal { entry: self.entry(choices[draw(choices.len(), rng)?])?, starts_over })
    }

    /// How many different words are not among the fingerprints in `played`.
    pub fn count_unplayed(&self, played: &[i64]) -> usize {
        self.all_but(played).into_iter().map(|index| self.word(index)).collect::<HashSet<_>>().len()
    }

    fn nearest(&self, level: Option<Level>, mut indices: Vec<usize>) -> Vec<usize> {
        if let Some(wanted) = level {
            let levels = difficulty::levels(self.words());
            let distance = |&index: &usize| (levels[index] as u8).abs_diff(wanted as u8);
            let nearest = indices.iter().map(distance).min();
            indices.retain(|index| Some(distance(index)) == nearest);
        }
        indices
    }

    fn all_but(&self, dealt: &[i64]) -> Vec<usize> {
        self.without(dealt, 0..self.len())
    }

    fn without(&self, dealt: &[i64], indices: impl Iterator<Item = usize>) -> Vec<usize> {
        let mut dealt = dealt.to_vec();
        dealt.sort_unstable();
        let is_fresh =
            |&index: &usize| dealt.binary_search(&fingerprint(self.word(index))).is_err();
        indices.filter(is_fresh).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    #[test]
    fn no_word_comes_twice_until_the_list_is_used_up() {
        let list = WordList::of_packs(&[Pack::named("de-animals").unwrap()]);
        for level in [None, Some(Level::Hard)] {
            let (mut rng, mut dealt) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
            for _ in 0..list.len() {
                let deal = list.deal(level, &dealt, &mut rng).unwrap();
                let word = fingerprint(deal.entry.word.text());
                assert!(!deal.starts_over && !dealt.contains(&word));
                dealt.push(word);
            }
            assert!(list.deal(level, &dealt, &mut rng).unwrap().starts_over);
        }
    }

    #[test]
    fn a_new_pass_opens_with_another_word() {
        let list = WordList::Own(
            ["cat", "dog"].map(|word| Entry { word: word.parse().unwrap(), clue: None }).into(),
        );
        for seed in 0..20 {
            let dealt = ["cat", "dog"].map(fingerprint);
            let deal = list.deal(None, &dealt, &mut ChaCha8Rng::seed_from_u64(seed)).unwrap();
            assert_eq!(deal.entry.word.text(), "cat");
        }
    }

    #[test]
    fn fingerprints_are_fnv_1a() {
        assert_eq!(fingerprint("a").cast_unsigned(), 0xaf63_dc4c_8601_ec8c);
    }
}
