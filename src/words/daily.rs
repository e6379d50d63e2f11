//! The word of the day, and the marks that are shared afterwards.

use jiff::civil::{Date, date};

use super::entry::Entry;
use crate::game::{Hangman, Language, Verdict};

const FIRST_DAY: Date = date(2026, 1, 1);

/// The word of the day, or `None` for a language that has no calendar.
///
/// A calendar is a frozen copy of pack entries, one a day in a cycle. Editing a word, or the number
/// or order of the lines, would give players on different releases different words.
pub fn entry(language: Language, day: Date) -> Option<Entry> {
    let (calendar, language) = match language.code() {
        "de" => (include_str!("../../assets/daily/de.txt"), language),
        "es" => (include_str!("../../assets/daily/es.txt"), language),
        "fr" => (include_str!("../../assets/daily/fr.txt"), language),
        _ if language.is_foreign() => return None,
        _ => (include_str!("../../assets/daily/en.txt"), Language::default()),
    };
    let line = calendar.lines().nth(place(day, calendar.lines().count())?)?;
    Entry::from_line(line, language)
}

/// Where `day` falls in a cycle of `length` days.
fn place(day: Date, length: usize) -> Option<usize> {
    let days = day.duration_since(FIRST_DAY).as_hours() / 24;
    days.checked_rem_euclid(length.try_into().ok()?)?.try_into().ok()
}

/// Reads a date written as `YYYY-MM-DD`.
pub fn parse_day(text: &str) -> Option<Date> {
    Date::strptime("%Y-%m-%d", text.trim()).ok().filter(|day| day.year() >= 1000)
}

/// What a guess did, with nothing to tell which letter it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Hit,
    Clue,
    Miss,
}

impl Mark {
    /// One for each guess that found something or cost a try.
    pub fn of(word: &Hangman) -> impl Iterator<Item = Self> {
        word.turns().iter().filter_map(|turn| match turn.verdict {
            Verdict::Hit | Verdict::RightWord => Some(Self::Hit),
            Verdict::Clue { charged: true } => Some(Self::Clue),
            verdict => verdict.costs_a_try().then_some(Self::Miss),
        })
    }

    pub fn ascii(self) -> char {
        match self {
            Self::Hit => '+',
            Self::Clue => '?',
            Self::Miss => 'x',
        }
    }

    pub fn from_ascii(symbol: char) -> Option<Self> {
        [Self::Hit, Self::Clue, Self::Miss].into_iter().find(|mark| mark.ascii() == symbol)
    }

    pub fn square(self) -> char {
        match self {
            Self::Hit => '🟩',
            Self::Clue => '🟨',
            Self::Miss => '🟥',
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;

    use super::*;
    use crate::game::{Guess, Rules, Secret};
    use crate::words::{Pack, fingerprint};

    /// The fingerprints are of the words that release 1.2 deals, over a whole cycle or more.
    #[test]
    fn each_calendar_is_frozen_and_repeats_no_word_within_its_cycle() {
        for (code, cycle, days, released) in [
            ("", 1000, 1000, 4_373_794_885_165_364_387),
            ("de", 235, 500, -3_807_687_117_009_051_863),
            ("es", 237, 500, -7_390_413_339_179_076_357),
            ("fr", 242, 500, -6_346_716_928_885_153_128),
        ] {
            let language = Language::restore(code).unwrap();
            let days = date(2025, 6, 1).series(1.day()).take(days);
            let words: Vec<_> = days.map(|day| entry(language, day).unwrap().word).collect();
            assert!(words.iter().all(|word| word.language() == language));
            assert!(words.iter().all(|word| Pack::holding(word).is_some()));
            let words: Vec<_> = words.iter().map(Secret::text).collect();
            assert_eq!(words.iter().collect::<HashSet<_>>().len(), cycle);
            assert_eq!(fingerprint(&words.join(" ")), released, "{code}");
            assert!(entry(language, Date::MIN).is_some() && entry(language, Date::MAX).is_some());
        }
    }

    #[test]
    fn english_is_the_default_and_most_languages_have_no_calendar() {
        let word = |code| entry(Language::restore(code).unwrap(), FIRST_DAY);
        assert_eq!((word("en"), word("sv")), (word(""), None));
    }

    #[test]
    fn the_marks_show_no_letter() {
        let mut word = Hangman::new("fox".parse().unwrap(), Some("Sly"), Rules::solo(10));
        let letter = |key: &str| Guess::Letter(key.parse().unwrap());
        for guess in [letter("o"), letter("e"), Guess::Clue, Guess::Word("fox".parse().unwrap())] {
            word.guess(guess).unwrap();
        }
        assert_eq!(String::from_iter(Mark::of(&word).map(Mark::ascii)), "+x?+");
        assert_eq!(String::from_iter(Mark::of(&word).map(Mark::square)), "🟩🟥🟨🟩");
    }
}
