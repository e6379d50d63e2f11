//! The embedded SCOWL words. Nothing here is touched until it is asked for.

use super::Pack;
use crate::game::{Letter, Secret};

/// SCOWL's licence asks that this goes with every copy of the words.
pub const NOTICE: &str = include_str!("../../assets/dictionary/COPYRIGHT");

const SHORTEST: usize = 3;

/// Every word, `a` to `z` only, in order.
pub fn words() -> impl Iterator<Item = &'static str> {
    include_str!("../../assets/dictionary/words.txt").lines()
}

/// Whether a secret is one word, long enough to be listed, that no list here knows.
pub fn looks_like_a_typo(secret: &Secret) -> bool {
    let keys: String = secret.letters().map(Letter::lower).collect();
    let one_word = !secret.text().contains([' ', '-', '\'', '’']);
    let spelled_plainly = keys.chars().count() == secret.text().chars().count();
    let known = || spelled_plainly && words().chain(Pack::all_words()).any(|word| word == keys);
    one_word && secret.text().chars().count() >= SHORTEST && !known()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn it_is_large_and_leaves_out_what_is_blocked() {
        let all: HashSet<_> = words().collect();
        assert!(words().is_sorted() && words().filter(|word| word.len() >= 4).count() > 60_000);
        assert!(words().all(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())));
        let mut blocked = include_str!("../../assets/dictionary/blocked.txt").lines();
        assert_eq!(blocked.find(|word| all.contains(word)), None);
        for innocent in ["class", "cocktail", "colour", "color", "fox", "therapist"] {
            assert!(all.contains(innocent), "{innocent}");
        }
    }

    #[test]
    fn only_unknown_single_words_look_like_typos() {
        for (secret, typo) in [
            ("helo", true),
            ("hel1lo", true),
            ("Hello", false),
            ("café", false),
            ("hagenberg", false),
            ("ox", false),
            ("helo there", false),
        ] {
            assert_eq!(looks_like_a_typo(&secret.parse().unwrap()), typo, "{secret}");
        }
    }
}
