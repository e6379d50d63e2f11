//! Stored data through the session's own methods. Each session stands for one window.

mod forms;
mod records;
mod series;
mod trouble;
mod windows;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use jiff::civil::date;
use rusqlite::Connection;
use tempfile::TempDir;

use super::form::{Activity, Field, Form, Options, Origin, Switch};
use super::*;
use crate::game::{Level, Name, NightGames, Seat, Secret};
use crate::play::{Kind, Move, Need, Play, tests::name};
use crate::wording;
use crate::words::challenge;

const LOCK: &str = "BEGIN IMMEDIATE";

struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn file(&self) -> PathBuf {
        self.0.path().join("arcade.db")
    }

    fn list(&self, text: &str) -> PathBuf {
        let list = self.0.path().join("list.txt");
        fs::write(&list, text).unwrap();
        list
    }

    fn open(&self) -> Session {
        Session::new(Some(self.0.path().into()), None)
    }

    /// A window that has taken up the latest game.
    fn resumed(&self) -> Session {
        let mut session = self.open();
        assert!(session.resume());
        session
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

/// The name of a level stands for the computer.
fn options(activity: Activity, players: &[&str]) -> Options {
    let mut options = Options::plain(activity);
    for (place, player) in players.iter().enumerate() {
        match player.parse::<Level>() {
            Ok(level) => options.computer = Some(level),
            Err(_) => options.names[place] = (*player).to_owned(),
        }
    }
    options
}

fn rpslk(first: &str, second: &str) -> Options {
    options(Activity::Rpslk, &[first, second])
}

fn night(players: &[&str], games: NightGames) -> Options {
    Options { games, ..options(Activity::Party, players) }
}

fn word(player: &str, word: &str) -> Options {
    let code = challenge::encode(&word.parse().unwrap());
    Options { code, ..options(Activity::Challenge, &[player]) }
}

fn from_file(player: &str, list: &Path, to_its_end: bool) -> Options {
    let (file, whole_list) = (list.display().to_string(), Switch::chosen(to_its_end));
    Options { words: Origin::File, file, whole_list, ..options(Activity::Solo, &[player]) }
}

fn tally(wins: u32, losses: u32, ties: u32) -> Tally {
    Tally { wins, losses, ties }
}

/// Noon on a day of March 2026, by the local clock.
fn noon<const DAY: i8>() -> Timestamp {
    date(2026, 3, DAY).at(12, 0, 0, 0).to_zoned_datetime(TimeZone::system()).unwrap().timestamp()
}

impl Session {
    fn current(&self) -> &Play {
        &self.game().unwrap().play
    }

    /// Makes a move for each key, going on from any finished word or match. In Hangman, `+` solves
    /// the word and `-` gives it up. A move that is overtaken is left at that.
    fn press(&mut self, keys: &str) {
        for key in keys.chars() {
            if self.current().need() == Need::Next {
                self.make(Move::Next).unwrap();
            }
            let made = match (self.current().need(), self.current().rpslk()) {
                (Need::Pick(seat), Some(rpslk)) => Move::Pick(seat, rpslk.gestures().pick(key)),
                _ => Move::Guess(self.current().guess_for(key)),
            };
            assert!(!matches!(self.make(made), Err(MoveError::Refused(_))));
        }
    }

    fn set(&mut self, word: &str) {
        self.make(Move::Word(Secret::new(word).unwrap().into())).unwrap();
    }

    fn play(&mut self, options: Options, keys: &str) {
        self.begin(&mut Form::new(options, &self.library)).unwrap();
        self.press(keys);
    }

    fn play_daily(&mut self, player: &str, clock: fn() -> Timestamp, keys: &str) {
        self.clock = clock;
        self.play(options(Activity::Daily, &[player]), keys);
    }

    /// How many guesses or picks the latest word or RPSLK match has had.
    fn turns(&self) -> usize {
        let Some(rpslk) = self.current().rpslk() else {
            return self.current().word().map_or(0, |word| word.turns().len());
        };
        2 * rpslk.throws().len() + usize::from(rpslk.has_picked(Seat::One))
    }

    fn secret(&self) -> String {
        self.current().word().unwrap().secret().written()
    }

    fn description(&self) -> String {
        wording::heading(&self.game().unwrap().into())
    }

    fn descriptions(&mut self) -> Vec<String> {
        self.saved_games().into_iter().map(|saved| wording::heading(&saved.into())).collect()
    }

    fn cards(&mut self) -> Vec<(Name, Kind, Card)> {
        self.scores().all_cards().unwrap().unwrap_or_default()
    }

    fn told(&mut self) -> Vec<String> {
        self.take_notices().iter().map(wording::notice).collect()
    }

    fn told_on_closing(&mut self) -> String {
        self.close().iter().map(wording::notice).collect()
    }

    /// Retries until nothing is waiting, as a front end's timer would.
    fn settle(&mut self) {
        let start = Instant::now();
        while let Some(due) = self.next_retry() {
            assert!(start.elapsed().as_secs() < 60, "{:?}", self.told());
            self.retry(due);
            std::thread::yield_now();
        }
    }

    #[track_caller]
    fn assert_told(&mut self, part: &str) {
        let notices = self.told();
        assert!(matches!(&notices[..], [only] if only.contains(part)), "{notices:?}");
    }
}
