//! The embedded SCOWL words, and the check for typos. Nothing here is touched until it is asked for.

use super::{Pack, Vocabulary};
use crate::game::{Language, Letter, Secret};

/// SCOWL's licence asks that this goes with every copy of the words.
pub const NOTICE: &str = include_str!("../../assets/dictionary/COPYRIGHT");

const SHORTEST: usize = 3;
/// A word of this many letters may be two slips away from the one that was meant.
const LONG_WORD: usize = 7;

/// Every word, `a` to `z` only, in order.
pub fn words() -> impl Iterator<Item = &'static str> {
    include_str!("../../assets/dictionary/words.txt").lines()
}

/// Names, and rarer and newer words: spelled rightly, but never printed.
fn also_known() -> impl Iterator<Item = &'static str> {
    include_str!("../../assets/dictionary/also-known.txt").lines()
}

/// Whether the computer can play in this language. With none named, it plays in English.
pub fn knows(language: Language) -> bool {
    Vocabulary::of(language).is_some()
}

/// The words of a language that have been checked for children, the packs' first. No others may
/// be shown.
pub fn fit_to_show(language: Language) -> impl Iterator<Item = &'static str> {
    let dictionary = (!language.is_foreign()).then(words);
    Pack::words_in(language).chain(dictionary.into_iter().flatten())
}

/// Whether a secret is one word, long enough to be listed, that its language's lists do not know.
pub fn looks_like_a_typo(secret: &Secret) -> bool {
    let Some(vocabulary) = Vocabulary::of(secret.language()) else { return false };
    let keys: String = secret.letters().map(Letter::lower).collect();
    let length = secret.text().chars().count();
    let one_word = !secret.text().contains([' ', '-', '\'', '’']);
    let only_letters = secret.letters().count() == length;
    let is_listed = || match vocabulary {
        // The English vocabulary adds little to these but the misspellings found in subtitles.
        Vocabulary::English => words()
            .chain(also_known())
            .chain(Pack::words_in(Language::default()))
            .any(|word| word == keys),
        _ => {
            let packs = Pack::words_in(secret.language());
            let mut packs =
                packs.filter_map(|word| Secret::in_language(word, secret.language()).ok());
            packs.any(|word| word.matches(secret))
                || vocabulary.accepts(&keys.replace('œ', "oe").replace('æ', "ae"))
        }
    };
    one_word && length >= SHORTEST && !(only_letters && is_listed())
}

/// The word fit to show that is closest to a likely typo, if any is close.
pub fn did_you_mean(secret: &Secret) -> Option<Secret> {
    if !looks_like_a_typo(secret) {
        return None;
    }
    let (typed, length) = (sound(secret), secret.text().chars().count());
    let most_slips = if length < LONG_WORD { 1 } else { 2 };
    let close = fit_to_show(secret.language())
        .filter(|word| word.chars().count().abs_diff(length) <= 2)
        .filter_map(|word| Secret::in_language(word, secret.language()).ok())
        .map(|word| (strsim::osa_distance(&typed, &sound(&word)), word))
        .filter(|&(slips, _)| slips <= most_slips);
    let likeness = |word: &Secret| strsim::jaro_winkler(secret.text(), word.text());
    let closest = close.min_by(|(slips, word), (other_slips, other)| {
        slips.cmp(other_slips).then_with(|| likeness(other).total_cmp(&likeness(word)))
    });
    closest.map(|(_, word)| word)
}

