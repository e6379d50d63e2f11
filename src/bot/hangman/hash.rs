//! A quick hash for tables whose keys come from the dictionary and never from a player.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Its order differs between platforms, so it is only ever walked through [`in_order`].
pub type QuickMap<K, V> = HashMap<K, V, BuildHasherDefault<QuickHasher>>;

pub fn in_order<K: Ord, V>(map: QuickMap<K, V>) -> Vec<(K, V)> {
    let mut entries: Vec<_> = map.into_iter().collect();
    entries.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    entries
}

#[derive(Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    fn write_u128(&mut self, number: u128) {
        // A spelling's letters are in its highest bits, which multiplying would not spread.
        self.write_u64((number as u64).swap_bytes());
        self.write_u64(((number >> 64) as u64).swap_bytes());
    }

    fn write_u64(&mut self, number: u64) {
        self.0 = self.0.wrapping_add(number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    /// Multiplying mixes the high bits best, and the table looks at the low ones.
    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}
