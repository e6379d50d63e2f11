//! Languages, and how the letters of each depart from the general rules.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// One row of [`ALPHABETS`].
pub(super) struct Alphabet {
    code: &'static str,
    pub script: &'static str,
    /// Letters beyond the script's that are keys of their own, in the language's order.
    pub own: &'static str,
    /// Letters that another key finds, each with that key.
    pub found_by: &'static [(char, char)],
    /// Letters with a capital of their own, each with that capital.
    pub capitals: &'static [(char, char)],
    /// Ligatures that each of their two letters finds.
    pub ligatures: &'static str,
}

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
const GENERAL: Alphabet = written("", "");

/// The Arabic kaf and yeh, each with the Persian letter that looks like it.
pub(super) const PERSIAN_TWINS: [(char, char); 2] =
    [('\u{643}', '\u{6a9}'), ('\u{64a}', '\u{6cc}')];
const ISO_639: &str = include_str!("../../assets/language-codes.txt");

const fn written(code: &'static str, script: &'static str) -> Alphabet {
    Alphabet { code, script, own: "", found_by: &[], capitals: &[], ligatures: "" }
}

const fn latin(code: &'static str, own: &'static str) -> Alphabet {
    Alphabet { own, ..written(code, LATIN) }
}

/// Saved games replay through these rows, so a change to one must reveal no less and charge no more.
/// They are in the order of the languages' English names.
const ALPHABETS: &[Alphabet] = &[
    latin("cs", "áčďéěíňóřšťúůýž"),
    latin("da", "æøå"),
    latin("nl", ""),
    latin("en", ""),
    latin("fo", "áðíóúýæø"),
    latin("fi", "åäö"),
    Alphabet { ligatures: "æœ", ..latin("fr", "æœ") },
    latin("de", "äöüß"),
    written("el", "αβγδεζηθικλμνξοπρστυφχψω"),
    latin("is", "áðéíóúýþæö"),
    latin("it", ""),
    latin("no", "æøå"),
    latin("nb", "æøå"),
    latin("nn", "æøå"),
    Alphabet {
        found_by: &PERSIAN_TWINS, ..written("fa", "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیئء")
    },
    latin("pl", "ąćęłńóśźż"),
    latin("pt", ""),
    Alphabet {
        found_by: &[('ё', 'е')], ..written("ru", "абвгдежзийклмнопрстуфхцчшщъыьэюя")
    },
    written("sr", "абвгдђежзијклљмнњопрстћуфхцчџш"),
    latin("es", "ñ"),
    latin("sv", "åäö"),
    Alphabet { capitals: &[('ı', 'I'), ('i', 'İ')], ..latin("tr", "çğıöşü") },
    written("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"),
];

/// A language by its two- or three-letter code, known or not. The default names none.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language {
    /// Lower case, and padded with zeros.
    code: [u8; 3],
    /// Its place in [`ALPHABETS`], which every letter of a long list would otherwise search for.
    row: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LanguageError;

impl Language {
    /// Those with letters and keys of their own, in the order of their names.
    pub fn with_keys() -> impl Iterator<Item = Self> {
        ALPHABETS.iter().filter_map(|alphabet| alphabet.code.parse().ok())
    }

    /// What a player can pick from: none, and then those with keys.
    pub fn on_offer() -> impl Iterator<Item = Self> {
        [Self::default()].into_iter().chain(Self::with_keys())
    }

    /// False only for a code that stands for no language, such as `dk` for Danish.
    pub fn is_known(self) -> bool {
        let lines = ISO_639.lines().filter(|line| !line.starts_with('#'));
        !self.is_named() || lines.flat_map(|line| line.split(' ')).any(|code| code == self.code())
    }

    /// The language whose [`Self::code`] this is.
    pub fn restore(code: &str) -> Result<Self, LanguageError> {
        if code.is_empty() { Ok(Self::default()) } else { code.parse() }
    }

    /// Empty when no language is named.
    pub fn code(&self) -> &str {
        str::from_utf8(&self.code).unwrap_or_default().trim_end_matches('\0')
    }

    pub fn is_named(self) -> bool {
        self != Self::default()
    }

    /// Whether it is named and is not English, so that the dictionary has nothing to say.
    pub fn is_foreign(self) -> bool {
        self.is_named() && self.code() != "en"
    }

    pub(super) fn alphabet(self) -> &'static Alphabet {
        self.row.map_or(&GENERAL, |row| &ALPHABETS[usize::from(row)])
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
        let row = ALPHABETS.iter().position(|alphabet| alphabet.code == name);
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
        Self::restore(&String::deserialize(from)?).map_err(|_| Error::custom("no language"))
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
