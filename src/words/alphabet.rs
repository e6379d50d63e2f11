//! The letters that the on-screen keyboard offers.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::game::{Letter, Lettering, Secret};

/// One letter of these scripts brings in all of it, so the keys say nothing about the word.
const SCRIPTS: [RangeInclusive<char>; 7] =
    ['a'..='z', 'α'..='ω', 'а'..='я', 'ա'..='ֆ', 'א'..='ת', 'ء'..='غ', 'ف'..='ي'];

/// More than this would not fit on the screen; they can still be typed.
const MOST_KEYS: usize = 66;

/// In the order to show them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Vec<Letter>);

impl Alphabet {
    /// For a lone secret: its language's keys and whole scripts only, since a stray `ß` key would
    /// give it away.
    pub fn of_secret(secret: &Secret) -> Self {
        Self::covering(&secret.letters().collect(), secret.lettering())
    }

    /// For a list of several words: those keys, and whatever other letters the list has.
    pub(super) fn of_list<'a>(words: impl Iterator<Item = &'a str>, lettering: Lettering) -> Self {
        let mut used = BTreeSet::new();
        let mut ascii = [false; 128];
        for c in words.flat_map(str::chars) {
            let seen = ascii.get_mut(c as usize).is_some_and(|seen| std::mem::replace(seen, true));
            if !seen {
                used.extend(Letter::under(c, lettering));
            }
        }
        let mut alphabet = Self::covering(&used, lettering);
        used.retain(|letter| !alphabet.0.contains(letter));
        if alphabet.0.len() + used.len() <= MOST_KEYS {
            alphabet.0.extend(used);
        }
        alphabet
    }

    /// The language's keys, then each script that is in use and that those are not written in.
    fn covering(used: &BTreeSet<Letter>, lettering: Lettering) -> Self {
        let own = || lettering.language().keys();
        let wanted = |script: &_| {
            used.iter().any(|letter| is_of(script, letter.lower()))
                && !own().any(|key| is_of(script, key))
        };
        let keys = |c| Letter::under(c, lettering);
        let scripts: BTreeSet<_> =
            SCRIPTS.into_iter().filter(wanted).flatten().filter_map(keys).collect();
        Self(own().filter_map(keys).chain(scripts).collect())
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

/// From the lower case of its keys.
impl FromIterator<char> for Alphabet {
    fn from_iter<I: IntoIterator<Item = char>>(chars: I) -> Self {
        Self(chars.into_iter().filter_map(Letter::restore).collect())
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
        let german = Alphabet::of_list(["straße", "tür"].into_iter(), Lettering::default());
        assert_eq!(keys(&german), "abcdefghijklmnopqrstuvwxyzß");
    }

    #[test]
    fn a_language_offers_its_own_keys_whatever_the_word() {
        let keys_for = |text, code: &str| {
            keys(&Alphabet::of_secret(&Secret::in_language(text, code.parse().unwrap()).unwrap()))
        };
        assert_eq!(keys_for("sol", "es"), "abcdefghijklmnopqrstuvwxyzñ");
        assert_eq!(keys_for("sol", "sv"), "abcdefghijklmnopqrstuvwxyzåäö");
        assert_eq!(keys_for("ёж", "ru"), "абвгдежзийклмнопрстуфхцчшщъыьэюя");
        assert_eq!(keys_for("їжак", "uk").chars().count(), 33);
        assert_eq!(keys_for("לחם", "he"), "אבגדהוזחטיכלמנסעפצקרשת");
    }
}
