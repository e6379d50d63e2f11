use std::fs;

use jiff::civil::{Date, date};
use tempfile::TempDir;

use super::*;
use crate::game::{Guess, Name, Seat, Secret};
use crate::matches::{
    Kind, MatchView, RpslkMatch, RpslkSetup, Seats, SoloMatch, SoloSetup, Source,
};

const VERSION_1: &[u8] = include_bytes!("../../tests/fixtures/version-1.db");

fn name(text: &str) -> Name {
    Name::new(text, Seat::One).unwrap()
}

fn home_with(bytes: &[u8]) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("arcade.db"), bytes).unwrap();
    home
}

fn throw(store: &mut Store, [first, second]: [&str; 2], picks: &str) {
    let seats = Seats::new(name(first), name(second), None).unwrap();
    let setup = RpslkSetup { seats, ..RpslkSetup::default() };
    let mut game = RpslkMatch::new(&setup, 0);
    for key in picks.chars() {
        game.pick(setup.gestures.pick(key)).unwrap();
    }
    store.save(None, MatchView::Rpslk(&game)).unwrap();
}

fn daily(store: &mut Store, day: Date, guess: Guess) {
    let setup = SoloSetup::new(name("Ann"), Source::Daily(day), false);
    let mut game = SoloMatch::new(setup, "x".parse::<Secret>().unwrap().into(), None);
    game.guess(guess).unwrap();
    store.save(None, MatchView::Solo(&game)).unwrap();
}

#[test]
fn a_card_adds_up_results_from_either_seat() {
    let home = TempDir::new().unwrap();
    let mut store = Store::open(home.path()).unwrap();
    throw(&mut store, ["Ann", "Bo"], "rs");
    throw(&mut store, ["bo", "ANN"], "rp");
    throw(&mut store, ["Ann", "Cy"], "kk");
    throw(&mut store, ["Ann", "Bo"], "rp");
    throw(&mut store, ["Ann", "Cy"], "rl");
    let card = store.card(&name("ann"), Kind::Rpslk).unwrap().unwrap();
    let tally = |wins, losses, ties| Tally { wins, losses, ties };
    assert_eq!(
        (card.record.tally, card.record.streak, card.record.best_streak),
        (tally(3, 1, 1), 1, 2)
    );
    let rival = |text| Rival::Person(name(text));
    assert_eq!(card.rivals, [(rival("Bo"), tally(2, 1, 0)), (rival("Cy"), tally(1, 0, 1))]);
    assert_eq!(card.chart.iter().map(|bar| bar.1).collect::<Vec<_>>(), [3, 1, 0, 0, 1]);
    let recent = card.recent.iter().map(|game| game.outcome.name());
    assert_eq!(recent.collect::<Vec<_>>(), ["won", "lost", "tied", "won", "won"]);
}

#[test]
fn names_stay_text_and_a_removal_leaves_rivals_their_totals() {
    let home = TempDir::new().unwrap();
    let mut store = Store::open(home.path()).unwrap();
    let odd = "'); DROP TABLE games; --";
    throw(&mut store, [odd, "Bo"], "rp");
    assert!(matches!(store.rename(&name(odd), &name("BO")), Err(StoreError::NameTaken)));
    store.remove(&name(odd)).unwrap();
    let [(player, _, card)] = &store.all_cards().unwrap()[..] else { panic!() };
    assert_eq!((player.as_str(), card.record.tally.wins, card.rivals.len()), ("Bo", 1, 0));
}

#[test]
fn a_daily_streak_ends_at_a_gap_or_a_loss() {
    let home = TempDir::new().unwrap();
    let mut store = Store::open(home.path()).unwrap();
    for day in [1, 3, 4, 5] {
        daily(&mut store, date(2026, 3, day), Guess::Letter("x".parse().unwrap()));
    }
    daily(&mut store, date(2026, 3, 5), Guess::GiveUp);
    let streak = |store: &Store, day| store.daily_streak(&name("Ann"), date(2026, 3, day)).unwrap();
    assert_eq!([1, 3, 5, 6, 7].map(|day| streak(&store, day)), [1, 1, 3, 3, 0]);
    daily(&mut store, date(2026, 3, 6), Guess::GiveUp);
    assert_eq!(streak(&store, 6), 0);
}

#[test]
fn a_migration_keeps_everything_and_a_failed_one_changes_nothing() {
    let (home, first) = (home_with(VERSION_1), include_str!("schema-1.sql"));
    let before = Store::open(home.path()).unwrap().all_cards().unwrap();
    assert!(!before.is_empty());
    assert!(Store::open_with(home.path(), &[first, "DELETE FROM tallies; NONSENSE"]).is_err());
    assert_eq!(Store::open(home.path()).unwrap().all_cards().unwrap(), before);

    let second = "ALTER TABLE players ADD COLUMN colour TEXT";
    for _ in 0..2 {
        let store = Store::open_with(home.path(), &[first, second]).unwrap();
        assert_eq!(store.all_cards().unwrap(), before);
    }
    assert!(matches!(Store::open(home.path()), Err(StoreError::Newer(_))));
}
