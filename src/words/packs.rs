//! The themed packs in assets/packs: `# Title`, `# description`, then `word<TAB>clue` lines.
//!
//! An English pack is one category, and its words are in lower case. The pack of another language
//! keeps its capitals, and gives each word's category in a third column.

use super::entry::Entry;
use crate::game::{Language, Secret};

// `PACKS`, language by language, of which the first `ENGLISH_PACKS` are the English ones.
include!(concat!(env!("OUT_DIR"), "/packs.rs"));

#[derive(Clone, Copy, Debug)]
pub struct Pack {
    /// Its name on the command line and in saves, which never changes and so serves as its id.
    pub name: &'static str,
    /// The code of its language, or empty for English.
    folder: &'static str,
    text: &'static str,
}

impl Pack {
    /// The English packs, which are dealt from by default.
    pub const ENGLISH: &[Self] = PACKS.split_at(ENGLISH_PACKS).0;
    /// Those, then the packs of every other language.
    pub const EVERY: &[Self] = PACKS;

    /// None, for most languages. With no language named, the English ones.
    pub fn of_language(language: Language) -> &'static [Self] {
        let folder = if language.is_foreign() { language.code() } else { "" };
        let mut languages = Self::EVERY.chunk_by(|one, next| one.folder == next.folder);
        languages.find(|packs| packs[0].folder == folder).unwrap_or_default()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::EVERY.iter().find(|pack| pack.name.eq_ignore_ascii_case(name))
    }

    /// The pack of its language that has this word.
    pub fn holding(word: &Secret) -> Option<Self> {
        let (language, line) = (word.language(), format!("\n{}\t", word.text()));
        Self::of_language(language).iter().copied().find(|pack| {
            // One search through the text is quicker, and will do where there are no capitals.
            if language.is_foreign() {
                pack.line_of(word).is_some()
            } else {
                pack.text.contains(&line)
            }
        })
    }

    /// The category that a pack gives this word, in its language. An English pack gives none.
    pub fn own_category(word: &Secret) -> Option<&'static str> {
        let packs = word.language().is_foreign().then(|| Self::of_language(word.language()))?;
        packs.iter().find_map(|pack| pack.line_of(word))?.split('\t').nth(2)
    }

    fn line_of(self, word: &Secret) -> Option<&'static str> {
        let is_it = |own: &str| own.chars().flat_map(char::to_lowercase).eq(word.text().chars());
        self.lines().find(|line| is_it(word_of(line)))
    }

    /// The English packs name none.
    pub fn language(self) -> Language {
        self.folder.parse().unwrap_or_default()
    }

    /// Whether it is for new readers, and so is played gently unless the player says otherwise.
    pub fn is_for_beginners(self) -> bool {
        self.name == "first-words"
    }

    pub fn title(self) -> &'static str {
        self.comment(0).unwrap_or(self.name)
    }

    pub fn description(self) -> &'static str {
        self.comment(1).unwrap_or_default()
    }

    fn comment(self, line: usize) -> Option<&'static str> {
        self.text.lines().nth(line)?.strip_prefix("# ")
    }

    pub(super) fn lines(self) -> impl Iterator<Item = &'static str> {
        self.text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    pub(super) fn entries(self) -> impl Iterator<Item = Entry> {
        let language = self.language();
        self.lines().filter_map(move |line| Entry::from_line(line, language))
    }

    /// Every word and phrase of the English packs.
    pub fn all_words() -> impl Iterator<Item = &'static str> {
        Self::words_in(Language::default())
    }

    /// Every word and phrase of a language's packs as written, so a German noun has its capital.
    pub fn words_in(language: Language) -> impl Iterator<Item = &'static str> {
        Self::of_language(language).iter().flat_map(|pack| pack.lines()).map(word_of)
    }
}

