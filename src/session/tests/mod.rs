//! Stored data through the session's own methods. Each session stands for one window.

mod damage;
mod forms;
mod records;
mod series;
mod trouble;
mod windows;

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use jiff::civil::Date;
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::game::{Guess, Name, Seat};
use crate::matches::tests::{ONE_THROW, SOLO, choices, name};
use crate::matches::{Game, Kind, Plan, Source};
use crate::wording;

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
        self.open().cards().into_iter().map(line).collect()
    }
}

fn rpslk(first: &str, second: &str) -> Plan {
    Plan { choices: choices(&[first, second], Source::Players), game: Game::Rpslk(ONE_THROW) }
}

fn solo(player: &str, source: Source) -> Plan {
    Plan { choices: choices(&[player], source), game: Game::Solo(SOLO) }
}

fn word(player: &str, word: &str) -> Plan {
    solo(player, Source::Challenge(word.parse().unwrap()))
}

fn describe(game: &Match) -> String {
    wording::heading(&game.view().heading())
}

/// How many guesses or picks a match has had.
fn moves(game: &Match) -> usize {
    match game {
        Match::Rpslk(game) => {
            2 * game.rpslk().throws().len() + game.rpslk().waiting().iter().count()
        }
        Match::Solo(game) => game.word().turns().len(),
        Match::Duel(game) => game.duel().words().map(|(_, word)| word.turns().len()).sum(),
        Match::Party(game) => game.party().words().iter().map(|word| word.plays.len()).sum(),
    }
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
                Match::Duel(_) | Match::Party(_) => unreachable!("these tests set no words"),
            }
            if let Some(ahead) = self.save(game.view()) {
                *game = ahead;
            }
        }
    }

    fn play(&mut self, plan: &Plan, keys: &str) -> Match {
        let mut game = self.begin(plan).unwrap();
        self.press(&mut game, keys);
        game
    }

    fn play_daily(&mut self, player: &str, day: Date, keys: &str) -> Match {
        self.play(&solo(player, Source::Daily(day)), keys)
    }

    fn descriptions(&mut self) -> Vec<String> {
        self.saved_games().list().iter().map(|saved| wording::heading(&saved.heading)).collect()
    }

    fn cards(&mut self) -> Vec<(Name, Kind, Card)> {
        self.scores().all_cards().unwrap().unwrap_or_default()
    }

    fn told(&mut self) -> Vec<String> {
        self.storage.take_notices().iter().map(wording::notice).collect()
    }

    fn told_on_closing(&mut self) -> String {
        self.storage.close().iter().map(wording::notice).collect()
    }

    /// Retries until nothing is waiting, as a front end's timer would.
    fn settle(&mut self) {
        let start = Instant::now();
        while let Some(due) = self.storage.next_retry() {
            assert!(start.elapsed().as_secs() < 60, "{:?}", self.told());
            self.storage.retry(due);
            std::thread::yield_now();
        }
    }

    #[track_caller]
    fn assert_told(&mut self, part: &str) {
        let notices = self.told();
        assert!(matches!(&notices[..], [only] if only.contains(part)), "{notices:?}");
    }
}
