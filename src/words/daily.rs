//! The word of the day, and the marks that are shared afterwards.

use jiff::civil::{Date, date};

use super::{entry::Entry, list::fingerprint, packs::Pack};
use crate::game::{Hangman, Language, Verdict};

/// A frozen copy of pack entries, one a day in a cycle. Editing a word, or the number or order of
/// the lines, would give players on different releases different words.
const CALENDAR: &str = include_str!("../../assets/daily.txt");
const FIRST_DAY: Date = date(2026, 1, 1);

/// The English word of the day.
pub fn entry(day: Date) -> Option<Entry> {
    let line = CALENDAR.lines().nth(place(day, CALENDAR.lines().count())?)?;
    Entry::from_line(line, Language::default())
}

/// The word of the day in a language, or the English one if that language has no pack. The pack
/// is the calendar, so its words are frozen too.
pub fn entry_in(language: Language, day: Date) -> Option<Entry> {
    let pack = Pack::of_language(language).first().filter(|_| language.is_foreign());
    let Some(pack) = pack else { return entry(day) };
    let mut calendar: Vec<_> = pack.entries().collect();
    // Out of the pack's alphabetical order, which would give tomorrow's first letter away.
    calendar.sort_by_cached_key(|entry| fingerprint(entry.word.text()).swap_bytes());
    calendar.get(place(day, calendar.len())?).cloned()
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

    #[test]
    fn the_calendar_is_frozen_and_does_not_repeat() {
        let days = date(2025, 6, 1).series(1.day()).take(1000);
        let words: Vec<_> = days.map(|day| entry(day).unwrap().word.text().to_owned()).collect();
        assert_eq!(words.iter().collect::<HashSet<_>>().len(), 1000);
        assert_eq!(fingerprint(&words.join(" ")), 4_373_794_885_165_364_387);
        assert!(entry(Date::MIN).is_some() && entry(Date::MAX).is_some());
    }

    #[test]
    fn each_language_with_a_pack_has_a_frozen_calendar_of_its_own() {
        let calendar = |(code, length): (&str, usize)| {
            let language = code.parse().unwrap();
            let days = FIRST_DAY.series(1.day()).take(length);
            let words: Vec<_> = days.map(|day| entry_in(language, day).unwrap().word).collect();
            assert!(words.iter().all(|word| word.language() == language));
            assert_eq!(words.iter().collect::<HashSet<_>>().len(), length);
            fingerprint(&words.iter().map(Secret::text).collect::<Vec<_>>().join(" "))
        };
        assert_eq!(
            [("de", 235), ("es", 237), ("fr", 242)].map(calendar),
            [2_763_710_894_052_881_329, -7_523_573_382_204_221_070, -5_140_152_382_382_089_292]
        );
        for code in ["", "en", "sv"] {
            assert_eq!(entry_in(Language::restore(code).unwrap(), FIRST_DAY), entry(FIRST_DAY));
        }
    }

    #[test]
    fn the_marks_show_no_letter() {
        let mut word = Hangman::new("fox".parse().unwrap(), Some("Sly"), Rules::solo(10, false));
        let letter = |key: &str| Guess::Letter(key.parse().unwrap());
        for guess in [letter("o"), letter("e"), Guess::Clue, Guess::Word("fox".parse().unwrap())] {
            word.guess(guess).unwrap();
        }
        assert_eq!(String::from_iter(Mark::of(&word).map(Mark::ascii)), "+x?+");
        assert_eq!(String::from_iter(Mark::of(&word).map(Mark::square)), "🟩🟥🟨🟩");
    }
}
