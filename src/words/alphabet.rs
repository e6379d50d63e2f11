//! The letters that the on-screen keyboard offers.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::game::{Letter, Secret};

/// One letter of these scripts brings in all of it, so the keys say nothing about the word.
const SCRIPTS: [RangeInclusive<char>; 7] =
    ['a'..='z', 'α'..='ω', 'а'..='я', 'ա'..='ֆ', 'א'..='ת', 'ء'..='غ', 'ف'..='ي'];

/// More than this would not fit on the screen; they can still be typed.
const MOST_KEYS: usize = 66;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(BTreeSet<Letter>);

impl Alphabet {
    /// For a lone secret: whole scripts only, since a stray `ß` key would give it away.
    pub fn of_secret(secret: &Secret) -> Self {
        Self::whole_scripts(&secret.letters().collect())
    }

    /// For a list of several words: whole scripts, and whatever other letters the list has.
    pub(super) fn of_list<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut used = BTreeSet::new();
        let mut ascii = [false; 128];
        for c in words.flat_map(str::chars) {
            let seen = ascii.get_mut(c as usize).is_some_and(|seen| std::mem::replace(seen, true));
            if !seen {
                used.extend(Letter::new(c));
            }
        }
        let scripts = Self::whole_scripts(&used);
        used.extend(&scripts.0);
        if used.len() <= MOST_KEYS { Self(used) } else { scripts }
    }

    fn whole_scripts(used: &BTreeSet<Letter>) -> Self {
        let in_use = |script: &_| used.iter().any(|letter| is_of(script, letter.lower()));
        SCRIPTS.into_iter().filter(in_use).flatten().collect()
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone {
        self.0.iter().copied()
    }
}

/// Arabic is two runs of Unicode, and a letter of either brings in both.
fn is_of(script: &RangeInclusive<char>, c: char) -> bool {
    let arabic = 'ء'..='ي';
    script.contains(&c) || arabic.contains(&c) && arabic.contains(script.start())
}

impl Default for Alphabet {
    fn default() -> Self {
        Self(Letter::a_to_z().collect())
    }
}

impl FromIterator<char> for Alphabet {
    fn from_iter<I: IntoIterator<Item = char>>(chars: I) -> Self {
        Self(chars.into_iter().filter_map(Letter::new).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(alphabet: &Alphabet) -> String {
        alphabet.letters().map(Letter::lower).collect()
    }

    #[test]
    fn the_keys_are_the_lists_and_never_one_words() {
        let secret = |text: &str| Alphabet::of_secret(&text.parse().unwrap());
        assert_eq!(secret("straße"), Alphabet::default());
        assert_eq!(keys(&secret("οδός")), "αβγδεζηθικλμνξοπρστυφχψω");
        assert_eq!(secret("باب"), secret("ليل"));
        assert_eq!(keys(&secret("日本")), "");
        let german = Alphabet::of_list(["straße", "tür"].into_iter());
        assert_eq!(keys(&german), "abcdefghijklmnopqrstuvwxyzß");
    }
}
