//! The rules of letters: which key finds a character, its case, and which spellings are one word.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::language::{Alphabet, GENERAL, Language, PERSIAN_TWINS};
use super::text::clean;

/// The rules that one word is played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lettering {
    /// Those of data format 1 and challenge code 1, for the games that began under them: accents
    /// on Latin and Greek letters are ignored, and every other letter is a key as it stands.
    Version1,
    /// Those of release 1.1 and challenge code 2: no letter is found by a key other than its own.
    Version2(Language),
    /// Today's, which are version 3.
    Of(Language),
}

impl Default for Lettering {
    fn default() -> Self {
        Self::Of(Language::default())
    }
}

const HEBREW_FINALS: [(char, char); 5] =
    [('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];
/// How a whole-word guess may write these keys.
const WRITTEN_OUT: [(char, [char; 2]); 3] =
    [('ß', ['s', 's']), ('œ', ['o', 'e']), ('æ', ['a', 'e'])];

impl Lettering {
    pub fn language(self) -> Language {
        match self {
            Self::Version1 => Language::default(),
            Self::Version2(language) | Self::Of(language) => language,
        }
    }

    fn alphabet(self) -> &'static Alphabet {
        match self {
            Self::Version2(language) if language.alphabet().since > 2 => &GENERAL,
            _ => self.language().alphabet(),
        }
    }

    /// The keys of the language, in the order to offer them. Most languages have none.
    pub fn keys(self) -> impl Iterator<Item = char> {
        let Alphabet { script, own, .. } = self.alphabet();
        script.chars().chain(own.chars().filter(move |&key| self.other_keys(key).next().is_none()))
    }

    /// Whether guessing `key` reveals the letters whose key is `own`.
    pub(super) fn finds(self, key: char, own: char) -> bool {
        key == own || !own.is_ascii() && self.other_keys(own).any(|other| other == key)
    }

    /// The keys that find `own` besides itself. They stay keys, so a guess is listed as typed.
    fn other_keys(self, own: char) -> impl Iterator<Item = char> {
        let keys = match self {
            Self::Version1 | Self::Version2(_) => [None, None],
            _ if self.alphabet().ligatures.contains(own) => {
                paired(&WRITTEN_OUT, own).map_or([None, None], |two| two.map(Some))
            }
            _ => [twin(own), None],
        };
        keys.into_iter().flatten()
    }

    /// Outside text as these rules read it: clean, and with plain letters for ligatures.
    pub(super) fn read(self, text: &str) -> String {
        let text = clean(text);
        if self == Self::Version1 || text.is_ascii() || !text.contains(is_typographic) {
            return text;
        }
        clean(&text.chars().flat_map(plain_letters).collect::<String>())
    }

    /// The key that finds `c`, if it is a letter.
    pub(super) fn key(self, c: char) -> Option<char> {
        let alphabet = self.alphabet();
        let c = self.own_lower(c).unwrap_or(c);
        if c.is_ascii() {
            return c.is_ascii_alphabetic().then(|| c.to_ascii_lowercase());
        }
        if !c.is_alphabetic() || c.is_numeric() || is_combining_mark(c) {
            return None;
        }
        let lower = c.to_lowercase().next().unwrap_or(c);
        match self {
            Self::Version1 => Some(unaccented(lower)),
            _ if is_punctuation(c) => None,
            _ if is_typographic(c) => match plain_letters(c)[..] {
                [plain] if plain != c => self.key(plain),
                _ => Some(lower),
            },
            _ if alphabet.own.contains(lower) => Some(lower),
            _ => paired(alphabet.found_by, lower)
                .or_else(|| paired(&HEBREW_FINALS, lower))
                .or_else(|| Some(unaccented(lower))),
        }
    }

    /// Clean text in lower case, and still clean.
    pub(super) fn lower(self, mut text: String) -> String {
        let lower = if !self.alphabet().capitals.is_empty() {
            text.chars().map(|c| self.own_lower(c).unwrap_or(c)).collect::<String>().to_lowercase()
        } else if text.is_ascii() {
            // In place, since long lists are mostly such words.
            text.make_ascii_lowercase();
            return text;
        } else if text.contains('İ') {
            // `İ` is the one letter whose lower case is longer, so it keeps its capital.
            text.split('İ').map(str::to_lowercase).collect::<Vec<_>>().join("İ")
        } else {
            text.to_lowercase()
        };
        if lower == text { text } else { clean(&lower) }
    }

    fn own_lower(self, c: char) -> Option<char> {
        let capitals = self.alphabet().capitals;
        capitals.iter().find(|&&(_, capital)| capital == c).map(|&(lower, _)| lower)
    }

    /// Upper case only where that is one letter with the same key, so `ß` stays `ß`.
    pub(super) fn upper(self, c: char) -> char {
        let mut capitals = c.to_uppercase();
        let usual = match (capitals.next(), capitals.next()) {
            (Some(capital), None) if self.key(capital) == self.key(c) => capital,
            _ => c,
        };
        paired(self.alphabet().capitals, c).unwrap_or(usual)
    }

    /// What a whole-word guess has to get right: the same for every spelling of one word.
    pub(super) fn essence(self, text: &str) -> impl Iterator<Item = char> {
        let parts = move |c| match (self, self.key(c)) {
            (Self::Version1, key) => [key, None],
            (Self::Of(_), Some(key)) if twin(key).is_some_and(|twin| twin < key) => {
                [twin(key), None]
            }
            (_, Some(key)) => {
                paired(&WRITTEN_OUT, key).map_or([Some(key), None], |two| two.map(Some))
            }
            (_, None) => [is_vowel_or_tone(c).then_some(c), None],
        };
        text.chars().flat_map(parts).flatten()
    }

    /// The oldest rules under which `text` is the same puzzle as under these.
    pub fn oldest_alike(self, text: &str) -> Self {
        let has_other_keys = |own| self.other_keys(own).next().is_some();
        match self {
            Self::Of(language) if !text.chars().filter_map(|c| self.key(c)).any(has_other_keys) => {
                Self::Version2(language).oldest_alike(text)
            }
            Self::Version2(_) if self.agrees_with_version_1(text) => Self::Version1,
            _ => self,
        }
    }

    /// The newest such rules.
    pub fn newest_alike(self, text: &str) -> Self {
        let is_alike = |newer: &Self| newer.oldest_alike(text) == self.oldest_alike(text);
        let language = self.language();
        [Self::Of(language), Self::Version2(language)].into_iter().find(is_alike).unwrap_or(self)
    }

    fn agrees_with_version_1(self, text: &str) -> bool {
        // These keys now find their final forms too, and version 1 drops the joiners.
        let changed = |c| HEBREW_FINALS.iter().any(|pair| pair.1 == c) || super::text::is_joiner(c);
        !self.language().is_foreign()
            && !text.contains(changed)
            && self.read(text) == text
            && self.essence(text).eq(Self::Version1.essence(text))
    }
}

fn paired<T: Copy>(pairs: &[(char, T)], c: char) -> Option<T> {
    pairs.iter().find(|pair| pair.0 == c).map(|pair| pair.1)
}

/// The same syllable in the other kana, or the Arabic letter that is typed for a Persian one.
/// The Persian letters do not find the Arabic ones, which leaves Arabic words as they were.
fn twin(own: char) -> Option<char> {
    const TO_KATAKANA: u32 = 0x60;
    match own {
        'ぁ'..='ゖ' | 'ゝ' | 'ゞ' => char::from_u32(u32::from(own) + TO_KATAKANA),
        'ァ'..='ヶ' | 'ヽ' | 'ヾ' => char::from_u32(u32::from(own) - TO_KATAKANA),
        _ => PERSIAN_TWINS.iter().find(|pair| pair.1 == own).map(|pair| pair.0),
    }
}

/// A lower-case letter without its accent, if it is Latin or Greek.
fn unaccented(lower: char) -> char {
    let mut base = None;
    decompose_canonical(lower, |part| base = base.or(Some(part)));
    match base {
        Some('ς') => 'σ',
        Some(latin_or_greek @ ('a'..='\u{2af}' | '\u{370}'..='\u{3ff}')) => latin_or_greek,
        _ => lower,
    }
}

/// Ordinal signs, and apostrophes and stress marks that Unicode counts as letters.
fn is_punctuation(c: char) -> bool {
    matches!(c, 'ª' | 'º' | '\u{2b9}'..='\u{2ff}')
}

/// Ligatures, presentation forms, and letters of full or half width. NFKC as a whole would go
/// too far: it takes Thai vowels apart and turns `™` into letters.
fn is_typographic(c: char) -> bool {
    matches!(c, 'Ĳ' | 'ĳ' | 'Ŀ' | 'ŀ' | 'ſ' | 'Ǆ'..='ǌ' | 'Ǳ'..='ǳ'
            | '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' | '\u{ff21}'..='\u{ff9f}')
        && c.is_alphabetic()
}

fn plain_letters(c: char) -> Vec<char> {
    if is_typographic(c) { c.nfkc().collect() } else { vec![c] }
}

/// The marks of scripts that always write them, from Thaana and Devanagari to Thai and kana.
/// Accents, and the optional points of Hebrew and Arabic, are not among them.
fn is_vowel_or_tone(c: char) -> bool {
    matches!(c, '\u{780}'..='\u{7bf}' | '\u{900}'..='\u{1aaf}' | '\u{1b00}'..='\u{1cff}'
        | '\u{3099}' | '\u{309a}' | '\u{a800}'..='\u{abff}' | '\u{11000}'..='\u{11fff}')
        && is_combining_mark(c)
}
