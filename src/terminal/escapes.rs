//! Drops the escape sequences that crossterm reads as typing, which would otherwise be guesses.
//!
//! It reads a terminal's reply as an Alt chord and text, and a sequence that a slow link splits
//! after its first byte as Esc and text.

use std::time::{Duration, Instant};

use crossterm::event::{self as raw, KeyCode, KeyModifiers};
use unicode_normalization::char::compose;

use super::event::{Event, Key};

/// The parts of one sequence come closer together than this.
const LONGEST_GAP: Duration = Duration::from_millis(300);
/// Too short to notice, and it keeps most split sequences from acting as Esc.
const ESC_WAIT: Duration = Duration::from_millis(15);
const BELL: Key = Key::Ctrl('g');

#[derive(Debug, Default)]
pub struct EscapeFilter {
    burst: Vec<Event>,
    /// Where the last key left off, and when.
    place: Option<(Place, Instant)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Place {
    AfterEsc,
    /// In a sequence that ends with its first letter.
    Parameters,
    /// In a reply or a paste, which ends with a key that is not text.
    Text,
}

impl EscapeFilter {
    pub fn push(&mut self, event: raw::Event, now: Instant) {
        let Some(press) = event.as_key_press_event() else {
            return self.burst.extend(Event::of(event));
        };
        let place = self.place.take().filter(|&(_, at)| now < at + LONGEST_GAP);
        let opened = match press.code {
            KeyCode::Char('[' | 'O') => Some(Place::Parameters),
            KeyCode::Char(']' | 'P' | '_' | '^' | 'X') => Some(Place::Text),
            _ => None,
        };
        let next = match (place.map(|(place, _)| place), Key::from(press), self.burst.last_mut()) {
            (Some(Place::Text), Key::Char(_) | Key::Enter | Key::Tab, _) => Some(Place::Text),
            (Some(Place::Text), BELL, _) => None,
            // It may have been the start of a paste.
            (Some(Place::Parameters), Key::Char('~'), _) => Some(Place::Text),
            (Some(Place::Parameters), Key::Char(' '..='?' | '['), _) => Some(Place::Parameters),
            (Some(Place::Parameters), Key::Char(_), _) => None,
            (Some(Place::AfterEsc), Key::Char(c), _) if opened.is_some() || c == '\\' => {
                self.burst.pop_if(|last| *last == Event::Key(Key::Esc));
                opened
            }
            (_, Key::Other, _) if press.modifiers.contains(KeyModifiers::ALT) => opened,
            // crossterm drops only the start of a reply such as `CSI > 1 ; 2 c`.
            (_, Key::Char(';'), Some(Event::Key(Key::Char('0'..='9')))) => {
                let is_digit = |last: &mut Event| last.typed().is_some_and(|c| c.is_ascii_digit());
                while self.burst.pop_if(is_digit).is_some() {}
                Some(Place::Parameters)
            }
            (_, key, last) => {
                // Some keyboards send an accented letter as two characters.
                if let (Key::Char(mark), Some(Event::Key(Key::Char(base)))) = (key, last)
                    && let Some(accented) = compose(*base, mark)
                {
                    *base = accented;
                } else {
                    self.burst.push(Event::Key(key));
                }
                (key == Key::Esc).then_some(Place::AfterEsc)
            }
        };
        self.place = next.map(|place| (place, now));
    }

    pub fn wait_for_more(&self) -> Duration {
        if self.burst.last() == Some(&Event::Key(Key::Esc)) { ESC_WAIT } else { Duration::ZERO }
    }

    pub fn end_burst(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.burst)
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEvent;

    use super::*;

    /// `⎋` is Esc, `⌥` holds Alt for the next key, and `⌃` holds Ctrl. The bursts are `gap` apart.
    fn filter(bursts: &[&str], gap: u64) -> String {
        let (mut filter, mut now, mut kept) = (EscapeFilter::default(), Instant::now(), Vec::new());
        for burst in bursts {
            let mut held = KeyModifiers::NONE;
            for c in burst.chars() {
                let code = if c == '⎋' { KeyCode::Esc } else { KeyCode::Char(c) };
                held = match c {
                    '⌥' => KeyModifiers::ALT,
                    '⌃' => KeyModifiers::CONTROL,
                    _ => {
                        filter.push(raw::Event::Key(KeyEvent::new(code, held)), now);
                        KeyModifiers::NONE
                    }
                };
            }
            kept.extend(filter.end_burst());
            now += Duration::from_millis(gap);
        }
        let written = |event| match event {
            Event::Key(Key::Char(c)) => c.to_string(),
            Event::Key(Key::Ctrl(c)) => format!("⌃{c}"),
            Event::Key(Key::Esc) => "⎋".to_owned(),
            other => format!("{other:?}"),
        };
        kept.into_iter().map(written).collect()
    }

    #[test]
    fn no_part_of_a_sequence_is_typed_however_it_is_split() {
        let cases: [(&[&str], &str); 9] = [
            (&["⎋", "[Da"], "⎋a"),
            (&["⎋", "O", "D", "a"], "⎋a"),
            (&["⎋", "[1;", "5Ca"], "⎋a"),
            (&["⎋[Da"], "a"),
            (&["⎋", "[200~pasted"], "⎋"),
            (&["⌥]11;rgb:", "1e1e⌥\\a"], "a"),
            (&["⌥]52;c;", "QQ⌃ga"], "a"),
            (&["⌥Pbroken⌃ca"], "⌃ca"),
            (&["a41;390;0cb"], "ab"),
        ];
        for (bursts, kept) in cases {
            assert_eq!(filter(bursts, 100), kept, "{bursts:?}");
        }
    }

    #[test]
    fn what_a_person_types_is_kept() {
        assert_eq!(filter(&["⎋", "a", "1", ";", "O", "[", "b"], 40), "⎋a1;O[b");
        assert_eq!(filter(&["⎋", "P", "⌥]", "a"], 300), "⎋Pa");
    }
}
