//! The word of the day, and the summary that is shared afterwards.

use jiff::civil::{Date, date};

use super::Entry;
use crate::game::{Hangman, Language, Status, Verdict};

/// A frozen copy of pack entries, one a day in a cycle. Editing a word, or the number or order of
/// the lines, would give players on different releases different words.
const CALENDAR: &str = include_str!("../../assets/daily.txt");
const FIRST_DAY: Date = date(2026, 1, 1);

pub fn entry(day: Date) -> Option<Entry> {
    let days = day.duration_since(FIRST_DAY).as_hours() / 24;
    let line = days.rem_euclid(CALENDAR.lines().count() as i64);
    Entry::from_line(CALENDAR.lines().nth(line as usize)?, Language::default())
}

/// Reads a date written as `YYYY-MM-DD`.
pub fn parse_day(text: &str) -> Result<Date, &'static str> {
    Date::strptime("%Y-%m-%d", text.trim())
        .ok()
        .filter(|day| day.year() >= 1000)
        .ok_or("a date is a real day, written YYYY-MM-DD")
}

/// Lines to paste into a chat. They show how each guess went, and no letter.
pub fn summary(day: Date, word: &Hangman, streak: Option<u32>) -> [String; 3] {
    marked_summary(day, word, streak, ['+', '?', 'x'])
}

/// As [`summary`], with a green, yellow or red square for each hit, clue or miss.
pub fn summary_in_squares(day: Date, word: &Hangman, streak: Option<u32>) -> [String; 3] {
    marked_summary(day, word, streak, ['🟩', '🟨', '🟥'])
}

fn marked_summary(
    day: Date,
    word: &Hangman,
    streak: Option<u32>,
    [hit, clue, miss]: [char; 3],
) -> [String; 3] {
    let marks = word.turns().iter().filter_map(|turn| match turn.verdict {
        Verdict::Hit | Verdict::RightWord => Some(hit),
        Verdict::Clue { charged: true } => Some(clue),
        verdict => verdict.costs_a_try().then_some(miss),
    });
    let result = if word.status() == Status::Won { "Solved" } else { "Stumped" };
    let streak = streak.map_or("practice".to_owned(), |days| format!("streak {days}"));
    [
        format!("Gallows Arcade daily {day}"),
        marks.collect(),
        format!("{result}, {}/{} misses, {streak}", word.misses(), word.rules().tries()),
    ]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;

    use super::*;
    use crate::game::{Guess, Rules};
    use crate::words::fingerprint;

    #[test]
    fn the_calendar_is_frozen_and_does_not_repeat() {
        let days = date(2025, 6, 1).series(1.day()).take(1000);
        let words: Vec<_> = days.map(|day| entry(day).unwrap().word.text().to_owned()).collect();
        assert_eq!(words.iter().collect::<HashSet<_>>().len(), 1000);
        assert_eq!(fingerprint(&words.join(" ")), 4_373_794_885_165_364_387);
        assert!(entry(Date::MIN).is_some() && entry(Date::MAX).is_some());
    }

    #[test]
    fn the_summary_shows_no_letter() {
        let mut word = Hangman::new("fox".parse().unwrap(), Some("Sly"), Rules::solo(10, false));
        let letter = |key: &str| Guess::Letter(key.parse().unwrap());
        for guess in [letter("o"), letter("e"), Guess::Clue, Guess::Word("fox".parse().unwrap())] {
            word.guess(guess).unwrap();
        }
        assert_eq!(
            summary(FIRST_DAY, &word, Some(3)),
            ["Gallows Arcade daily 2026-01-01", "+x?+", "Solved, 2/10 misses, streak 3"]
        );
        assert_eq!(summary_in_squares(FIRST_DAY, &word, None)[1], "🟩🟥🟨🟩");
    }
}
