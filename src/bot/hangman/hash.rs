//! A quick hash for tables whose keys come from the dictionary and never from a player.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Its order differs between platforms, so nothing may depend on that.
pub type QuickMap<K, V> = HashMap<K, V, BuildHasherDefault<QuickHasher>>;

#[derive(Default)]
pub struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn write_u64(&mut self, number: u64) {
        self.0 = self.0.wrapping_add(number).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    /// Multiplying mixes the high bits best, and the table looks at the low ones.
    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}
