//! The letters that the on-screen keyboard offers.

use std::{collections::BTreeSet, ops::RangeInclusive};

use crate::game::{Language, Letter, Secret};

/// One letter of a script brings in a whole alphabet, so the keys say little about the word.
struct ScriptKeys {
    block: RangeInclusive<char>,
    usual: &'static [RangeInclusive<char>],
    /// The languages whose alphabet is offered instead where it has more of the letters in use.
    others: &'static [&'static str],
}

const SCRIPTS: [ScriptKeys; 6] = [
    ScriptKeys { block: 'a'..='z', usual: &['a'..='z'], others: &[] },
    ScriptKeys { block: 'α'..='ω', usual: &['α'..='ω'], others: &[] },
    ScriptKeys {
        block: 'а'..='ӿ',
        usual: &['а'..='е', 'ё'..='ё', 'ж'..='я'],
        others: &["uk", "sr"],
    },
    ScriptKeys { block: 'ա'..='ֆ', usual: &['ա'..='ֆ'], others: &[] },
    ScriptKeys { block: 'א'..='ת', usual: &['א'..='ת'], others: &[] },
    ScriptKeys { block: 'ء'..='ی', usual: &['ء'..='غ', 'ف'..='ي'], others: &["fa"] },
];

impl ScriptKeys {
    fn has_any(&self, letters: &BTreeSet<Letter>) -> bool {
        letters.iter().any(|letter| self.block.contains(&letter.lower()))
    }

    fn alphabet_for(&self, used: &BTreeSet<Letter>) -> Vec<char> {
        let usual: Vec<_> = self.usual.iter().cloned().flatten().collect();
        let others = self.others.iter().filter_map(|code| code.parse().ok());
        let others = others.map(|language: Language| language.keys().collect());
        let lacking =
            |keys: &Vec<char>| used.iter().filter(|own| !keys.contains(&own.lower())).count();
        [usual].into_iter().chain(others).min_by_key(lacking).unwrap_or_default()
    }
}

/// More than this would not fit on the screen; they can still be typed.
const MOST_KEYS: usize = 66;

/// In the order to show them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScreenKeys(Vec<Letter>);

impl ScreenKeys {
    /// For a lone secret: its language's keys and whole scripts only, since a stray `ß` key would
    /// give it away.
    pub fn of_secret(secret: &Secret) -> Self {
        Self::covering(&secret.letters().collect(), secret.language())
    }

    /// For a list of several words: those keys, and whatever other letters the list has.
    pub fn of_list(letters: &str, language: Language) -> Self {
        let mut used: BTreeSet<_> =
            letters.chars().filter_map(|c| Letter::under(c, language)).collect();
        let Self(mut keys) = Self::covering(&used, language);
        used.retain(|letter| letter.found_among(&keys, language).is_none());
        if keys.len() + used.len() <= MOST_KEYS {
            keys.extend(used);
        }
        Self(keys)
    }

    /// The language's keys, then each script that is in use and that those are not written in.
    fn covering(used: &BTreeSet<Letter>, language: Language) -> Self {
        let key = |c| Letter::under(c, language);
        let own: BTreeSet<_> = language.keys().filter_map(key).collect();
        let wanted = SCRIPTS.iter().filter(|script| script.has_any(used) && !script.has_any(&own));
        let scripts: Vec<_> = wanted.flat_map(|script| script.alphabet_for(used)).collect();
        // Serbian, for one, is also written in a script that is not that of its keys.
        let needs_own = scripts.is_empty() || !own.is_disjoint(used);
        let own = language.keys().filter(|_| needs_own);
        let mut keys: Vec<_> = own.chain(scripts).filter_map(key).collect();
        // Final forms stand next to the letters that find them.
        keys.dedup();
        Self(keys)
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> + Clone {
        self.0.iter().copied()
    }
}

impl Default for ScreenKeys {
    fn default() -> Self {
        Self(Letter::a_to_z().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(offered: &ScreenKeys) -> String {
        offered.letters().map(Letter::lower).collect()
    }

    #[test]
    fn the_keys_are_the_lists_and_never_one_words() {
        let secret = |text: &str| ScreenKeys::of_secret(&text.parse().unwrap());
        assert_eq!(secret("straße"), ScreenKeys::default());
        assert_eq!(keys(&secret("οδός")), "αβγδεζηθικλμνξοπρστυφχψω");
        assert_eq!(secret("باب"), secret("ليل"));
        assert_eq!(keys(&secret("日本")), "");
        assert_eq!(keys(&secret("кот")), "абвгдеёжзийклмнопрстуфхцчшщъыьэюя");
        for word in ["ёж", "џеп", "їжак", "پنجره", "کتاب", "كتاب"] {
            assert!(word.chars().all(|c| keys(&secret(word)).contains(c)), "{word}");
        }
        let french = ScreenKeys::of_list("cœurété", "fr".parse().unwrap());
        assert_eq!(french, ScreenKeys::default());
        let german = ScreenKeys::of_list("straßetür", Language::default());
        assert_eq!(keys(&german), "abcdefghijklmnopqrstuvwxyzß");
    }

    #[test]
    fn a_language_offers_its_own_keys_whatever_the_word() {
        let keys_for = |text, code: &str| {
            keys(&ScreenKeys::of_secret(&Secret::in_language(text, code.parse().unwrap()).unwrap()))
        };
        assert_eq!(keys_for("sol", "es"), "abcdefghijklmnopqrstuvwxyzñ");
        assert_eq!(keys_for("sol", "sv"), "abcdefghijklmnopqrstuvwxyzåäö");
        assert_eq!(keys_for("ёж", "ru"), "абвгдежзийклмнопрстуфхцчшщъыьэюя");
        assert_eq!(keys_for("кућа", "sr"), "абвгдђежзијклљмнњопрстћуфхцчџш");
        assert_eq!(keys_for("voda", "sr"), "abcdefghijklmnopqrstuvwxyz");
        assert_eq!(keys_for("cœur", "fr"), "abcdefghijklmnopqrstuvwxyz");
        assert!("پچژگکی".chars().all(|key| keys_for("سلام", "fa").contains(key)));
        assert_eq!(keys_for("їжак", "uk").chars().count(), 33);
        assert_eq!(keys_for("לחם", "he"), "אבגדהוזחטיכלמנסעפצקרשת");
    }
}
