//! Turns a terminal's bytes into events, however a slow link splits them, in bounded memory.

use std::time::{Duration, Instant};

use unicode_normalization::char::compose;

use super::sequence::{self, ESC};
use crate::terminal::event::{Event, Key, LONGEST_PASTE};

const BELL: u8 = 0x07;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Esc and a letter that are this far apart are two keys. Closer, they are Alt and the letter.
const APART: Duration = Duration::from_millis(15);
/// Outlasts a gap of 100 ms inside an arrow's bytes, and is still no noticeable wait for Esc.
const ESC_PATIENCE: Duration = Duration::from_millis(130);
const SEQUENCE_PATIENCE: Duration = Duration::from_millis(300);
const PASTE_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct Decoder {
    inside: Inside,
    incomplete: Vec<u8>,
    last_fed: Option<Instant>,
}

#[derive(Debug, Default)]
enum Inside {
    #[default]
    Keys,
    Paste(Vec<u8>),
    /// A string from the terminal itself, which is skipped.
    Reply,
}

/// An event, and when its last byte arrived.
type Arrival = (Event, Instant);

impl Decoder {
    /// The events that `bytes` complete.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Arrival> {
        let Some(&first) = bytes.first() else { return Vec::new() };
        let is_new_key =
            !sequence::continues_escape(first) && self.last_fed.is_some_and(|at| now >= at + APART);
        let mut events = if self.may_be_esc() && is_new_key { self.give_up() } else { Vec::new() };
        let all = [&self.incomplete, bytes].concat();
        let mut rest = all.as_slice();
        while let Some((used, event)) = self.step(rest) {
            rest = &rest[used..];
            events.extend(event.map(|event| (event, now)));
        }
        (self.incomplete, self.last_fed) = (rest.to_vec(), Some(now));
        events
    }

    /// When to stop waiting for the rest of something.
    pub fn due(&self) -> Option<Instant> {
        let patience = match self.inside {
            Inside::Keys if self.incomplete.is_empty() => return None,
            Inside::Keys if self.may_be_esc() => ESC_PATIENCE,
            Inside::Keys | Inside::Reply => SEQUENCE_PATIENCE,
            Inside::Paste(_) => PASTE_PATIENCE,
        };
        Some(self.last_fed? + patience)
    }

    /// What incomplete bytes meant, if nothing more has come by `now` and that is too long.
    pub fn silent_until(&mut self, now: Instant) -> Vec<Arrival> {
        if self.due().is_some_and(|due| now >= due) { self.give_up() } else { Vec::new() }
    }

    fn may_be_esc(&self) -> bool {
        matches!((&self.inside, &self.incomplete[..]), (Inside::Keys, [ESC] | [ESC, ESC]))
    }

    fn give_up(&mut self) -> Vec<Arrival> {
        let may_be_esc = self.may_be_esc();
        let Self { inside, incomplete, last_fed } = std::mem::take(self);
        let events = match inside {
            Inside::Keys if may_be_esc => vec![Event::Key(Key::Esc); incomplete.len()],
            Inside::Keys if !incomplete.starts_with(&[ESC]) => vec![Event::Garbled],
            Inside::Keys | Inside::Reply => Vec::new(),
            Inside::Paste(text) => vec![pasted(&text)],
        };
        events.into_iter().zip(last_fed.into_iter().cycle()).collect()
    }

    /// How many of `bytes` come next and what they mean, or `None` if more are needed.
    fn step(&mut self, bytes: &[u8]) -> Option<(usize, Option<Event>)> {
        let (used, event, then) = match (&mut self.inside, bytes) {
            (_, []) | (Inside::Reply, [ESC]) => return None,
            (Inside::Paste(text), _) if bytes.starts_with(PASTE_END) => {
                (PASTE_END.len(), Some(pasted(text)), Inside::Keys)
            }
            (Inside::Paste(_), _) if PASTE_END.starts_with(bytes) => return None,
            (Inside::Paste(text), &[byte, ..]) => {
                text.extend((text.len() < LONGEST_PASTE).then_some(byte));
                return Some((1, None));
            }
            (Inside::Reply, [BELL, ..]) => (1, None, Inside::Keys),
            (Inside::Reply, [ESC, b'\\', ..]) => (2, None, Inside::Keys),
            // A control key ends a broken reply, and is still a key.
            (Inside::Reply, [byte, ..]) if byte.is_ascii_control() => (0, None, Inside::Keys),
            (Inside::Reply, _) => (1, None, Inside::Reply),
            (Inside::Keys, _) if bytes.starts_with(PASTE_START) => {
                (PASTE_START.len(), None, Inside::Paste(Vec::new()))
            }
            (Inside::Keys, &[ESC, byte, ..]) if sequence::opens_string(byte) => {
                (2, None, Inside::Reply)
            }
            // Some terminals send Alt as an ESC before the key's own sequence.
            (Inside::Keys, [ESC, ESC, b'[' | b'O', ..]) => (1, None, Inside::Keys),
            (Inside::Keys, _) => return key(bytes),
        };
        self.inside = then;
        Some((used, event))
    }
}

fn key(bytes: &[u8]) -> Option<(usize, Option<Event>)> {
    let (own, rest) = bytes.split_at(sequence::length(bytes)?);
    let event = sequence::meaning(own);
    // Some keyboards send an accented letter as two characters.
    if let Some(Event::Key(Key::Char(base))) = event
        && let Some(mark) = String::from_utf8_lossy(&rest[..rest.len().min(4)]).chars().next()
        && let Some(joined) = compose(base, mark)
    {
        return Some((own.len() + mark.len_utf8(), Some(Event::Key(Key::Char(joined)))));
    }
    Some((own.len(), event))
}

fn pasted(bytes: &[u8]) -> Event {
    let whole = match str::from_utf8(bytes) {
        // The limit fell inside a character.
        Err(cut) if cut.error_len().is_none() && bytes.len() == LONGEST_PASTE => cut.valid_up_to(),
        _ => bytes.len(),
    };
    str::from_utf8(&bytes[..whole]).map_or(Event::Garbled, |text| Event::Paste(text.to_owned()))
}

#[cfg(test)]
mod tests;
