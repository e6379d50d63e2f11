//! Random keys, clicks, pastes and window sizes, from every screen.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use unicode_width::UnicodeWidthStr;

use super::tours::TOURS;
use super::{key_for, with_player};
use crate::game::text::is_printable;
use crate::session::Settings;
use crate::terminal::{Event, Key};

#[derive(Clone, Debug)]
enum Step {
    Event(Event),
    Resize(u16, u16),
    Wait(u64),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let key = |key| Step::Event(Event::Key(key));
    let named = proptest::sample::select(Vec::from_iter("\n\n\n\t⎋⌫⚑↑↓←→ ?!rps".chars()));
    let click = |(column, row)| Step::Event(Event::Click { column, row });
    let paste = "[a-z \n\x1b\u{202e}\u{301}日🦊é]{0,70}|日{20,70}|.{0,9}";
    let step = prop_oneof![
        10 => named.prop_map(key_for).prop_map(key),
        5 => proptest::char::range('a', 'z').prop_map(Key::Char).prop_map(key),
        2 => any::<char>().prop_map(Key::Char).prop_map(key),
        1 => prop_oneof![Just(Key::F1), Just(Key::Ctrl('u'))].prop_map(key),
        3 => (0..90_u16, 0..30_u16).prop_map(click),
        2 => paste.prop_map(Event::Paste).prop_map(Step::Event),
        1 => prop_oneof![(0..3_u16, 0..3_u16), (0..210_u16, 0..70_u16)].prop_map(|(w, h)| Step::Resize(w, h)),
        4 => (40..82_u16, 12..25_u16).prop_map(|(w, h)| Step::Resize(w, h)),
        1 => (120..135_u16, 36..52_u16).prop_map(|(w, h)| Step::Resize(w, h)),
        2 => (0..1200_u64).prop_map(Step::Wait),
    ];
    proptest::collection::vec(step, 25)
}

#[test]
fn nothing_panics_overflows_the_window_or_draws_a_control_character() {
    let cases = std::env::var("PROPTEST_CASES").map_or(2, |cases| cases.parse().unwrap());
    let stops = TOURS.iter().flat_map(|tour| (1..=tour.stops.len()).map(|end| &tour.stops[..end]));
    for (seed, stops) in (0..).zip(stops) {
        let (rng_seed, failure_persistence) = (RngSeed::Fixed(seed), None);
        let config = ProptestConfig { rng_seed, cases, failure_persistence, ..Default::default() };
        TestRunner::new(config).run(&steps(), |steps| play(stops, steps)).unwrap();
    }
}

fn play(stops: &[(&str, &str)], steps: Vec<Step>) -> Result<(), TestCaseError> {
    with_player(Settings::default(), |player| {
        let mut size = (80, 24);
        player.press(&String::from_iter(stops.iter().map(|stop| stop.0)));
        for step in steps {
            match step {
                Step::Event(event) => player.send(event),
                Step::Resize(width, height) => size = (width, height),
                Step::Wait(time) => player.wait(Duration::from_millis(time)),
            }
            for row in player.text(size).lines() {
                prop_assert!(row.chars().all(is_printable), "{row:?}");
                prop_assert!(row.width() <= size.0.into(), "{row:?}");
            }
        }
        Ok(())
    })
}
