//! The full-screen game with no terminal: events go in, and frames come out of a `TestBackend`.

mod behaviour;
mod random_input;
mod snapshots;
mod tours;

use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, CellWidth};
use tempfile::TempDir;

use super::driver::{Driver, Opening};
use crate::session::{Session, Settings};
use crate::terminal::{Event, Key};

struct Player<'a> {
    driver: Driver<'a>,
    now: Instant,
    home: &'a TempDir,
}

const NOON: Timestamp = Timestamp::constant(1_772_366_400, 0);
const LIST: &str =
    "word,clue\ncat,It purrs\nbecause,For the reason that\nfriend,Someone you like\n";

/// Games are recorded, but the dice and the clock are fixed.
fn with_player<T>(settings: Settings, play: impl FnOnce(&mut Player) -> T) -> T {
    let (home, now) = (TempDir::new().unwrap(), Instant::now());
    std::fs::write(home.path().join("spelling.csv"), LIST).unwrap();
    let mut session = Session::fixed(home.path().into(), 1, || NOON);
    let driver = Driver::new(&mut session, settings, true, Opening::Menu, now);
    play(&mut Player { driver, now, home: &home })
}

impl Player<'_> {
    fn send(&mut self, event: Event) {
        self.driver.handle(event, self.now);
    }

    fn wait(&mut self, time: Duration) {
        self.driver.finish_job();
        self.driver.tick(self.now);
        self.now += time;
        self.driver.tick(self.now);
    }

    /// Arrows stand for themselves, `⎋` for Esc, `⚑` for Ctrl-G and `▤` for the path of a word
    /// list. Each key's animation is left to end.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.send(match key {
                '▤' => Event::Paste(self.home.path().join("spelling.csv").display().to_string()),
                _ => Event::Key(key_for(key)),
            });
            self.wait(Duration::from_secs(5));
        }
        self
    }

    fn draw(&mut self, (width, height): (u16, u16)) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.driver.app.draw(frame, self.now)).unwrap();
        terminal.backend().buffer().clone()
    }

    fn text(&mut self, size: (u16, u16)) -> String {
        let buffer = self.draw(size);
        let row = |y| {
            let (mut row, mut x) = (String::new(), 0);
            while x < size.0 {
                row += buffer[(x, y)].symbol();
                // A wide character covers the cell after it.
                x += buffer[(x, y)].cell_width().max(1);
            }
            format!("{}\n", row.trim_end())
        };
        (0..size.1).map(row).collect()
    }
}

fn key_for(key: char) -> Key {
    match key {
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '⎋' => Key::Esc,
        '⌫' => Key::Backspace,
        '⚑' => Key::Ctrl('g'),
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        _ => Key::Char(key),
    }
}