/// A spelling without the differences that cannot be heard, which are the usual mistakes.
fn sound(word: &Secret) -> String {
    let mut keys: Vec<_> = word.letters().map(Letter::lower).collect();
    keys.dedup();
    String::from_iter(keys).replace("ph", "f").replace("ck", "k")
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use super::*;

    /// Spelled like an inflection of a blocked word, but with an everyday sense of their own.
    const INNOCENT: &str = "assessed assessing booties cocked cocking crappies crippling cummings \
        damning hoses pricked pricking psychoses ravishing";

    fn entries(list: &str) -> impl Iterator<Item = &str> {
        list.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace)
    }

    fn blocked() -> impl Iterator<Item = &'static str> {
        entries(include_str!("../../assets/dictionary/blocked.txt"))
    }

    fn everyday() -> impl Iterator<Item = &'static str> {
        entries(include_str!("../../assets/dictionary/everyday.txt"))
    }

    /// The forms that regular English spelling gives a stem, whatever its part of speech.
    fn inflections(stem: &str) -> Vec<String> {
        let is_vowel = |letter: &u8| b"aeiou".contains(letter);
        let ends_short = matches!(stem.as_bytes(), [.., a, b, c]
            if !is_vowel(a) && is_vowel(b) && !is_vowel(c) && !b"wxy".contains(c));
        let (start, last) = stem.split_at(stem.len() - 1);
        let mut forms = Vec::new();
        let mut add = |base: &str, endings: &[&str]| {
            forms.extend(endings.iter().map(|ending| format!("{base}{ending}")));
        };
        if last != "s" {
            add(stem, &["s"]);
        }
        if ["s", "x", "z", "ch", "sh", "o"].iter().any(|ending| stem.ends_with(ending)) {
            add(stem, &["es"]);
        }
        if last == "y" {
            add(start, &["ies", "ied", "ier", "iest"]);
        }
        if ends_short {
            add(&format!("{stem}{last}"), &["ed", "ing"]);
        }
        // One short syllable always doubles its consonant, so "japed" is not from "jap".
        if !ends_short || stem.bytes().filter(is_vowel).count() > 1 {
            add(if last == "e" { start } else { stem }, &["ed", "ing"]);
        }
        forms
    }

    #[test]
    fn it_is_large_and_leaves_out_what_is_blocked() {
        let all: HashSet<_> = words().collect();
        assert!(words().is_sorted() && words().filter(|word| word.len() >= 4).count() > 60_000);
        assert!(words().all(|word| word.bytes().all(|byte| byte.is_ascii_lowercase())));
        assert_eq!(blocked().find(|word| all.contains(word)), None);
        for innocent in ["class", "cocktail", "colour", "color", "fox", "therapist"] {
            assert!(all.contains(innocent), "{innocent}");
        }
    }

    #[test]
    fn inflections_follow_english_spelling() {
        for (stem, form) in [
            ("hum", "hums"),
            ("hum", "humming"),
            ("visit", "visited"),
            ("bake", "baking"),
            ("box", "boxes"),
            ("happy", "happiest"),
        ] {
            assert!(inflections(stem).contains(&form.to_owned()), "{form}");
        }
        assert!(!inflections("hop").contains(&"hoped".to_owned()));
    }

    #[test]
    fn no_inflection_of_a_blocked_word_is_listed() {
        let allowed: HashSet<_> = everyday().collect();
        let listed: HashSet<_> =
            words().chain(also_known().filter(|word| !allowed.contains(word))).collect();
        let forms = blocked().map(str::to_owned).chain(blocked().flat_map(inflections));
        let found: BTreeSet<_> = forms.filter(|form| listed.contains(form.as_str())).collect();
        assert_eq!(Vec::from_iter(found), Vec::from_iter(INNOCENT.split_whitespace()));
        assert!(blocked().any(|word| word == "cum"));
        for lookalike in ["cumin", "spiced", "titter", "japed", "butcher", "rapier", "assess"] {
            assert!(words().any(|word| word == lookalike), "{lookalike}");
        }
    }

    #[test]
    fn names_and_modern_words_are_known_to_the_typo_query_alone() {
        let all: HashSet<_> = words().collect();
        for secret in ["Christmas", "Monday", "France", "wifi", "Pokémon", "Welsh", "donut"] {
            assert!(!looks_like_a_typo(&secret.parse().unwrap()), "{secret}");
        }
        let extra: HashSet<_> = also_known().collect();
        assert!(extra.contains("christmas") && extra.is_disjoint(&all));
        assert_eq!(everyday().find(|word| !all.contains(word) && !extra.contains(word)), None);
    }

    #[test]
    fn a_word_is_checked_in_its_own_language_if_that_is_known() {
        for (code, secret, typo) in [
            ("en", "helo", true),
            ("es", "Mañana", false),
            ("es", "camión", false),
            ("es", "mañanna", true),
            ("fr", "cœur", false),
            ("fr", "élefant", true),
            ("fr", "ornithorynque", false),
            ("fr", "acceuil", true),
            ("fr", "nouriture", true),
            ("de", "Wackelpudding", false),
            ("de", "Marzipan", false),
            ("de", "Straße", false),
            ("de", "Katzenkühlschrank", false),
            ("de", "Geburtstagsgiraffe", false),
            ("de", "Kühlschrnak", true),
            ("sv", "xqzzkw", false),
        ] {
            let word = Secret::in_language(secret, code.parse().unwrap()).unwrap();
            assert_eq!(looks_like_a_typo(&word), typo, "{secret}");
            assert_eq!(knows(word.language()), code != "sv");
        }
        let typed = Secret::in_language("élefant", "fr".parse().unwrap()).unwrap();
        assert_eq!(did_you_mean(&typed).unwrap().text(), "éléphant");
    }

    #[test]
    fn only_unknown_single_words_look_like_typos() {
        for (secret, typo) in [
            ("helo", true),
            ("hel1lo", true),
            ("Chrismas", true),
            ("recieve", true),
            ("Hello", false),
            ("café", false),
            ("hagenberg", false),
            ("ox", false),
            ("helo there", false),
        ] {
            assert_eq!(looks_like_a_typo(&secret.parse().unwrap()), typo, "{secret}");
        }
    }

    #[test]
    fn a_typo_is_offered_the_closest_word_that_is_fit_to_show() {
        for (typed, meant) in [
            ("elefant", Some("elephant")),
            ("helo", Some("hello")),
            ("Recieve", Some("receive")),
            ("dinasour", Some("dinosaur")),
            ("elephant", None),
            ("xqzzkw", None),
        ] {
            let offered = did_you_mean(&typed.parse().unwrap());
            assert_eq!(offered.as_ref().map(Secret::text), meant, "{typed}");
        }
    }
}
