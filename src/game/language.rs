//! Languages, and how the letters of each depart from the general rules.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// One row of [`KNOWN`].
pub(super) struct Alphabet {
    code: &'static str,
    name: &'static str,
    script: &'static str,
    /// Letters beyond the script's that are keys of their own, in the language's order.
    pub own: &'static str,
    /// Letters that another key finds, each with that key.
    pub found_by: &'static [(char, char)],
    /// Letters with a capital of their own, each with that capital.
    pub capitals: &'static [(char, char)],
}

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const GENERAL: Alphabet = written("", "", "");

const fn written(code: &'static str, name: &'static str, script: &'static str) -> Alphabet {
    Alphabet { code, name, script, own: "", found_by: &[], capitals: &[] }
}

const fn latin(code: &'static str, name: &'static str, own: &'static str) -> Alphabet {
    Alphabet { own, ..written(code, name, LATIN) }
}

/// Saves and challenge codes replay through these rows, so a released row must not change, and
/// a new one changes the games that were begun in its language.
const KNOWN: &[Alphabet] = &[
    latin("cs", "Czech", "áčďéěíňóřšťúůýž"),
    latin("da", "Danish", "æøå"),
    latin("nl", "Dutch", ""),
    latin("en", "English", ""),
    latin("fo", "Faroese", "áðíóúýæø"),
    latin("fi", "Finnish", "åäö"),
    latin("fr", "French", "æœ"),
    latin("de", "German", "äöüß"),
    written("el", "Greek", "αβγδεζηθικλμνξοπρστυφχψω"),
    latin("is", "Icelandic", "áðéíóúýþæö"),
    latin("it", "Italian", ""),
    latin("no", "Norwegian", "æøå"),
    latin("nb", "Norwegian Bokmål", "æøå"),
    latin("nn", "Norwegian Nynorsk", "æøå"),
    latin("pl", "Polish", "ąćęłńóśźż"),
    latin("pt", "Portuguese", ""),
    Alphabet {
        found_by: &[('ё', 'е')],
        ..written("ru", "Russian", "абвгдежзийклмнопрстуфхцчшщъыьэюя")
    },
    latin("es", "Spanish", "ñ"),
    latin("sv", "Swedish", "åäö"),
    Alphabet { capitals: &[('ı', 'I'), ('i', 'İ')], ..latin("tr", "Turkish", "çğıöşü") },
    written("uk", "Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
];

/// A language by its two- or three-letter code, known or not. The default names none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language {
    /// Lower case, and padded with zeros.
    code: [u8; 3],
    /// Its place in [`KNOWN`], which every letter of a long list would otherwise search for.
    row: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a language is a code such as es, de or pt-BR")]
pub struct LanguageError;

impl Language {
    /// Those with letters and keys of their own, in the order of their names.
    pub fn known() -> impl Iterator<Item = Self> {
        KNOWN.iter().filter_map(|alphabet| alphabet.code.parse().ok())
    }

    /// Empty when no language is named.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.code).unwrap_or_default().trim_end_matches('\0')
    }

    /// The English name of a known language.
    pub fn name(self) -> Option<&'static str> {
        self.row.map(|_| self.alphabet().name)
    }

    pub fn is_named(self) -> bool {
        self != Self::default()
    }

    /// Whether it is named and is not English, so that the dictionary has nothing to say.
    pub fn is_foreign(self) -> bool {
        self.is_named() && self.code() != "en"
    }

    /// The keys of a known language, in the order to offer them.
    pub fn keys(self) -> impl Iterator<Item = char> {
        self.alphabet().script.chars().chain(self.alphabet().own.chars())
    }

    pub(super) fn alphabet(self) -> &'static Alphabet {
        self.row.map_or(&GENERAL, |row| &KNOWN[usize::from(row)])
    }
}

/// What follows the language, such as the region in `pt-BR`, makes no difference to its letters.
impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(text: &str) -> Result<Self, LanguageError> {
        let text = text.trim().to_ascii_lowercase();
        let mut parts = text.split(['-', '_', '@', '.']);
        let is_code = |part: &&str| {
            (2..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_lowercase())
        };
        let name = parts.next().filter(is_code).ok_or(LanguageError)?;
        if !parts.all(|part| !part.is_empty() && part.bytes().all(|b| b.is_ascii_alphanumeric())) {
            return Err(LanguageError);
        }
        let mut code = [0; 3];
        code[..name.len()].copy_from_slice(name.as_bytes());
        let row = KNOWN.iter().position(|alphabet| alphabet.code == name);
        Ok(Self { code, row: row.map(|row| row as u8) })
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let code = String::deserialize(from)?;
        if code.is_empty() { Ok(Self::default()) } else { code.parse().map_err(Error::custom) }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.code()).finish()
    }
}
