//! Stored data through the session's own methods. Each session stands for one window.

mod damage;
mod records;
mod series;
mod trouble;
mod windows;

use std::fs;
use std::path::PathBuf;

use jiff::civil::Date;
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::game::{Guess, Name, Seat};
use crate::matches::{DuelSetup, Kind, RpslkSetup, Seats, Setup, SoloSetup};

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/version-1.db");

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(bytes: &[u8]) -> Self {
        let home = Self::new();
        fs::write(home.file(), bytes).unwrap();
        home
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("arcade.db")
    }

    fn open(&self) -> Session {
        Session::new(Some(self.0.path().into()), None)
    }

    /// Another program's connection.
    fn sql(&self, sql: &str) -> Connection {
        let connection = Connection::open(self.file()).unwrap();
        connection.execute_batch(sql).unwrap();
        connection
    }

    /// Every total, as `name game wins-losses-ties`.
    fn scores(&self) -> Vec<String> {
        let line = |(name, kind, card): (Name, Kind, Card)| {
            let Tally { wins, losses, ties } = card.record.tally;
            format!("{name} {} {wins}-{losses}-{ties}", kind.name())
        };
        self.open().all_cards().unwrap().into_iter().map(line).collect()
    }
}

fn name(text: &str) -> Name {
    Name::new(text, Seat::One).unwrap()
}

fn seats(first: &str, second: &str) -> Seats {
    Seats::new(name(first), name(second), None).unwrap()
}

fn rpslk(first: &str, second: &str) -> Setup {
    Setup::Rpslk(RpslkSetup { seats: seats(first, second), ..RpslkSetup::default() })
}

fn solo(player: &str, source: Source) -> Setup {
    Setup::Solo(SoloSetup::new(name(player), source, false))
}

fn word(player: &str, word: &str) -> Setup {
    solo(player, Source::Challenge(word.parse().unwrap()))
}

fn tally(wins: u32, losses: u32, ties: u32) -> Tally {
    Tally { wins, losses, ties }
}

impl Session {
    /// Makes and saves a move for each key. In solo, `+` solves the word and `-` gives it up.
    fn press(&mut self, game: &mut Match, keys: &str) {
        for key in keys.chars() {
            match game {
                Match::Rpslk(game) => drop(game.pick(game.rpslk().gestures().pick(key)).unwrap()),
                Match::Solo(game) => {
                    let guess = match key {
                        '+' => Guess::Word(game.word().secret().clone()),
                        '-' => Guess::GiveUp,
                        _ => Guess::Letter(key.to_string().parse().unwrap()),
                    };
                    game.guess(guess).unwrap();
                }
                Match::Duel(_) => unreachable!("these tests play no duels"),
            }
            if let Some(ahead) = self.save(game.view()) {
                *game = ahead;
            }
        }
    }

    fn play(&mut self, setup: &Setup, keys: &str) -> Match {
        let mut game = self.start(setup).unwrap();
        self.press(&mut game, keys);
        game
    }

    fn play_daily(&mut self, player: &str, day: Date, keys: &str) -> Match {
        self.play(&solo(player, Source::Daily(day)), keys)
    }

    fn descriptions(&mut self) -> Vec<String> {
        self.saved_games().into_iter().map(|saved| saved.description).collect()
    }

    /// Retries until nothing is waiting, as a front end's timer would.
    fn settle(&mut self) {
        let start = Instant::now();
        while let Some(due) = self.next_retry() {
            assert!(start.elapsed().as_secs() < 60, "{:?}", self.take_notices());
            self.retry(due);
            std::thread::yield_now();
        }
    }

    #[track_caller]
    fn assert_told(&mut self, part: &str) {
        let notices = self.take_notices();
        assert!(matches!(&notices[..], [only] if only.contains(part)), "{notices:?}");
    }
}
