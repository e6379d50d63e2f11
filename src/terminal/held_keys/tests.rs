use super::KeyUse::{Command, Guess, Text};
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

/// Plays the keys as a console would, and returns what comes out and when. Each event that comes
/// out leads to the next of `screens`, and the last of them stays.
fn filter(screens: &[KeyUse], keys: &Timed) -> Vec<(u64, Event)> {
    let (start, mut held_keys, mut out) = (Instant::now(), HeldKeys::default(), Vec::new());
    let mut keys = keys.iter().map(|&(at, c)| (start + Duration::from_millis(at), c)).peekable();
    let mut now = start;
    loop {
        held_keys.key_use = screens[out.len().min(screens.len() - 1)];
        if let Some(event) = held_keys.pop() {
            out.push(((now - start).as_millis() as u64, event));
        } else if let Some((at, c)) =
            keys.next_if(|key| held_keys.due.is_none_or(|due| key.0 <= due))
        {
            now = at;
            held_keys.push(event(c), at);
        } else if let Some(due) = held_keys.due() {
            now = due;
            held_keys.silent_until(due);
        } else {
            return out;
        }
    }
}

#[track_caller]
fn assert_gives(screens: &[KeyUse], keys: &Timed, expected: &str) {
    let events: Vec<_> = filter(screens, keys).into_iter().map(|(_, event)| event).collect();
    assert_eq!(events, expected.chars().map(event).collect::<Vec<_>>(), "{screens:?} {keys:?}");
}

#[track_caller]
fn assert_all_count_at_once(key_use: KeyUse, keys: &Timed) {
    let unchanged: Vec<_> = keys.iter().map(|&(at, c)| (at, event(c))).collect();
    assert_eq!(filter(&[key_use], keys), unchanged, "{key_use:?}");
}

fn typed(text: &str, from: u64, gap: u64) -> Timed {
    (0..).map(|index| from + index * gap).zip(text.chars()).collect()
}

fn held(c: char, delay: u64, gap: u64, repeats: usize) -> Timed {
    [vec![(0, c)], typed(&c.to_string().repeat(repeats), delay, gap)].concat()
}

#[test]
fn every_character_of_a_text_counts_at_once() {
    let schifffahrt = [typed("Schif", 0, 100), typed("ff", 630, 90), typed("ahrt", 800, 100)];
    let thousand = [typed("10", 0, 100), typed("00", 330, 90)];
    for keys in [schifffahrt.concat(), thousand.concat(), held(' ', 500, 30, 20)] {
        assert_all_count_at_once(Text, &keys);
    }
}

#[test]
fn keys_that_move_or_erase_repeat() {
    for key_use in [Text, Guess, Command] {
        for c in ['<', '\x08', '\x7f'] {
            assert_all_count_at_once(key_use, &held(c, 500, 30, 20));
        }
    }
}

#[test]
fn a_held_letter_is_one_guess_on_any_keyboard() {
    for delay in [180, 250, 500, 1000, 1900] {
        for gap in [0, 30, 90, 180, 400] {
            for repeats in [1, 2, 50] {
                assert_gives(&[Guess], &held('z', delay, gap, repeats), "z");
            }
        }
    }
}

#[test]
fn a_letter_is_a_guess_again_after_two_seconds_or_another_key() {
    for keys in [typed("zzz", 0, 2000), typed("zaz\rz", 0, 10)] {
        assert_all_count_at_once(Guess, &keys);
    }
}

#[test]
fn a_held_letter_does_not_spill_into_the_next_screen() {
    for gap in [30, 180, 400] {
        let hold = held('r', 500, gap, 20);
        for screens in [[Guess, Command], [Text, Command], [Text, Guess], [Command, Guess]] {
            assert_gives(&screens, &hold, "r");
        }
        let clicked = [vec![(0, 'r'), (300, '*')], hold[1..].to_vec()].concat();
        assert_gives(&[Text, Text, Guess], &clicked, "r*");
    }
}

#[test]
fn the_key_that_opens_help_during_a_word_closes_it() {
    assert_gives(&[Guess, Command, Guess], &typed("???", 0, 600), "???");
}

#[test]
fn an_event_is_judged_by_the_screen_that_takes_it() {
    let (mut held_keys, now) = (HeldKeys::default(), Instant::now());
    "oo\roox".chars().for_each(|c| held_keys.push(event(c), now));
    let taken = [Text, Text, Text, Guess, Guess].map(|key_use| {
        held_keys.key_use = key_use;
        held_keys.pop()
    });
    assert_eq!(taken, ['o', 'o', '\r', 'o', 'x'].map(|c| Some(event(c))));
}

