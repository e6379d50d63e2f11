//! Turns a Windows console's key records into events. It uses nothing of Windows, so that it can be
//! tested anywhere.
//!
//! That console reports no paste: the text comes as key presses, faster than anyone types.

use std::time::{Duration, Instant};

use crossterm::event::{self as raw, KeyCode, KeyEvent, KeyModifiers};

use super::event::{Event, LONGEST_PASTE};

const PASTE_WAIT: Duration = Duration::from_millis(50);
/// As many keys as a quick typist gets in while the game is busy.
const MOST_TYPED_AHEAD: usize = 3;

#[derive(Debug, Default)]
pub struct KeyRecords {
    /// The character keys that are down, in lower case, oldest first.
    down: Vec<char>,
    burst: Vec<Event>,
    /// A burst with more characters than this is a paste.
    most_typed: usize,
}

impl KeyRecords {
    /// Records that were already waiting may have come one by one.
    pub fn begin_burst(&mut self, was_waiting: bool) {
        self.most_typed = if was_waiting { MOST_TYPED_AHEAD } else { 1 };
    }

    pub fn push(&mut self, record: raw::Event, _: Instant) {
        let record = match record {
            raw::Event::Key(key) => raw::Event::Key(self.as_meant(key)),
            // The releases will go to another window.
            raw::Event::FocusLost => return self.down.clear(),
            other => other,
        };
        if self.burst.len() < LONGEST_PASTE {
            self.burst.extend(Event::of(record));
        }
    }

    pub fn wait_for_more(&self) -> Duration {
        if self.is_paste(1) { PASTE_WAIT } else { Duration::ZERO }
    }

    pub fn end_burst(&mut self) -> Vec<Event> {
        if self.is_paste(self.most_typed) {
            let text = self.burst.iter().filter_map(Event::typed).collect();
            self.burst.retain(|event| event.typed().is_none());
            self.burst.insert(0, Event::Paste(text));
        }
        std::mem::take(&mut self.burst)
    }

    /// One key again and again is a held key, and no paste.
    fn is_paste(&self, most_typed: usize) -> bool {
        let typed = || self.burst.iter().filter_map(Event::typed);
        typed().nth(most_typed).is_some() && typed().any(|c| Some(c) != typed().next())
    }

    fn as_meant(&mut self, key: KeyEvent) -> KeyEvent {
        let KeyCode::Char(c) = key.code else { return key };
        let lower = c.to_lowercase().next().unwrap_or(c);
        let place = self.down.iter().position(|&down| down == lower);
        let is_text = if !key.is_release() {
            self.down.extend(place.is_none().then_some(lower));
            // AltGr is reported as Ctrl+Alt.
            key.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
        } else if self.down.is_empty() {
            // A letter typed as Alt and a number has a release and no press. So has a dead key's
            // accent, and Unicode counts some of those, such as `ˇ`, as letters.
            c.is_alphabetic() && !('\u{2b0}'..='\u{2ff}').contains(&c)
        } else {
            // A key can go down as `!` or `é` and come up as `1` or `e`.
            self.down.remove(place.unwrap_or(0));
            false
        };
        // Nobody needs either way for these: it is a chord, or a key pressed in another window.
        if is_text && !c.is_ascii_alphanumeric() { key.code.into() } else { key }
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;
    use crate::terminal::event::Key;

    fn down(c: char) -> KeyEvent {
        KeyEvent::from(if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) })
    }

    fn up(c: char) -> KeyEvent {
        KeyEvent { kind: KeyEventKind::Release, ..down(c) }
    }

    fn taps(text: &str) -> Vec<KeyEvent> {
        text.chars().flat_map(|c| [down(c), up(c)]).collect()
    }

    fn burst(records: &mut KeyRecords, keys: &[KeyEvent], was_waiting: bool) -> Vec<Event> {
        records.begin_burst(was_waiting);
        keys.iter().for_each(|&key| records.push(raw::Event::Key(key), Instant::now()));
        records.end_burst()
    }

    fn keys(text: &str) -> Vec<Event> {
        text.chars().map(|c| Event::Key(Key::Char(c))).collect()
    }

    #[test]
    fn text_that_comes_at_once_is_a_paste() {
        let paste = |text: &str| vec![Event::Paste(text.into())];
        let cases = [
            (taps("a"), false, keys("a")),
            (taps("ox"), false, paste("ox")),
            (taps("fox"), true, keys("fox")),
            (taps("Ab\rc"), true, paste("Ab\nc")),
            (vec![down('a'); 6], true, keys("aaaaaa")),
            ([taps("caf"), vec![up('é')]].concat(), false, paste("café")),
            (taps(&"ab".repeat(LONGEST_PASTE)), false, paste(&"ab".repeat(LONGEST_PASTE / 2))),
        ];
        for (records, was_waiting, events) in cases {
            assert_eq!(burst(&mut KeyRecords::default(), &records, was_waiting), events);
        }
    }

    #[test]
    fn only_a_paste_is_waited_for() {
        let mut records = KeyRecords::default();
        for (c, wait) in [('o', Duration::ZERO), ('x', PASTE_WAIT)] {
            records.push(raw::Event::Key(down(c)), Instant::now());
            assert_eq!(records.wait_for_more(), wait);
        }
    }

    #[test]
    fn each_character_is_typed_once() {
        let alt_gr = |key| KeyEvent { modifiers: KeyModifiers::CONTROL | KeyModifiers::ALT, ..key };
        let cases = [
            (vec![up('é'), up('é')], keys("éé")),
            (vec![down('é'), down('é'), up('é'), up('ñ')], keys("ééñ")),
            (vec![down('Ж'), down('ф'), up('ж'), up('ф')], keys("Жф")),
            (vec![down('?'), up('/'), up('ß')], keys("?ß")),
            (vec![up('\r'), up('e')], vec![]),
            (vec![alt_gr(down('ł')), alt_gr(up('ł')), alt_gr(down('@'))], keys("ł@")),
            (vec![alt_gr(down('a')), alt_gr(down('1'))], vec![Event::Key(Key::Other); 2]),
        ];
        for (one_by_one, events) in cases {
            let mut records = KeyRecords::default();
            let each = one_by_one.iter().flat_map(|&key| burst(&mut records, &[key], false));
            assert_eq!(each.collect::<Vec<_>>(), events, "{one_by_one:?}");
        }
    }

    #[test]
    fn a_dead_key_types_nothing_by_itself() {
        for (accent, letter, plain) in
            [('´', 'ó', 'o'), ('^', 'ê', 'e'), ('¨', 'ü', 'u'), ('ˇ', 'ň', 'n')]
        {
            let mut records = KeyRecords::default();
            let one_by_one = [up(accent), down(letter), up(plain)];
            let each = one_by_one.iter().flat_map(|&key| burst(&mut records, &[key], false));
            assert_eq!(each.collect::<Vec<_>>(), keys(&letter.to_string()), "{accent}");
        }
    }
}
