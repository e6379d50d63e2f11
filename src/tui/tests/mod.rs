//! The full-screen game with no terminal: events go in, and frames come out as text.

mod random_input;
mod snapshots;

use std::time::{Duration, Instant};

use ratatui::{buffer::Buffer, layout::Rect};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use super::driver::{Driver, Opening};
use crate::session::Session;
use crate::session::Settings;
use crate::terminal::{Event, Key};

struct Player<'a> {
    driver: Driver<'a>,
    window: Rect,
    now: Instant,
}

/// With a seed, games are practice.
fn with_player<T>(seed: Option<u64>, settings: Settings, play: impl FnOnce(&mut Player) -> T) -> T {
    let (home, now) = (TempDir::new().unwrap(), Instant::now());
    let mut session = Session::new(Some(home.path().into()), seed);
    let driver = Driver::new(&mut session, settings, true, Opening::Menu, now);
    play(&mut Player { driver, window: Rect::new(0, 0, 80, 24), now })
}

impl Player<'_> {
    fn send(&mut self, event: Event) {
        self.driver.handle(event, self.window, self.now);
    }

    fn wait(&mut self, time: Duration) {
        self.driver.finish_thinking(self.now);
        self.now += time;
        self.driver.tick(self.now);
    }

    /// Arrows stand for themselves and `⎋` for Esc. Each key's animation is left to end.
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            self.send(Event::Key(key_for(key)));
            self.wait(Duration::from_secs(5));
        }
    }

    fn frame(&self, width: u16, height: u16) -> String {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.driver.app.draw(&mut buffer, self.now);
        let row = |y| {
            let mut row = String::new();
            // A wide character covers the cell after it.
            for x in 0..width {
                if row.width() <= x.into() {
                    row += buffer[(x, y)].symbol();
                }
            }
            format!("{}\n", row.trim_end())
        };
        (0..height).map(row).collect()
    }
}

fn key_for(key: char) -> Key {
    match key {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '⎋' => Key::Esc,
        '⌫' => Key::Backspace,
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        _ => Key::Char(key),
    }
}

/// A walk through the arcade: the keys to press, and the name of the screen that they lead to.
struct Tour {
    name: &'static str,
    seed: Option<u64>,
    stops: &'static [(&'static str, &'static str)],
}

const TOURS: [Tour; 8] = [
    Tour {
        name: "menus",
        seed: None,
        stops: &[
            ("", "menu"),
            ("?", "help"),
            ("⎋7", "empty scoreboard"),
            ("⎋8", "settings"),
            ("⎋5otter", "making a challenge"),
            ("\n", "its code"),
            ("⎋6nonsense\n", "a code with a typo"),
        ],
    },
    Tour {
        name: "duel",
        seed: None,
        stops: &[
            ("1Nazim\nSarah↓→", "form"),
            ("\n", "coin"),
            ("\nsamoole", "secret"),
            ("\n", "a secret in doubt"),
            ("\n", "hand-over"),
            ("\nertaiolm", "guessing"),
            ("s", "word won"),
            ("\nox\n\nabcdef", "word lost"),
            ("\n", "round"),
            ("\n", "match"),
            ("⎋", "menu with standings"),
            ("7", "scoreboard"),
            ("rZed", "renaming"),
            ("⎋x", "removing"),
        ],
    },
    Tour {
        name: "computer",
        seed: Some(1),
        stops: &[("1←↑↑→\n\nelephant\n", "guessing"), ("           ", "its result")],
    },
    Tour {
        name: "solo",
        seed: Some(1),
        stops: &[
            ("2", "form"),
            ("\n", "a new word"),
            ("ea!", "with the clue"),
            ("\tfoo", "whole word"),
            ("\nzzzzzzzzzz", "lost"),
            ("\t", "review"),
        ],
    },
    Tour {
        name: "daily",
        seed: None,
        stops: &[("2←←2026-03-01\nzzzzzzzzzz", "lost"), ("\n", "summary")],
    },
    Tour {
        name: "long_words",
        seed: None,
        stops: &[
            ("2←the quick brown fox jumps over the lazy dog, and naps at 4 a.m.!\neo", "phrase"),
            ("⎋2←crème 日本語 мой\ne本", "scripts"),
        ],
    },
    Tour {
        name: "rpslk",
        seed: None,
        stops: &[
            ("3Nazim\nSarah↓→", "form"),
            ("\n", "cards"),
            ("?", "who beats what"),
            ("⎋p", "hand-over"),
            ("\np", "tie"),
            ("\nk\nr", "throw"),
            ("\ns\nl", "match"),
            ("⎋7", "scoreboard"),
        ],
    },
    Tour {
        name: "gentle",
        seed: Some(1),
        stops: &[
            ("8↑→⎋2\nzqx", "balloons"),
            ("⎋3←↑↑→→↓20\nr\nr\nr\nr\nr\nr\nr\nr", "a long match"),
        ],
    },
];
