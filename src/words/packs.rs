//! The themed packs in assets/packs: `# Title`, `# description`, then `word<TAB>clue` lines.

use crate::game::Secret;

#[derive(Clone, Copy, Debug)]
pub struct Pack {
    pub name: &'static str,
    text: &'static str,
}

impl Pack {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|pack| pack.name.eq_ignore_ascii_case(name))
    }

    /// The pack that has this word.
    pub fn holding(word: &Secret) -> Option<Self> {
        let line = format!("\n{}\t", word.text());
        Self::ALL.iter().copied().find(|pack| pack.text.contains(&line))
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

    /// Every word and phrase of every pack.
    pub fn all_words() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().flat_map(|pack| pack.lines()).map(word_of)
    }
}

pub(super) fn word_of(line: &str) -> &str {
    line.split_once('\t').map_or(line, |(word, _)| word)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::words::Entry;

    const SMALL_WORDS: [&str; 15] = [
        "a", "an", "the", "of", "in", "on", "to", "and", "is", "it", "for", "at", "as", "by", "up",
    ];

    fn parts(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_alphabetic() && c != '\'').filter(|part| !part.is_empty())
    }

    fn gives_away(word: &str, clue: &str) -> bool {
        let clue = clue.to_lowercase();
        let shares_a_stem = |hint: &str| {
            parts(word).filter(|part| !SMALL_WORDS.contains(part)).any(|part| {
                part == hint || hint.get(..4).is_some_and(|stem| part.starts_with(stem))
            })
        };
        clue.contains(word)
            || parts(&clue).any(|hint| shares_a_stem(hint) || hint.len() > 3 && word.contains(hint))
    }

    #[test]
    fn stems_and_compounds_count_as_giving_away() {
        assert!(gives_away("starfish", "Not a Fish at all"));
        assert!(gives_away("painter", "Goes painting"));
        assert!(!gives_away("over the moon", "The happiest of all"));
    }

    #[test]
    fn every_entry_is_distinct_and_has_a_fair_clue() {
        let blocked: HashSet<_> =
            include_str!("../../assets/dictionary/blocked.txt").lines().collect();
        let (mut words, mut clues) = (HashSet::new(), HashSet::new());
        for pack in Pack::ALL {
            assert!(pack.title() != pack.name && !pack.description().is_empty(), "{}", pack.name);
            for line in pack.lines() {
                let Entry { word, clue } = Entry::from_line(line).expect(line);
                let clue = clue.unwrap();
                assert_eq!(word.text(), word_of(line));
                assert!(line.is_ascii() && (10..=70).contains(&clue.len()), "{line}");
                assert!(!gives_away(word.text(), &clue), "{line}");
                assert!(parts(&line.to_lowercase()).all(|part| !blocked.contains(part)), "{line}");
                assert!(words.insert(word.letters().collect::<Vec<_>>()), "{line}");
                assert!(clues.insert(clue), "{line}");
            }
        }
        assert!(Pack::ALL.len() >= 12 && words.len() >= 1500);
        assert!(Pack::all_words().any(|word| word == "hagenberg"));
    }
}
