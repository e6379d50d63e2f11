//! Turns a terminal's bytes into events.
//!
//! terminput says what a sequence means. Where one ends is decided here, so that the tail of an
//! unknown sequence is never taken for letters and a paste is never held whole.

use std::time::Duration;

use unicode_normalization::char::compose;

use crate::terminal::{Event, Key};

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_PASTE: usize = 4096;
const LONGEST_SEQUENCE: usize = 64;

#[derive(Debug, Default)]
pub struct Decoder {
    paste: Option<Vec<u8>>,
}

impl Decoder {
    /// The first event in `bytes`, and how many were used. What is left after `None` is incomplete.
    pub fn next(&mut self, bytes: &[u8]) -> (usize, Option<Event>) {
        let mut used = 0;
        loop {
            let rest = &bytes[used..];
            if let Some(paste) = &mut self.paste {
                let end = rest.windows(PASTE_END.len()).position(|window| window == PASTE_END);
                let text = &rest[..end.unwrap_or(rest.len().saturating_sub(PASTE_END.len()))];
                paste.extend(text.iter().take(LONGEST_PASTE - paste.len()));
                return match end {
                    Some(end) => (used + end + PASTE_END.len(), self.end_paste()),
                    None => (used + text.len(), None),
                };
            }
            let Some(length) = sequence_length(rest) else { return (used, None) };
            used += length;
            match (&rest[..length], meaning(&rest[..length])) {
                (PASTE_START, _) => self.paste = Some(Vec::new()),
                (_, Some(Event::Key(Key::Char(base)))) => {
                    // Some keyboards send an accented letter as two characters.
                    let next = bytes[used..].iter().take(4).copied().collect::<Vec<_>>();
                    let mark = String::from_utf8_lossy(&next).chars().next();
                    let joined =
                        mark.and_then(|mark| Some((compose(base, mark)?, mark.len_utf8())));
                    let (c, extra) = joined.unwrap_or((base, 0));
                    return (used + extra, Some(Event::Key(Key::Char(c))));
                }
                (_, Some(event)) => return (used, Some(event)),
                (_, None) => {}
            }
        }
    }

    /// How long to wait for the rest of what `next` left.
    pub fn patience(&self, incomplete: &[u8]) -> Option<Duration> {
        match incomplete {
            _ if self.paste.is_some() => Some(Duration::from_secs(2)),
            [] => None,
            [ESC] => Some(Duration::from_millis(15)),
            _ => Some(Duration::from_millis(300)),
        }
    }

    /// What incomplete bytes meant, now that no more have come.
    pub fn give_up(&mut self, incomplete: &[u8]) -> Option<Event> {
        self.end_paste().or_else(|| (incomplete == [ESC]).then_some(Event::Key(Key::Esc)))
    }

    fn end_paste(&mut self) -> Option<Event> {
        self.paste.take().map(|text| Event::Paste(String::from_utf8_lossy(&text).into_owned()))
    }
}

/// The length of the first key or escape sequence, or `None` if it is not all there.
fn sequence_length(bytes: &[u8]) -> Option<usize> {
    let length = match bytes {
        [] | [ESC] => return None,
        [b'\r', b'\n', ..] => 2,
        [ESC, ESC, ..] => 1,
        [ESC, b'[', b'M', ..] => 6,
        [ESC, b'[', b'[', ..] => 4,
        [ESC, b'[' | b'O', rest @ ..] => {
            match rest.iter().take(LONGEST_SEQUENCE).position(|byte| !matches!(byte, b' '..=b'?')) {
                Some(end) if rest[end].is_ascii_graphic() => 2 + end + 1,
                // A control key ends a broken sequence, and is still a key.
                Some(end) => 2 + end,
                None => 2 + LONGEST_SEQUENCE,
            }
        }
        [ESC, rest @ ..] => 1 + character_length(rest)?,
        _ => character_length(bytes)?,
    };
    (length <= bytes.len()).then_some(length)
}

fn character_length(bytes: &[u8]) -> Option<usize> {
    let wanted = match bytes.first()?.leading_ones() {
        length @ 2..=4 => length as usize,
        _ => 1,
    };
    match str::from_utf8(&bytes[..wanted.min(bytes.len())]) {
        Ok(_) => Some(wanted),
        Err(error) => error.error_len(),
    }
}

fn meaning(sequence: &[u8]) -> Option<Event> {
    Event::of(terminput::Event::parse_from(sequence).ok()??)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    /// Feeds the bytes `chunk` at a time; returns the events and the most that was ever held back.
    fn decode(bytes: &[u8], chunk: usize) -> (Vec<Event>, usize) {
        let (mut decoder, mut held, mut events, mut most) = (Decoder::default(), vec![], vec![], 0);
        for part in bytes.chunks(chunk) {
            held.extend(part);
            loop {
                let (used, event) = decoder.next(&held);
                held.drain(..used);
                let Some(event) = event else { break };
                events.push(event);
            }
            most = most.max(held.len());
        }
        events.extend(decoder.give_up(&held));
        (events, most)
    }

    #[test]
    fn sequences_mean_the_same_however_they_are_split() {
        let key = Event::Key;
        let cases: [(&[u8], Vec<Event>); 9] = [
            ("é\x1b[A\x1bOP".as_bytes(), vec![key(Key::Char('é')), key(Key::Up), key(Key::F1)]),
            (b"\x1b\x1b", vec![key(Key::Esc), key(Key::Esc)]),
            (b"\x1bx\x03\x08", vec![key(Key::Other), key(Key::Ctrl('c')), key(Key::Backspace)]),
            (b"\x1b[>1;2q\x1bOj\xffa", vec![key(Key::Char('a'))]),
            (b"\x1b[\x03", vec![key(Key::Ctrl('c'))]),
            (b"\x1b[97;1:3u", vec![]),
            (b"\x1b[<0;3;4M\x1b[<0;3;4m", vec![Event::Click { column: 2, row: 3 }]),
            (b"\x1b[<0;0;0m", vec![]),
            (b"\x1b[200~a\rb\x1b[201~c", vec![Event::Paste("a\rb".into()), key(Key::Char('c'))]),
        ];
        for (bytes, events) in cases {
            for chunk in [1, 2, 100] {
                assert_eq!(decode(bytes, chunk).0, events, "{bytes:?}");
            }
        }
        assert_eq!(decode("и\u{306}".as_bytes(), 100).0, [key(Key::Char('й'))]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

        #[test]
        fn noise_is_never_hoarded(noise in "(\x1b|\x1b\\[|\x1b\\[200~|[0-9;:<]{1,9}|[~Mmu\\[O]|.){0,200}") {
            prop_assert!(decode(noise.as_bytes(), 7).1 <= 2 + LONGEST_SEQUENCE);
        }
    }
}
