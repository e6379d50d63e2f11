//! Words for a setter who would rather choose one than think of one.

use rand::Rng;

use super::entry::Entry;
use super::list::{WordList, fingerprint};
use super::packs::Pack;
use crate::game::{Language, Level};

const CHOICES: usize = 3;

/// Three easy words with their clues, none of them among the fingerprints in `played`. There are
/// none for a language that has no pack.
pub fn easy_words(language: Language, played: &[i64], rng: &mut impl Rng) -> Vec<Entry> {
    let first_words = Pack::of_language(language).iter().find(|pack| pack.is_for_beginners());
    let list = WordList::of_packs(first_words.copied().as_slice());
    let mut taken = played.to_vec();
    let mut deal = || {
        let entry = list.deal_unplayed(Some(Level::Easy), &taken, &[], rng)?.entry;
        taken.push(fingerprint(entry.word.text()));
        Some(entry)
    };
    (0..CHOICES).map_while(|_| deal()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::{SeedableRng, rngs::ChaCha8Rng};

    use super::*;

    #[test]
    fn each_language_with_a_pack_offers_three_unplayed_words_with_clues() {
        for code in ["", "de", "es", "fr"] {
            let (language, mut played) = (Language::restore(code).unwrap(), Vec::new());
            for _ in 0..2 {
                for entry in easy_words(language, &played, &mut ChaCha8Rng::seed_from_u64(1)) {
                    assert!(entry.clue.is_some() && entry.word.language() == language);
                    played.push(fingerprint(entry.word.text()));
                }
            }
            assert_eq!(played.iter().collect::<HashSet<_>>().len(), 6, "{code}");
        }
        assert_eq!(easy_words("sv".parse().unwrap(), &[], &mut ChaCha8Rng::seed_from_u64(1)), []);
    }
}
