//! Finds repeated words without keeping a second copy of each.

use std::{
    collections::{HashMap, hash_map},
    hash::{BuildHasher, BuildHasherDefault, Hasher, RandomState},
};

use super::Entry;
use crate::game::Secret;

#[derive(Default)]
pub(super) struct Seen {
    /// From a word's hash to its index. Words with the same hash take the following keys.
    indices: HashMap<u32, u32, BuildHasherDefault<AlreadyHashed>>,
    hasher: RandomState,
}

impl Seen {
    /// The index of `word` in `entries`. If it has none, the caller must push it next.
    pub fn find_or_add(&mut self, word: &Secret, entries: &[Entry]) -> Option<usize> {
        let mut key = self.hasher.hash_one(word) as u32;
        loop {
            let index = match self.indices.entry(key) {
                hash_map::Entry::Occupied(slot) => *slot.get() as usize,
                hash_map::Entry::Vacant(slot) => {
                    slot.insert(entries.len() as u32);
                    return None;
                }
            };
            if entries[index].word == *word {
                return Some(index);
            }
            key = key.wrapping_add(1);
        }
    }
}

/// Spreads a key over 64 bits, since hashing it again would be wasted time.
#[derive(Default)]
struct AlreadyHashed(u64);

impl Hasher for AlreadyHashed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |key, &byte| key << 8 | u64::from(byte));
    }

    fn finish(&self) -> u64 {
        self.0 << 32 | self.0
    }
}
