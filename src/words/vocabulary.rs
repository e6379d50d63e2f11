//! Every word that the computer knows, and how likely a person is to choose it.
//!
//! These lists are not filtered, so no word of theirs may ever be shown. `scripts/make-vocabulary`
//! makes them, and describes their lines.

use std::io;
use std::iter::successors;
use std::sync::OnceLock;

use flate2::read::GzDecoder;
use strum::{EnumCount, EnumString, IntoStaticStr};

use crate::game::Language;

/// The lists' licences ask that this goes with every copy of them.
pub const NOTICE: &str = include_str!("../../assets/vocabulary/COPYRIGHT");

/// How many times as likely a word is as one a step below it.
const STEP: f32 = 1.5;
const STEPS: u32 = 36;
/// Shorter words turn up inside typos by chance.
const SHORTEST_PART: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, IntoStaticStr)]
pub enum Vocabulary {
    #[strum(serialize = "en")]
    English,
    #[strum(serialize = "de")]
    German,
    #[strum(serialize = "es")]
    Spanish,
    #[strum(serialize = "fr")]
    French,
}

impl Vocabulary {
    /// With no language named, the English one.
    pub fn of(language: Language) -> Option<Self> {
        if language.is_named() { language.code().parse().ok() } else { Some(Self::English) }
    }

    pub fn language(self) -> Language {
        <&str>::from(self).parse().unwrap_or_default()
    }

    /// Each word as the keys that find it, with its weight: from 2 for the rarest to over 2,000.
    pub fn words(self) -> impl Iterator<Item = (&'static str, f32)> {
        // `powi` may round differently from one platform to the next.
        let weights = successors(Some(1.0), |weight| Some(weight * STEP));
        let weights: Vec<f32> = weights.take(STEPS as usize).collect();
        self.text().lines().filter_map(move |line| {
            let mut chars = line.chars();
            let steps = chars.next()?.to_digit(STEPS)?;
            Some((chars.as_str(), weights[steps as usize]))
        })
    }

    /// Whether these keys spell a listed word. German also joins any two, with or without an `s`.
    pub(super) fn accepts(self, keys: &str) -> bool {
        let at_either_end = |word: &&str| keys.starts_with(word) || keys.ends_with(word);
        let pieces: Vec<_> = self.words().map(|(word, _)| word).filter(at_either_end).collect();
        let is_part = |word: &str| word.chars().count() >= SHORTEST_PART && pieces.contains(&word);
        let is_compound = || {
            let fronts = pieces.iter().filter(|front| is_part(front));
            let mut backs = fronts.filter_map(|front| keys.strip_prefix(front));
            backs.any(|back| is_part(back) || back.strip_prefix('s').is_some_and(is_part))
        };
        pieces.contains(&keys) || self == Self::German && is_compound()
    }

    fn text(self) -> &'static str {
        static UNPACKED: [OnceLock<String>; Vocabulary::COUNT] =
            [const { OnceLock::new() }; Vocabulary::COUNT];
        let packed: &[u8] = match self {
            Self::English => include_bytes!("../../assets/vocabulary/en.txt.gz"),
            Self::German => include_bytes!("../../assets/vocabulary/de.txt.gz"),
            Self::Spanish => include_bytes!("../../assets/vocabulary/es.txt.gz"),
            Self::French => include_bytes!("../../assets/vocabulary/fr.txt.gz"),
        };
        let unpack = || io::read_to_string(GzDecoder::new(packed)).unwrap_or_default();
        UNPACKED[self as usize].get_or_init(unpack)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::game::Lettering;
    use crate::words::dictionary;

    #[test]
    fn each_list_is_whole_and_spelled_in_its_languages_keys() {
        for code in ["en", "de", "es", "fr"] {
            let vocabulary = Vocabulary::of(code.parse().unwrap()).unwrap();
            let keys: HashSet<_> = Lettering::Of(vocabulary.language()).keys().collect();
            let used: HashSet<_> = vocabulary.words().flat_map(|(word, _)| word.chars()).collect();
            assert_eq!(used, keys, "{code}");
            let count = vocabulary.words().count();
            assert!(count > 90_000 && count == vocabulary.text().lines().count(), "{code}");
        }
    }

    #[test]
    fn forms_that_only_a_spelling_list_under_the_gpl_would_bring_are_absent() {
        let (german, french) = (Vocabulary::German, Vocabulary::French);
        for (vocabulary, form) in [(german, "verängstigteste"), (french, "regionalisera")] {
            assert!(vocabulary.words().all(|(word, _)| word != form), "{form}");
        }
    }

    #[test]
    fn english_holds_the_dictionary_and_favours_everyday_words() {
        let weights: HashMap<_, _> = Vocabulary::English.words().collect();
        assert_eq!(dictionary::words().find(|word| !weights.contains_key(word)), None);
        for everyday in ["pizza", "sophie", "pokemon"] {
            assert!(weights[everyday] > 2.0 * weights["cumulate"], "{everyday}");
        }
    }
}
