//! Turns a Windows console's key records into events. It uses nothing of Windows, so that it can be
//! tested anywhere.
//!
//! That console reports no paste: the text comes as key presses, faster than anyone types.

use std::time::Duration;

use terminput::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::event::{Event, Key, LONGEST_PASTE};

/// Not zero, since crossterm's `poll` would then stop at a record that it skips, such as Shift.
const KEY_PATIENCE: Duration = Duration::from_millis(2);
const PASTE_PATIENCE: Duration = Duration::from_millis(50);
/// As many keys as a quick typist gets in while the game is busy.
const MOST_TYPED_AHEAD: usize = 3;

#[derive(Debug, Default)]
pub struct RecordDecoder {
    /// The character keys that are down, in lower case, oldest first.
    down: Vec<char>,
    burst: Vec<Event>,
}

impl RecordDecoder {
    pub fn push(&mut self, record: terminput::Event) {
        let record = match record {
            terminput::Event::Key(key) => terminput::Event::Key(self.as_meant(key)),
            // The releases will go to another window.
            terminput::Event::FocusLost => return self.down.clear(),
            other => other,
        };
        if self.burst.len() < LONGEST_PASTE {
            self.burst.extend(Event::of(record));
        }
    }

    /// How long to wait for another record of the same burst.
    pub fn patience(&self) -> Duration {
        if self.paste(1).is_some() { PASTE_PATIENCE } else { KEY_PATIENCE }
    }

    /// What the records that came together mean. `was_waiting` says that they came while the game
    /// was busy, and so may have come one by one.
    pub fn end_burst(&mut self, was_waiting: bool) -> Vec<Event> {
        let paste = self.paste(if was_waiting { MOST_TYPED_AHEAD } else { 1 });
        let paste = paste.map(|text| Event::Paste(text.collect()));
        let mut events = std::mem::take(&mut self.burst);
        if let Some(paste) = paste {
            events.retain(|event| text(event).is_none());
            events.insert(0, paste);
        }
        events
    }

    /// The burst's text, if there is more than `most_typed` of it and it is not one held key.
    fn paste(&self, most_typed: usize) -> Option<impl Iterator<Item = char>> {
        let typed = || self.burst.iter().filter_map(text);
        let first = typed().next()?;
        (typed().nth(most_typed).is_some() && typed().any(|c| c != first)).then(typed)
    }

    fn as_meant(&mut self, key: KeyEvent) -> KeyEvent {
        let is_release = key.kind == KeyEventKind::Release;
        let KeyCode::Char(c) = key.code else { return key };
        let lower = c.to_lowercase().next().unwrap_or(c);
        let place = self.down.iter().position(|&down| down == lower);
        let is_text = if !is_release {
            self.down.extend(place.is_none().then_some(lower));
            // AltGr is reported as Ctrl+Alt.
            key.modifiers.contains(KeyModifiers::CTRL | KeyModifiers::ALT)
        } else if self.down.is_empty() {
            // A character typed as Alt and a number has a release and no press.
            true
        } else {
            // A key can go down as `!` or `é` and come up as `1` or `e`.
            self.down.remove(place.unwrap_or(0));
            false
        };
        // Nobody needs either way for these: it is a chord, or a key pressed in another window.
        if is_text && !c.is_ascii_alphanumeric() { KeyEvent::new(key.code) } else { key }
    }
}

fn text(event: &Event) -> Option<char> {
    match event {
        Event::Key(Key::Tab) => Some('\t'),
        Event::Key(key) => key.typed(),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(c: char) -> KeyEvent {
        KeyEvent::new(if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) })
    }

    fn up(c: char) -> KeyEvent {
        down(c).kind(KeyEventKind::Release)
    }

    fn taps(text: &str) -> Vec<KeyEvent> {
        text.chars().flat_map(|c| [down(c), up(c)]).collect()
    }

    fn burst(records: &mut RecordDecoder, keys: &[KeyEvent], was_waiting: bool) -> Vec<Event> {
        keys.iter().for_each(|&key| records.push(key.into()));
        records.end_burst(was_waiting)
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
            assert_eq!(burst(&mut RecordDecoder::default(), &records, was_waiting), events);
        }
    }

    #[test]
    fn only_a_paste_is_waited_for() {
        let mut records = RecordDecoder::default();
        for (c, patience) in [('o', KEY_PATIENCE), ('x', PASTE_PATIENCE)] {
            records.push(down(c).into());
            assert_eq!(records.patience(), patience);
        }
    }

    #[test]
    fn each_character_is_typed_once() {
        let alt_gr = |key: KeyEvent| key.modifiers(KeyModifiers::CTRL | KeyModifiers::ALT);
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
            let mut records = RecordDecoder::default();
            let each = one_by_one.iter().flat_map(|&key| burst(&mut records, &[key], false));
            assert_eq!(each.collect::<Vec<_>>(), events, "{one_by_one:?}");
        }
    }
}
