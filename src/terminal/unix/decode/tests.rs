use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

const ESC_KEY: Event = Event::Key(Key::Esc);
const A: Event = Event::Key(Key::Char('a'));

/// Feeds the parts `gap` milliseconds apart, and then waits for good.
fn decode<'a>(parts: impl IntoIterator<Item = &'a [u8]>, gap: u64) -> Vec<Event> {
    let (mut decoder, mut now, mut events) = (Decoder::default(), Instant::now(), Vec::new());
    for part in parts {
        events.extend(decoder.feed(part, now));
        assert!(decoder.incomplete.len() <= 2 + sequence::LONGEST_PARAMETERS);
        now += Duration::from_millis(gap);
        events.extend(decoder.silent_until(now));
    }
    events.extend(decoder.silent_until(now + PASTE_PATIENCE));
    assert_eq!(decoder.due(), None);
    events.into_iter().map(|(event, _)| event).collect()
}

#[test]
fn sequences_mean_the_same_however_a_slow_link_splits_them() {
    let key = Event::Key;
    let long_reply = [b"\x1b]52;c;".as_slice(), &[b'Q'; 9000], b"\x07a"].concat();
    let cases: &[(&[u8], &[Event])] = &[
        ("é\x1b[A\x1bOP".as_bytes(), &[key(Key::Char('é')), key(Key::Up), key(Key::F1)]),
        (b"\x1b\x1b", &[ESC_KEY, ESC_KEY]),
        (b"\x03\x08", &[key(Key::Ctrl('c')), key(Key::Backspace)]),
        (b"\x1b[>1;2q\x1bOja", &[A]),
        (b"\x1b[\x03", &[key(Key::Ctrl('c'))]),
        (b"\x1b[97;1:3u", &[]),
        (b"\x1b[<0;3;4M\x1b[<0;3;4m", &[Event::Click { column: 2, row: 3 }]),
        (b"\x1b[<0;0;0m", &[]),
        (b"\x1b[200~a\r\x1bb\x1b[201~a", &[Event::Paste("a\r\x1bb".into()), A]),
        (b"\x1b]11;rgb:1e1e/1e1e/2a2a\x1b\\a", &[A]),
        (b"\x1bP>|XTerm(390)\x1b\\\x1b_Gi=1;OK\x1b\\\x1b^pm\x1b\\\x1bXsos\x1b\\a", &[A]),
        (&long_reply, &[A]),
        (b"\x1b]broken\x03a", &[key(Key::Ctrl('c')), A]),
        (b"\x1b[3$a", &[A]),
        (b"\x1b[?2026;2$y\x1b[4;2$ya", &[A]),
        (b"\xffa\xe9a\xe9", &[Event::Garbled, A, Event::Garbled, A, Event::Garbled]),
        (b"\x1b[200~caf\xe9\x1b[201~a", &[Event::Garbled, A]),
    ];
    for &(bytes, events) in cases {
        for (chunk, gap) in [(1, 0), (1, 20), (1, 100), (2, 100), (3, 100), (usize::MAX, 0)] {
            let text = bytes.escape_ascii();
            assert_eq!(decode(bytes.chunks(chunk), gap), events, "{text} by {chunk}, {gap} ms");
        }
    }
}

#[test]
fn a_gap_tells_esc_and_a_key_from_alt_and_the_key() {
    let left = Event::Key(Key::Left);
    let cases: [(&str, u64, &[Event]); 7] = [
        ("a", 0, &[Event::Key(Key::Other)]),
        ("a", 40, &[ESC_KEY, A]),
        ("\x1b[D", 0, std::slice::from_ref(&left)),
        ("\x1b[D", 40, &[ESC_KEY, left.clone()]),
        ("\x1bOD", 0, std::slice::from_ref(&left)),
        ("P", 150, &[ESC_KEY, Event::Key(Key::Char('P'))]),
        ("\r", 40, &[ESC_KEY, Event::Key(Key::Enter)]),
    ];
    for (rest, gap, events) in cases {
        assert_eq!(decode([b"\x1b", rest.as_bytes()], gap), events, "{rest:?} after {gap} ms");
    }
}

#[test]
fn a_chord_that_looks_like_a_reply_does_not_swallow_later_keys() {
    assert_eq!(decode([b"\x1b]".as_slice(), b"a"], 300), [A]);
}

#[test]
fn a_decomposed_letter_is_one_key() {
    assert_eq!(decode(["и\u{306}".as_bytes()], 0), [Event::Key(Key::Char('й'))]);
}

#[test]
fn a_long_paste_is_cut_between_characters() {
    let paste = format!("\x1b[200~{}\x1b[201~", "日".repeat(LONGEST_PASTE));
    assert_eq!(decode([paste.as_bytes()], 0), [Event::Paste("日".repeat(LONGEST_PASTE / 3))]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..Default::default() })]

    #[test]
    fn a_key_after_any_noise_and_a_silence_arrives(
        noise in "(\x1b|\x1b\\[|\x1b\\[200~|[0-9;:<]{1,9}|[~Mmu$P\\[\\]O]|.){0,200}",
    ) {
        let silence = std::iter::repeat_n(b"".as_slice(), 20);
        let parts = noise.as_bytes().chunks(7).chain(silence).chain([b"a".as_slice()]);
        prop_assert_eq!(decode(parts, 100).pop(), Some(A));
    }
}