pub(super) fn word_of(line: &str) -> &str {
    line.split_once('\t').map_or(line, |(word, _)| word)
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;
    use crate::game::check_clue;
    use crate::words::{ScreenKeys, WordList};

    const SMALL_WORDS: [&str; 15] = [
        "a", "an", "the", "of", "in", "on", "to", "and", "is", "it", "for", "at", "as", "by", "up",
    ];

    fn parts(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphabetic() && c != '\'').filter(|part| !part.is_empty())
    }

    fn stem(word: &str) -> Option<String> {
        word.chars().nth(3).map(|_| word.chars().take(4).collect())
    }

    fn gives_away(word: &str, clue: &str) -> bool {
        let clue = clue.to_lowercase();
        let shares_a_stem = |hint: &str| {
            parts(word)
                .filter(|part| !SMALL_WORDS.contains(part))
                .any(|part| part == hint || stem(hint).is_some_and(|stem| part.starts_with(&stem)))
        };
        clue.contains(word)
            || parts(&clue)
                .any(|hint| shares_a_stem(hint) || stem(hint).is_some() && word.contains(hint))
    }

    #[test]
    fn stems_and_compounds_count_as_giving_away() {
        assert!(gives_away("starfish", "Not a Fish at all"));
        assert!(gives_away("painter", "Goes painting"));
        assert!(!gives_away("over the moon", "The happiest of all"));
    }

    #[test]
    fn every_entry_is_distinct_and_has_a_fair_clue() {
        let (mut words, mut clues) = (HashSet::new(), HashSet::new());
        for pack in Pack::EVERY {
            assert!(pack.title() != pack.name && !pack.description().is_empty(), "{}", pack.name);
            assert_eq!(Pack::named(pack.name).unwrap().folder, pack.folder);
            for line in pack.lines() {
                let Entry { word, clue } = Entry::from_line(line, pack.language()).expect(line);
                let (clue, keys) = (clue.unwrap(), ScreenKeys::of_secret(&word));
                assert_eq!(word.written(), word_of(line));
                assert_eq!(word.text() != word_of(line), pack.folder == "de", "{line}");
                assert!((10..=70).contains(&clue.chars().count()), "{line}");
                assert!(!gives_away(word.text(), &clue), "{line}");
                assert_eq!(check_clue(&word, &clue), Ok(()), "{line}");
                assert!(word.is_spelled_by(&keys.letters().collect::<Vec<_>>()), "{line}");
                assert!(words.insert((pack.folder, word.letters().collect::<Vec<_>>())), "{line}");
                assert!(clues.insert(clue), "{line}");
            }
        }
    }

    #[test]
    fn each_word_of_another_language_shares_a_category_that_keeps_it_back() {
        for pack in &Pack::EVERY[Pack::ENGLISH.len()..] {
            let mut sizes = HashMap::<_, usize>::new();
            for Entry { word, .. } in pack.entries() {
                let category = Pack::own_category(&word).unwrap();
                assert!(!gives_away(word.text(), category), "{}", word.text());
                *sizes.entry(category).or_default() += 1;
            }
            assert!(sizes.values().all(|&size| size >= 5), "{sizes:?}");
        }
        let category = |text, code: &str| {
            let word = Secret::in_language(text, code.parse().unwrap()).unwrap();
            Pack::own_category(&word)
        };
        assert_eq!(
            [category("löwe", "de"), category("lion", "fr")],
            ["Tiere", "Animaux"].map(Some)
        );
        assert_eq!(category("alpaca", "en"), None);
    }

    #[test]
    fn the_default_deal_is_plain_english() {
        let blocked: HashSet<_> =
            include_str!("../../assets/dictionary/blocked.txt").lines().collect();
        for line in Pack::ENGLISH.iter().flat_map(|pack| pack.lines()) {
            assert!(line.is_ascii(), "{line}");
            assert!(parts(&line.to_lowercase()).all(|part| !blocked.contains(part)), "{line}");
        }
        assert!(Pack::ENGLISH.len() >= 12 && Pack::all_words().count() >= 1500);
        assert!(Pack::all_words().any(|word| word == "hagenberg"));
    }

    #[test]
    fn a_language_has_its_own_packs_or_none() {
        let list = |code: &str| WordList::of_packs(Pack::of_language(code.parse().unwrap()));
        for code in ["de", "es", "fr"] {
            assert!(list(code).len() >= 200);
            assert!(list(code).entries().all(|entry| entry.word.language().code() == code));
        }
        assert_eq!((list("en-GB").len(), list("sv").len()), (Pack::all_words().count(), 0));
    }
}
