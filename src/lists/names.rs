//! What people call the parts of a list. The names themselves are data, in assets/lists.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::shape::{cut, is_capitalised};

/// The credit and licence of the languages' names.
pub const NOTICE: &str = include_str!("../../assets/lists/COPYRIGHT");
const OURS: &str = include_str!("../../assets/lists/names.txt");
const LANGUAGES: &str = include_str!("../../assets/lists/languages.txt");
const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve";

static NAMES: LazyLock<FxHashSet<(Name, String)>> = LazyLock::new(|| {
    let lines = OURS.lines().chain(LANGUAGES.lines()).filter_map(|line| line.split_once(':'));
    let lines = lines.filter_map(|(kind, names)| Some((kind.parse::<Name>().ok()?, names)));
    lines.flat_map(|(kind, names)| names.split(',').map(move |it| (kind, folded(it)))).collect()
});

/// A kind of name, as names.txt explains them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Name {
    Word,
    LikeWord,
    Clue,
    LikeClue,
    Language,
    Group,
    Other,
    Numbered,
    List,
    Cover,
}

impl Name {
    pub fn is(self, text: &str) -> bool {
        text.len() < 64 && NAMES.contains(&(self, folded(text)))
    }

    pub fn is_in(self, phrase: &str) -> bool {
        phrase.split_whitespace().take(10).any(|word| self.is(word))
    }
}

/// The words of `text`, in lower case and without accents.
fn folded(text: &str) -> String {
    let text = String::from_iter(text.nfd().filter(|&c| !is_combining_mark(c)));
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ").to_lowercase()
}

/// The number of a label such as `week 3`, `Wk3`, `Week three: silent b` or `Autumn week 3`.
pub fn label(text: &str) -> Option<usize> {
    let (text, is_title) = (cut(text, 60), is_capitalised(text));
    // With no digit and no room for a spelt number, most cells end here.
    text.find(|c: char| c.is_ascii_digit() || is_title && c == ' ')?;
    let parts = text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
    let (word, number) = match Vec::from_iter(parts)[..] {
        [_, word, number] if is_title && Name::Group.is(word) => (word, number),
        [word, number, ref rest @ ..] if is_title || rest.is_empty() => (word, number),
        [joined] => (joined, joined.trim_start_matches(char::is_alphabetic)),
        _ => return None,
    };
    let spelt = NUMBERS.split(' ').position(|it| is_title && it.eq_ignore_ascii_case(number));
    number.parse().ok().or(spelt.map(|at| at + 1)).filter(|&it| it < 100 && Name::Numbered.is(word))
}
