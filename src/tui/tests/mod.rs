//! The full-screen game with no terminal: events go in, and frames come out of a `TestBackend`.

mod behaviour;
mod forms;
mod games;
mod languages;
mod lists;
mod random_input;
mod snapshots;
mod tours;
mod typed_lists;

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::{Position, Rect};
use tempfile::TempDir;

use super::action::Action;
use super::app::{App, Opening};
use super::context::Context;
use super::job::Wait;
use super::symbols::Symbols;
use super::window::Window;
use crate::session::{Session, Settings};
use crate::terminal::{Event, Key};

struct Tester<'a> {
    app: App<'a>,
    window: Window,
    now: Instant,
    home: &'a TempDir,
    /// What each click by name has done, and what the next ones do where the names are not English.
    clicked: Vec<Action>,
    to_click: VecDeque<Action>,
}

const USUAL: (u16, u16) = (80, 24);
const NOON: Timestamp = Timestamp::constant(1_772_366_400, 0);
const LIST: &str =
    "word,clue\ncat,It purrs\nbecause,For the reason that\nfriend,Someone you like\n";

/// Games are recorded, but the dice and the clock are fixed.
fn with_player<T>(settings: Settings, play: impl FnOnce(&mut Tester) -> T) -> T {
    with_clock(|| NOON, settings, play)
}

fn play(steps: impl FnOnce(&mut Tester)) {
    with_player(Settings::default(), steps);
}

fn with_clock<T>(
    clock: fn() -> Timestamp,
    settings: Settings,
    play: impl FnOnce(&mut Tester) -> T,
) -> T {
    let (home, now) = (TempDir::new().unwrap(), Instant::now());
    std::fs::write(home.path().join("spelling.csv"), LIST).unwrap();
    let mut session = Session::fixed(home.path().into(), 1, clock);
    let app = App::new(Context::new(&mut session, settings, now), Opening::Menu);
    let window = Window { has_colour: true, symbols: Symbols::All };
    play(&mut Tester {
        app,
        window,
        now,
        home: &home,
        clicked: Vec::new(),
        to_click: VecDeque::new(),
    })
}

impl Tester<'_> {
    fn send(&mut self, event: Event) {
        self.app.handle(event, self.now);
    }

    fn wait(&mut self, time: Duration) {
        self.finish_job();
        self.now += time;
        self.app.tick(self.now);
    }

    fn finish_job(&mut self) {
        while self.app.waits_for() == Some(Wait::Job) {
            std::thread::sleep(Duration::from_millis(1));
            self.now += Duration::from_millis(20);
            self.app.tick(self.now);
        }
    }

    /// Arrows stand for themselves, `⎋` for Esc, `⚑` for Ctrl-G, `✓` for Ctrl-Y, `☞` for Ctrl-N,
    /// `⇄` for Ctrl-P, `♥` for Ctrl-T and `▤` for the path of a word list. `«Name»` is a click on the entry of that
    /// name. Each key's animation is left to end.
    fn press(&mut self, keys: &str) -> &mut Self {
        let mut keys = keys.chars();
        while let Some(key) = keys.next() {
            let event = match key {
                '▤' => Event::Paste(self.home.path().join("spelling.csv").display().to_string()),
                '«' => self.click_on(&String::from_iter(keys.by_ref().take_while(|&c| c != '»'))),
                _ => Event::Key(key_for(key)),
            };
            self.send(event);
            self.wait(Duration::from_secs(5));
        }
        self
    }

    /// The window is tall enough for every entry. Its top row holds only titles.
    fn click_on(&mut self, name: &str) -> Event {
        // A font with few symbols has a stand-in for the dots that end a name.
        let screen = self.text((100, 40)).replace("~ ", "… ");
        let clicks = &self.app.clicks;
        let place = match self.to_click.pop_front() {
            Some(action) => {
                Rect::new(0, 0, 100, 40).positions().find(|&at| clicks.at(at) == Some(action))
            }
            None => (0..).zip(screen.lines()).skip(1).find_map(|(row, line)| {
                let (before, _) = line.split_once(&format!(" {name} "))?;
                let is_whole = !before.ends_with(char::is_lowercase);
                is_whole.then(|| Position::new(before.cell_width() + 1, row))
            }),
        };
        let place = place.unwrap_or_else(|| panic!("{name:?} is not in:\n{screen}"));
        self.clicked.extend(clicks.at(place));
        Event::Click { column: place.x, row: place.y }
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()));
        self
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.text(USUAL);
        assert!(screen.contains(text), "{text:?} is not in:\n{screen}");
        self
    }

    #[track_caller]
    fn does_not_see(&mut self, text: &str) -> &mut Self {
        let screen = self.text(USUAL);
        assert!(!screen.contains(text), "{text:?} is in:\n{screen}");
        self
    }

    fn draw(&mut self, (width, height): (u16, u16)) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| self.window.draw(frame, &mut self.app)).unwrap();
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
        '☞' => Key::Ctrl('n'),
        '♥' => Key::Ctrl('t'),
        '⇄' => Key::Ctrl('p'),
        '✓' => Key::Ctrl('y'),
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        _ => Key::Char(key),
    }
}
