//! Remembers which words have been dealt, so that none comes twice.

use std::collections::HashSet;

use super::{Result, Store};
use crate::words::{Deal, WordList, fingerprint};

impl Store {
    /// Calls `deal` with what has been dealt under `list_id`, and adds its word to that.
    pub fn deal(
        &mut self,
        list_id: i64,
        list: &WordList,
        deal: impl FnOnce(&[i64]) -> Option<Deal>,
    ) -> Result<Option<Deal>> {
        self.write(|db| {
            let mut words = db.prepare("SELECT word FROM dealt WHERE list = ? ORDER BY rowid")?;
            let dealt = words.query_map([list_id], |row| row.get(0))?;
            let dealt = dealt.collect::<rusqlite::Result<Vec<i64>>>()?;
            let Some(deal) = deal(&dealt) else { return Ok(None) };
            if deal.starts_over {
                // The built-in packs share one id, and only the used-up pack starts over.
                let own: HashSet<_> = list.words().map(fingerprint).collect();
                let mut forget = db.prepare("DELETE FROM dealt WHERE list = ? AND word = ?")?;
                for &word in dealt.iter().filter(|word| own.contains(word)) {
                    forget.execute([list_id, word])?;
                }
            }
            let word = fingerprint(deal.entry.word.text());
            db.execute("INSERT INTO dealt VALUES (?, ?)", [list_id, word])?;
            Ok(Some(deal))
        })
    }
}
