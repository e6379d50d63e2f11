//! The themed packs in assets/packs: `# Title`, `# description`, then `word<TAB>clue` lines.
//!
//! Each file is one category of one language. English words are in lower case, and those of other
//! languages keep their capitals.

use crate::game::{Language, Secret};

// `CATEGORIES`: a pack for each file, language by language, with English first.
include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// Each of these stands for all the categories of its language.
const WHOLE_LANGUAGES: [Pack; 3] = [
    Pack {
        name: "german",
        folder: "de",
        text: "# Deutsch\n# Everyday German words, with clues in German",
    },
    Pack {
        name: "spanish",
        folder: "es",
        text: "# Español\n# Everyday Spanish words, with clues in Spanish",
    },
    Pack {
        name: "french",
        folder: "fr",
        text: "# Français\n# Everyday French words, with clues in French",
    },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack {
    /// Its name on the command line and in saves, which never changes and so serves as its id.
    pub name: &'static str,
    /// The code of its language, or empty for English.
    folder: &'static str,
    text: &'static str,
}

impl Pack {
    /// The English categories, then for each other language its whole pack and its categories.
    pub fn every() -> impl Iterator<Item = Self> {
        Self::by_language().flat_map(|packs| {
            let whole = WHOLE_LANGUAGES.into_iter().find(|whole| whole.folder == packs[0].folder);
            whole.into_iter().chain(packs.iter().copied())
        })
    }

    /// A language's categories, of which most have none. With no language named, the English ones.
    pub fn of_language(language: Language) -> &'static [Self] {
        let folder = if language.is_foreign() { language.code() } else { "" };
        Self::by_language().find(|packs| packs[0].folder == folder).unwrap_or_default()
    }

    fn by_language() -> impl Iterator<Item = &'static [Self]> {
        CATEGORIES.chunk_by(|one, next| one.folder == next.folder)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::every().find(|pack| pack.name.eq_ignore_ascii_case(name))
    }

    /// The category of its language that has this word, with these capitals.
    pub fn holding(word: &Secret) -> Option<Self> {
        let line = format!("\n{}\t", word.written());
        Self::of_language(word.language()).iter().copied().find(|pack| pack.text.contains(&line))
    }

    /// The English packs name none.
    pub fn language(self) -> Language {
        self.folder.parse().unwrap_or_default()
    }

    pub fn is_whole_language(self) -> bool {
        WHOLE_LANGUAGES.contains(&self)
    }

    /// Whether it is for new readers, and so is played gently unless the player says otherwise.
    pub fn is_for_beginners(self) -> bool {
        self.name.ends_with("first-words")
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
        let parts = if self.is_whole_language() { Self::of_language(self.language()) } else { &[] };
        let texts = [self.text].into_iter().chain(parts.iter().map(|part| part.text));
        texts.flat_map(str::lines).filter(|line| !line.is_empty() && !line.starts_with('#'))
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
    use std::collections::HashSet;

    use super::*;
    use crate::game::{Hangman, Player, Rules};
    use crate::words::{Entry, ScreenKeys, WordList};

    const SMALL_WORDS: [&str; 22] = [
        "a", "an", "the", "of", "in", "on", "to", "and", "is", "it", "for", "at", "as", "by", "up",
        "à", "des", "en", "la", "le", "que", "un",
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
        for &pack in CATEGORIES {
            assert!(pack.title() != pack.name && !pack.description().is_empty(), "{}", pack.name);
            assert_eq!(Pack::named(pack.name), Some(pack));
            for line in pack.lines() {
                let Entry { word, clue } = Entry::from_line(line, pack.language()).expect(line);
                let (clue, keys) = (clue.unwrap(), ScreenKeys::of_secret(&word));
                assert_eq!(word.written(), word_of(line));
                assert_eq!(word.text(), word_of(line).to_lowercase());
                assert!(!clue.contains('\t'), "{line}");
                assert!((10..=70).contains(&clue.chars().count()), "{line}");
                assert!(!gives_away(word.text(), &clue), "{line}");
                let shown =
                    Hangman::new(word.clone(), Some(&clue), Rules::DUEL.for_player(Player::Child));
                assert_eq!(shown.shown_clue(), Some(&*clue), "{line}");
                assert!(word.is_spelled_by(&keys.letters().collect::<Vec<_>>()), "{line}");
                assert!(words.insert((pack.folder, word.letters().collect::<Vec<_>>())), "{line}");
                assert!(clues.insert(clue), "{line}");
            }
        }
    }

    #[test]
    fn each_word_of_another_language_has_a_category_that_keeps_it_back() {
        for &pack in CATEGORIES.iter().filter(|pack| pack.language().is_foreign()) {
            for Entry { word, .. } in WordList::of_packs(&[pack]).entries() {
                assert!(!gives_away(word.text(), pack.title()), "{}", word.text());
            }
        }
        for (text, code, category) in [
            ("Löwe", "de", Some("de-animals")),
            ("tigre", "fr", Some("fr-animals")),
            ("alpaca", "en", Some("animals")),
            ("Löwe", "sv", None),
        ] {
            let word = Secret::in_language(text, code.parse().unwrap()).unwrap();
            assert_eq!(Pack::holding(&word).map(|pack| pack.name), category);
        }
    }

    #[test]
    fn the_default_deal_is_plain_english() {
        let blocked: HashSet<_> =
            include_str!("../../assets/dictionary/blocked.txt").lines().collect();
        for line in Pack::of_language(Language::default()).iter().flat_map(|pack| pack.lines()) {
            assert!(line.is_ascii(), "{line}");
            assert!(parts(&line.to_lowercase()).all(|part| !blocked.contains(part)), "{line}");
        }
        let words: Vec<_> = Pack::words_in(Language::default()).collect();
        assert!(words.len() >= 1500 && words.contains(&"hagenberg"));
        assert!(words.iter().all(|word| !word.contains(char::is_uppercase)));
    }

    #[test]
    fn a_whole_language_holds_all_of_its_categories() {
        for (name, code) in [("German", "de"), ("spanish", "es"), ("french", "fr")] {
            let (whole, language) = (Pack::named(name).unwrap(), code.parse().unwrap());
            let packs = Pack::of_language(language);
            assert!(whole.is_whole_language() && !packs.iter().any(|it| it.is_whole_language()));
            assert!(WordList::of_packs(packs).entries().eq(WordList::of_packs(&[whole]).entries()));
            assert!(
                WordList::of_packs(&[whole])
                    .entries()
                    .all(|entry| entry.word.language() == language)
            );
            assert!(WordList::of_packs(&[whole]).entries().count() >= 900);
            let names = Pack::of_language(Language::default())
                .iter()
                .map(|it| format!("{code}-{}", it.name));
            assert!(names.eq(packs.iter().map(|it| it.name)));
            assert!(Pack::named(&format!("{code}-first-words")).unwrap().is_for_beginners());
        }
        let packs = |code: &str| Pack::of_language(code.parse().unwrap());
        assert_eq!(
            (packs("en-GB"), packs("sv")),
            (Pack::of_language(Language::default()), &[][..])
        );
    }
}
