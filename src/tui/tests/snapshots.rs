//! Every screen as text at each size, and a few with their styles.

use std::fmt::Write;
use std::fs;
use std::path::MAIN_SEPARATOR;

use super::tours;
use super::{NOON, with_player};
use crate::session::{Settings, ThemeName};
use crate::tui::symbols::Symbols;
use crate::wording;

#[test]
fn every_screen() {
    for tour in tours::all() {
        let mut frames = String::new();
        with_player(Settings::default(), |player| {
            for (keys, name) in tour.stops {
                let large = name.ends_with('*').then_some((160, 45));
                player.press(keys);
                for size in [(40, 12), (80, 24)].into_iter().chain(large) {
                    let name = name.trim_end_matches('*');
                    write!(frames, "== {name}, {}x{}\n{}", size.0, size.1, player.text(size))
                        .unwrap();
                }
            }
        });
        // As they are in UTC, whatever the time zone of the test.
        let frames = frames.replace(&wording::moment(NOON), "2026-03-01 12:00");
        let frames = frames.replace(&wording::day(NOON).to_string(), "2026-03-01");
        insta::assert_snapshot!(tour.name, frames);
    }
}

#[test]
fn the_file_browser() {
    let frames = with_player(Settings::default(), |player| {
        let folder = player.home.path().join("lists");
        fs::create_dir_all(folder.join("Spring term")).unwrap();
        for file in ["spelling.csv", "Wörter.csv"] {
            fs::write(folder.join(file), "cat").unwrap();
        }
        player.press("2«A file»").paste(&folder.display().to_string()).press("\n");
        [player.text((40, 12)), player.text((80, 24)), player.press("sp↓").text((80, 24))]
    });
    // The folder is another one each time.
    let frames = frames.concat();
    let lines = frames
        .lines()
        .map(|line| if line.contains(&format!("{MAIN_SEPARATOR}lists")) { "PATH" } else { line });
    insta::assert_snapshot!("browser", Vec::from_iter(lines).join("\n"));
}

#[test]
fn styles_tell_hits_from_misses_with_and_without_colour() {
    for (name, theme) in [("styles", ThemeName::Terminal), ("monochrome", ThemeName::Monochrome)] {
        let settings = Settings { theme, ..Settings::default() };
        let frame =
            with_player(settings, |player| player.press("2«A typed word»otter\ntz").draw((80, 24)));
        insta::assert_debug_snapshot!(name, frame);
    }
}

#[test]
fn ascii_mode_draws_every_screen_in_ascii() {
    for tour in tours::all().filter(|tour| tour.name != "words") {
        with_player(Settings { ascii: true, ..Settings::default() }, |player| {
            for (keys, name) in tour.stops {
                player.press(keys);
                for text in [(40, 12), (80, 24), (120, 36), (200, 60)].map(|size| player.text(size))
                {
                    // Two packs have titles in their own languages.
                    assert!(text.replace(['ñ', 'ç'], "").is_ascii(), "{name}:\n{text}");
                }
            }
        });
    }
}

/// Those that Debian's Fixed, Terminus and VGA console fonts all have, as code page 437 does.
#[test]
fn the_linux_console_gets_only_symbols_that_its_fonts_have() {
    let is_drawable = |c: char| c.is_ascii() || "─│┌┐└┘═║╔╗╚╝█▒·•←↑→↓ñç".contains(c);
    for tour in tours::all().filter(|tour| tour.name != "words") {
        with_player(Settings::default(), |player| {
            player.window.symbols = Symbols::Console;
            for (keys, name) in tour.stops {
                let text = player.press(keys).text((128, 48));
                assert!(text.chars().all(is_drawable), "{name}:\n{text}");
            }
        });
    }
}
