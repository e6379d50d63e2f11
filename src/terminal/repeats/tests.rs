use super::*;

/// `<` is Left, `*` is a click and `#` is a redraw.
fn event(c: char) -> Event {
    match c {
        '\r' => Event::Key(Key::Enter),
        '<' => Event::Key(Key::Left),
        '\x08' => Event::Key(Key::Backspace),
        '\x7f' => Event::Key(Key::Delete),
        '*' => Event::Click { column: 0, row: 0 },
        '#' => Event::Redraw,
        _ => Event::Key(Key::Char(c)),
    }
}

/// Keys, each with the millisecond at which it arrives.
type Timed = Vec<(u64, char)>;

/// Plays the keys as a console would, and returns what comes out and when.
fn filter(keys: &Timed) -> Vec<(u64, Event)> {
    let (start, mut repeats, mut out) = (Instant::now(), Repeats::default(), Vec::new());
    let mut take = |repeats: &mut Repeats, now: Instant| {
        let elapsed = (now - start).as_millis() as u64;
        out.extend(std::iter::from_fn(|| repeats.pop()).map(|event| (elapsed, event)));
    };
    for next in keys.iter().map(Some).chain([None]) {
        let next = next.map(|&(at, c)| (start + Duration::from_millis(at), c));
        if let Some(due) = repeats.due().filter(|&due| next.is_none_or(|(at, _)| due < at)) {
            repeats.silent_until(due);
            take(&mut repeats, due);
        }
        if let Some((at, c)) = next {
            repeats.push(event(c), at);
            take(&mut repeats, at);
        }
    }
    assert_eq!(repeats.due(), None, "nothing is left to wake for");
    out
}

#[track_caller]
fn assert_gives(keys: &Timed, expected: &str) {
    let events: Vec<_> = filter(keys).into_iter().map(|(_, event)| event).collect();
    assert_eq!(events, expected.chars().map(event).collect::<Vec<_>>(), "{keys:?}");
}

fn typed(text: &str, from: u64, gap: u64) -> Timed {
    (0..).map(|index| from + index * gap).zip(text.chars()).collect()
}

fn held(c: char, delay: u64, gap: u64, repeats: usize) -> Timed {
    [vec![(0, c)], typed(&c.to_string().repeat(repeats), delay, gap)].concat()
}

#[test]
fn a_hold_does_one_thing_on_any_keyboard() {
    for delay in [250, 400, 500, 660, 1000] {
        for gap in [30, 40, 60, 90] {
            for repeats in [2, 3, 4, 5, 50, 1000] {
                let mut keys = held('\r', delay, gap, repeats);
                assert_gives(&keys, "\r");
                keys.iter_mut().step_by(2).for_each(|(at, _)| *at += gap / 3);
                assert_gives(&keys, "\r");
            }
        }
    }
}

#[test]
fn a_hold_does_one_thing_when_a_link_bunches_it() {
    for (gap, period) in [(30, 50), (30, 100), (30, 200), (30, 500), (90, 180), (90, 270)] {
        let mut keys = held('a', 541, gap, 60);
        keys.iter_mut().for_each(|(at, _)| *at = at.next_multiple_of(period));
        assert_gives(&keys, "a");
    }
    assert_gives(&[held('a', 500, 30, 9), typed("aa", 1300, 0)].concat(), "a");
}

#[test]
fn an_unbroken_stream_does_one_thing() {
    for gap in [0, 1, 30, 90] {
        for length in [5, 30] {
            assert_gives(&typed(&"a".repeat(length), 0, gap), "a");
        }
    }
}

#[test]
fn quick_presses_all_count_in_order() {
    for text in ["hello", "10000", "zzz", "\r\r", "ox\r\r", "r\rr\rk", "aa*a", "****", "aa<a"] {
        for gap in [0, 45, 80, 110, 150, 300, 700] {
            assert_gives(&typed(text, 0, gap), text);
        }
    }
    for gap in [130, 150, 250, 500] {
        assert_gives(&typed("rrrrrrrrrr", 0, gap), "rrrrrrrrrr");
    }
    assert_gives(&held('\r', 400, 0, 2), "\r\r\r");
}

#[test]
fn keys_that_move_or_erase_repeat() {
    for c in ['<', '\x08', '\x7f'] {
        let keys = held(c, 500, 30, 20);
        assert_eq!(filter(&keys), keys.iter().map(|&(at, c)| (at, event(c))).collect::<Vec<_>>());
    }
}

#[test]
fn a_hold_ends_with_a_silence_or_another_key_and_nothing_else() {
    let hold = held('a', 500, 30, 11);
    let cases = [
        (typed("a", 1100, 0), "aa"),
        (typed("ba", 810, 10), "aba"),
        (typed("*aa", 810, 20), "a*"),
        (typed("#aa", 810, 20), "a#"),
        ([typed("a", 1100, 0), typed("aaaa", 1600, 30)].concat(), "aa"),
    ];
    for (sequel, expected) in cases {
        assert_gives(&[hold.clone(), sequel].concat(), expected);
    }
}

#[test]
fn only_the_same_key_soon_again_is_delayed() {
    let keys = vec![(0, 'a'), (10, 'b'), (20, 'a'), (500, 'a'), (1600, 'a')];
    let times: Vec<_> = filter(&keys).into_iter().map(|(at, _)| at).collect();
    assert_eq!(times, [0, 10, 20, 625, 1600]);
}

#[test]
fn a_switch_keeps_what_was_typed_ahead_but_not_its_own_key() {
    for (keys, rest) in [("ppp", ""), ("p3\r\r", "3\r\r")] {
        let (mut repeats, now) = (Repeats::default(), Instant::now());
        keys.chars().for_each(|c| repeats.push(event(c), now));
        assert_eq!(repeats.pop(), Some(event('p')));
        assert!(repeats.rest().eq(rest.chars().map(event)), "{keys:?}");
    }
}
