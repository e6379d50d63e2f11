//! A quick hash for tables whose keys come from the dictionary and never from a player.

use rustc_hash::FxHashMap;

/// Its order differs between platforms, so it is only ever walked through [`in_order`].
pub type QuickMap<K, V> = FxHashMap<K, V>;

pub fn in_order<K: Ord, V>(map: QuickMap<K, V>) -> Vec<(K, V)> {
    let mut entries: Vec<_> = map.into_iter().collect();
    entries.sort_unstable_by(|(a, _), (b, _)| a.cmp(b));
    entries
}