#[test]
fn a_hold_does_one_thing_on_a_quick_keyboard() {
    for delay in [250, 400, 500, 660, 1000, 1900] {
        for (gap, fewest) in [(30, 2), (40, 2), (60, 2), (90, 3), (105, 3)] {
            for repeats in [fewest, 4, 5, 50, 1000] {
                let mut keys = held('\r', delay, gap, repeats);
                assert_gives(&[Command], &keys, "\r");
                keys.iter_mut().skip(1).step_by(2).for_each(|(at, _)| *at += gap / 8);
                assert_gives(&[Text, Guess], &keys, "\r");
            }
        }
    }
}

#[test]
fn a_hold_does_two_things_on_a_slow_keyboard() {
    for delay in [500, 660, 1000, 1900] {
        for gap in [125, 180, 250, 400] {
            for repeats in [4, 5, 50] {
                let mut keys = held('r', delay, gap, repeats);
                assert_gives(&[Command], &keys, "rr");
                keys.iter_mut().step_by(2).for_each(|(at, _)| *at += 5);
                assert_gives(&[Command], &keys, "rr");
            }
        }
    }
}

#[test]
fn a_hold_does_one_thing_when_a_link_bunches_it() {
    for (gap, period) in [(30, 50), (30, 100), (30, 200), (30, 500), (90, 180), (90, 270)] {
        let mut keys = held('r', 541, gap, 60);
        keys.iter_mut().for_each(|(at, _)| *at = at.next_multiple_of(period));
        assert_gives(&[Command], &keys, "r");
    }
}

#[test]
fn an_unbroken_stream_does_one_thing() {
    for gap in [0, 1, 30, 90] {
        for length in [5, 30] {
            assert_gives(&[Command], &typed(&"r".repeat(length), 0, gap), "r");
        }
    }
}

#[test]
fn twelve_taps_make_twelve_throws_whichever_is_late() {
    let twelve = "r".repeat(12);
    for late in 0..12 {
        // The taps after it either keep their time or are late too.
        for end in [late + 1, 12] {
            let mut keys = typed(&twelve, 0, 180);
            keys[late..end].iter_mut().for_each(|(at, _)| *at += 100);
            assert_gives(&[Command], &keys, &twelve);
        }
    }
}

#[test]
fn quick_presses_all_count_in_order() {
    for text in ["\r\r", "rrr", "ox\r\r", "r\rr\rk", "rr*r", "****", "rr<r"] {
        for gap in [0, 80, 110, 150, 300, 700] {
            assert_gives(&[Command], &typed(text, 0, gap), text);
        }
    }
    let ten = "r".repeat(10);
    for gap in [120, 150, 250, 400, 500] {
        assert_gives(&[Command], &typed(&ten, 0, gap), &ten);
        let hesitant = [typed("rrrrr", 0, gap), typed("rrrrr", 4 * gap + 600, gap)];
        assert_gives(&[Command], &hesitant.concat(), &ten);
    }
}

#[test]
fn a_hold_ends_with_a_gap_of_a_persons_length_or_another_key() {
    let (quick, slow) = (held('r', 500, 30, 11), held('r', 500, 180, 6));
    let cases = [
        (&quick, typed("rrr", 950, 150), "rrrr"),
        (&quick, typed("sr", 810, 10), "rsr"),
        (&quick, typed("*rr", 810, 20), "r*"),
        (&quick, typed("#rr", 810, 20), "r#"),
        (&quick, [typed("r", 1100, 0), typed("rrrr", 1600, 30)].concat(), "rr"),
        (&slow, typed("rrrr", 1610, 180), "rrrrrr"),
    ];
    for (hold, sequel, expected) in cases {
        assert_gives(&[Command], &[hold.clone(), sequel].concat(), expected);
    }
}

#[test]
fn only_the_same_command_soon_again_is_delayed() {
    let keys = vec![(0, 'r'), (10, 's'), (20, 'r'), (500, 'r'), (2500, 'r')];
    let times: Vec<_> = filter(&[Command], &keys).into_iter().map(|(at, _)| at).collect();
    assert_eq!(times, [0, 10, 20, 610, 2500]);
}

#[test]
fn a_switch_keeps_what_was_typed_ahead_but_not_its_own_key() {
    for (keys, rest) in [("ppp", ""), ("p3\r\r", "3\r\r")] {
        let (mut held_keys, now) = (HeldKeys::default(), Instant::now());
        keys.chars().for_each(|c| held_keys.push(event(c), now));
        assert_eq!(held_keys.pop(), Some(event('p')));
        assert!(held_keys.rest().eq(rest.chars().map(event)), "{keys:?}");
    }
}
