//! Random keys, clicks, pastes and window sizes, from every screen.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Position;

use super::tours;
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
    let named = proptest::sample::select(Vec::from_iter("\n\n\n\t⎋⌫⚑♥↑↓←→ ?!rps".chars()));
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
        2 => (100..165_u16, 30..52_u16).prop_map(|(w, h)| Step::Resize(w, h)),
        2 => (0..1200_u64).prop_map(Step::Wait),
    ];
    proptest::collection::vec(step, 25)
}

#[test]
fn nothing_panics_overruns_its_panel_or_draws_a_control_character() {
    let cases = std::env::var("PROPTEST_CASES").map_or(2, |cases| cases.parse().unwrap());
    let stops = tours::all().flat_map(|tour| (1..=tour.stops.len()).map(|end| &tour.stops[..end]));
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
            let frame = player.draw(size);
            prop_assert!(frame.content.iter().all(|cell| cell.symbol().chars().all(is_printable)));
            // A notice is meant to cover the foot of the panels.
            if player.app.context.notices.is_empty() {
                prop_assert_eq!(breach(&frame), None, "\n{}", player.text(size));
            }
        }
        Ok(())
    })
}

/// The first place where the side of a titled panel is written over, or covered by a wide character.
fn breach(frame: &Buffer) -> Option<Position> {
    let symbol = |x, y| frame.cell((x, y)).map_or("", |cell| cell.symbol());
    let mut corners = frame.area.positions().filter(|&Position { x, y }| {
        [symbol(x, y), symbol(x + 1, y), symbol(x + 2, y)] == ["╭", "─", " "]
    });
    corners.find_map(|Position { x: left, y: top }| {
        let right = (left..frame.area.right()).find(|&x| symbol(x, top) == "╮").unwrap_or(left + 1);
        let rows = (top + 1..frame.area.bottom()).take_while(|&y| symbol(left, y) != "╰");
        let mut sides = rows.flat_map(|y| [Position::new(left, y), Position::new(right, y)]);
        sides.find(|&Position { x, y }| {
            symbol(x, y) != "│" || symbol(x.saturating_sub(1), y).cell_width() > 1
        })
    })
}

#[test]
fn text_that_overruns_a_panel_is_noticed() {
    let frame = |row| Buffer::with_lines(["╭─ A ─╮", row, "╰─────╯"]);
    assert_eq!(breach(&frame("│ fits│")), None);
    assert_eq!(breach(&frame("│ spill")), Some(Position::new(6, 1)));
    assert_eq!(breach(&frame("│ abc日")), Some(Position::new(6, 1)));
}
