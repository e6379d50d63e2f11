//! Every screen, at the usual size and the smallest.

use super::{TOURS, Tour, with_player};
use crate::session::today;
use crate::session::{Settings, Switch};

fn frames(tour: &Tour, settings: Settings) -> String {
    let first_day = today();
    let frames: String = with_player(tour.seed, settings, |player| {
        let stop = |(keys, name): &(&str, &str)| {
            player.press(keys);
            format!("== {name}\n{}{}", player.frame(80, 24), player.frame(40, 12))
        };
        tour.stops.iter().map(stop).collect()
    });
    let undated = |text: String, day: jiff::civil::Date| {
        text.replace(&day.strftime("%b %e").to_string(), "Mmm dd")
    };
    [first_day, today()].into_iter().fold(frames, undated)
}

#[test]
fn screens() {
    for tour in &TOURS {
        insta::assert_snapshot!(tour.name, frames(tour, Settings::default()));
    }
}

#[test]
fn ascii_only_leaves_nothing_else_but_the_players_own_letters() {
    let mut settings = Settings::default();
    settings.set(Switch::Ascii, true);
    for tour in &TOURS {
        let frames = frames(tour, settings);
        assert_eq!(frames.chars().find(|c| !c.is_ascii() && !c.is_alphabetic()), None);
    }
}
