//! Where a key's bytes end, and what they mean.
//!
//! terminput says what a sequence means. Where one ends is decided here, so that the tail of an
//! unknown sequence is never taken for letters.

use crate::terminal::event::Event;

pub const ESC: u8 = 0x1b;
pub const LONGEST_PARAMETERS: usize = 256;

/// Whether ESC and this byte open a string, such as a terminal's reply: OSC, DCS, APC, PM or SOS.
pub fn opens_string(byte: u8) -> bool {
    b"]P_^X".contains(&byte)
}

/// Whether ESC and this byte are only the start of something.
pub fn continues_escape(byte: u8) -> bool {
    matches!(byte, b'[' | b'O') || opens_string(byte)
}

/// The length of the first key or escape sequence, or `None` if it is not all there.
pub fn length(bytes: &[u8]) -> Option<usize> {
    let length = match bytes {
        [] | [ESC] | [ESC, ESC] => return None,
        [b'\r', b'\n', ..] => 2,
        [ESC, ESC, ..] => 1,
        [ESC, b'[', b'M', ..] => 6,
        [ESC, b'[', b'[', ..] => 4,
        [ESC, b'[' | b'O', rest @ ..] => 2 + tail_length(rest),
        [ESC, rest @ ..] => 1 + character_length(rest)?,
        _ => character_length(bytes)?,
    };
    (length <= bytes.len()).then_some(length)
}

/// The length of a sequence's parameters and final byte; more than is there if it has not ended.
fn tail_length(bytes: &[u8]) -> usize {
    let count = |is_part: fn(&u8) -> bool| {
        bytes.iter().take(LONGEST_PARAMETERS).take_while(|byte| is_part(byte)).count()
    };
    let digits = count(u8::is_ascii_digit);
    // rxvt ends a shifted key with `$`, which elsewhere comes before the final byte.
    let is_shifted = digits > 0 && bytes.get(digits) == Some(&b'$');
    let end = if is_shifted { digits } else { count(|byte| matches!(byte, b' '..=b'?')) };
    // A control key ends a broken sequence, and is still a key.
    end + usize::from(bytes.get(end).is_none_or(u8::is_ascii_graphic))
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

pub fn meaning(sequence: &[u8]) -> Option<Event> {
    if !sequence.starts_with(&[ESC]) && str::from_utf8(sequence).is_err() {
        return Some(Event::Garbled);
    }
    Event::of(terminput::Event::parse_from(sequence).ok()??)
}
