//! The rules of letters: which key finds a character, its case, and which spellings are one word.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::language::{Alphabet, Language, PERSIAN_TWINS};
use super::text::clean;

const HEBREW_FINALS: [(char, char); 5] =
    [('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];
/// How a whole-word guess may write these keys.
const WRITTEN_OUT: [(char, [char; 2]); 3] =
    [('ß', ['s', 's']), ('œ', ['o', 'e']), ('æ', ['a', 'e'])];

impl Language {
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
        let keys = match paired(&WRITTEN_OUT, own) {
            Some(two) if self.alphabet().ligatures.contains(own) => two.map(Some),
            _ => [twin(own), None],
        };
        keys.into_iter().flatten()
    }

    /// Outside text as these rules read it: clean, and with plain letters for ligatures.
    pub(super) fn read(self, text: &str) -> String {
        let text = clean(text);
        if text.is_ascii() || !text.contains(is_typographic) {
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
        if is_punctuation(c) {
            None
        } else if is_typographic(c) {
            match plain_letters(c)[..] {
                [plain] if plain != c => self.key(plain),
                _ => Some(lower),
            }
        } else if alphabet.own.contains(lower) {
            Some(lower)
        } else {
            let finder = paired(alphabet.found_by, lower).or_else(|| paired(&HEBREW_FINALS, lower));
            Some(finder.unwrap_or_else(|| unaccented(lower)))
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
        let parts = move |c| match self.key(c) {
            Some(key) if twin(key).is_some_and(|twin| twin < key) => [twin(key), None],
            Some(key) => paired(&WRITTEN_OUT, key).map_or([Some(key), None], |two| two.map(Some)),
            None => [is_vowel_or_tone(c).then_some(c), None],
        };
        text.chars().flat_map(parts).flatten()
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
