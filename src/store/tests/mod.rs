mod damage;
mod games;
mod import;
mod scores;

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use jiff::civil::{Date, date};
use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;
use tempfile::TempDir;

use super::recovery::Recovery;
use super::*;
use crate::game::{Gestures, Goal, Guess, Length, Name, NightGames, Player, Seat, Ties};
use crate::play::{Kind, Mode, Move, Outcome, Play, Setup, Source, Words};
use crate::words::Entry;

const TODAY: Date = date(2026, 3, 8);
const SOLO: Mode = Mode::Solo { goal: Goal::OneWord, tries: 10, difficulty: None, shifty: false };
const ONE_THROW: Mode = Mode::Rpslk { gestures: Gestures::Five, length: Length::SINGLE };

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

    /// Another window's connection, to a file that is made, upgraded or repaired first if need be.
    fn open(&self) -> Store {
        let store = Recovery::run(self.0.path(), false, false).store.unwrap();
        store.set_lock_wait(Duration::ZERO).unwrap();
        store
    }

    fn data_file(&self) -> DataFile {
        DataFile::new(Some(self.0.path().to_owned()))
    }

    fn sql(&self, statements: &str) -> Connection {
        let db = Connection::open(self.file()).unwrap();
        db.execute_batch(statements).unwrap();
        db
    }
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Some hours after noon on `TODAY`.
fn at(hours: i64) -> Timestamp {
    "2026-03-08T12:00Z".parse::<Timestamp>().unwrap() + SignedDuration::from_hours(hours)
}

fn name(text: &str) -> Name {
    Name::new(text, Seat::One).unwrap()
}

fn entry(word: &str) -> Entry {
    Entry { word: word.parse().unwrap(), clue: None }
}

fn night(games: NightGames) -> Mode {
    Mode::Night { games, rounds: Some(1), ties: Ties::Round }
}

/// The name of a level stands for the computer.
fn game(mode: Mode, source: Source, names: &[&str]) -> Game {
    static GAMES: AtomicU64 = AtomicU64::new(1);
    let seat = |text: &&str| match text.parse() {
        Ok(level) => (Player::Computer(level), Name::computer()),
        Err(_) => (Player::Adult, name(text)),
    };
    let (players, names) = names.iter().map(seat).unzip();
    let (words, house) = (Words { source, ..Words::default() }, Default::default());
    let list = crate::play::ListFacts { length: 3, ..Default::default() };
    let play = Play::new(Setup { players, mode, words, house, list, seed: 0 }).unwrap();
    let id = GameId::from_random(GAMES.fetch_add(1, Ordering::Relaxed) << 50);
    Game::new(Some(id), play, names, at(0))
}

fn word(player: &str, secret: &str) -> Game {
    game(SOLO, Source::Challenge, &[player]).after([Move::Word(entry(secret))])
}

/// A letter for each guess, or `!` to give up.
fn keys(keys: &str) -> impl Iterator<Item = Move> {
    let guess = |key: char| key.to_string().parse().map_or(Guess::GiveUp, Guess::Letter);
    keys.chars().map(guess).map(Move::Guess)
}

/// A match for two, which the first wins.
fn win(winner: &str, loser: &str) -> Game {
    match winner.parse::<crate::game::Level>() {
        Ok(_) => {
            game(ONE_THROW, Source::Players, &[loser, winner]).after([Move::Concede(Seat::One)])
        }
        Err(_) => {
            game(ONE_THROW, Source::Players, &[winner, loser]).after([Move::Concede(Seat::Two)])
        }
    }
}

impl Game {
    fn make(&mut self, moves: impl IntoIterator<Item = Move>) -> &mut Self {
        moves.into_iter().for_each(|made| drop(self.apply(made, self.touched).unwrap()));
        self
    }

    fn after(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.make(moves);
        self
    }

    fn at(mut self, time: Timestamp) -> Self {
        self.results.iter_mut().for_each(|(_, finished)| *finished = time);
        Self { touched: time, ..self }
    }

    fn saved(mut self, store: &Store) -> Self {
        store.save(&mut self).unwrap();
        self
    }
}

/// Everyone's wins, losses and ties at each kind of game that they have finished.
fn totals(store: &Store) -> Vec<String> {
    let mut lines = Vec::new();
    for standing in store.standings(u32::MAX).unwrap() {
        for kind in [Kind::Duel, Kind::Solo, Kind::Rpslk, Kind::Party, Kind::Night] {
            let Tally { wins, losses, ties } = standing.of(kind);
            if wins + losses + ties > 0 {
                lines.push(format!("{} {} {wins}-{losses}-{ties}", standing.name, kind.name()));
            }
        }
    }
    lines.sort();
    lines
}

/// The people of each saved game, the latest first.
fn listed(store: &Store) -> Vec<String> {
    let people = |saved: SavedGame| Vec::from_iter(saved.people.iter().map(Name::as_str)).join(" ");
    store.saved_games(usize::MAX).unwrap().into_iter().map(people).collect()
}

fn tonight(store: &Store, now: Timestamp) -> String {
    let score = |score: TonightScore| format!("{} {}", score.name, score.wins);
    Vec::from_iter(store.tonight(now).unwrap().into_iter().map(score)).join(", ")
}
