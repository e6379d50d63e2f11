//! Games are stored move by move, whatever other windows do.

use std::num::NonZeroU32;
use std::sync::Arc;

use super::*;
use crate::game::{Coin, Gesture, HouseRules, Level, Pick, Secret};
use crate::lists::ListLayout;
use crate::play::ListFacts;
use crate::words::WordList;

fn reopened(store: &Store, game: &Game) -> Game {
    store.game(game.id.unwrap()).unwrap()
}

/// What has been released must always be read, so lines may be added here but never changed.
#[test]
fn the_stored_form_stays_as_it_is() {
    let three = NonZeroU32::new(3).unwrap();
    let solo = |goal| Mode::Solo { goal, tries: 8, difficulty: Some(Level::Hard), shifty: true };
    let mut modes = vec![
        Mode::Duel { coin: None, ties: Ties::Round },
        Mode::Duel { coin: Some(Coin::Heads), ties: Ties::Misses },
        Mode::Duel { coin: Some(Coin::Tails), ties: Ties::Misses },
        Mode::Rpslk { gestures: Gestures::Five, length: Length::BestOf(three) },
        Mode::Rpslk { gestures: Gestures::Traditional, length: Length::Throws(three) },
    ];
    modes.extend([Goal::OneWord, Goal::WholeList, Goal::Retry, Goal::HighScore].map(solo));
    let games = <NightGames as strum::VariantNames>::VARIANTS.iter();
    modes.extend(games.map(|games| night(games.parse().unwrap())));
    let sources = [
        Source::Players,
        Source::AllPacks,
        Source::Pack("food".into()),
        Source::File("/lists/week.txt".into()),
        Source::Missed,
        Source::Typed,
        Source::Challenge,
        Source::Daily(TODAY),
    ];
    let german = "de".parse().unwrap();
    let layout = ListLayout { group: Some("Week 2".into()), skip: Some(1), ..Default::default() };
    let setup = Setup {
        players: [Player::Adult, Player::Child]
            .into_iter()
            .chain(Level::ALL.map(Player::Computer))
            .collect(),
        mode: SOLO,
        words: Words { source: Source::AllPacks, language: german, layout },
        house: HouseRules { gentle: true, free_repeats: false, clues_first: true },
        list: ListFacts { length: 12, letters: "aß".into() },
        seed: u64::MAX,
    };
    let street = Secret::in_language("Straße", german).unwrap();
    let mut moves = vec![
        Move::Word(Entry { word: street.clone(), clue: Some("Cars use it".into()) }),
        Move::Clue("Sly".into()),
        Move::TakeBack,
        Move::Switch(entry("fox")),
        Move::Guess(Guess::Letter("ß".parse().unwrap())),
        Move::Guess(Guess::Word(street)),
        Move::Guess(Guess::Clue),
        Move::Guess(Guess::GiveUp),
        Move::Pick(Seat::Two, Pick::Unknown),
        Move::Concede(Seat::Two),
        Move::Join(3, Player::Child),
        Move::Leave(1),
        Move::Next,
        Move::End,
        Move::CarryOver { points: vec![4, 0], ends_party: true },
    ];
    moves.extend(Gesture::ALL.map(|gesture| Move::Pick(Seat::One, Pick::Gesture(gesture))));

    fn lines<T>(values: &[T]) -> String
    where
        T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
    {
        let line = |value| {
            let stored = veil::pack(value).unwrap();
            assert_eq!(veil::unpack::<T>(stored.clone()).unwrap(), *value);
            String::from_utf8(veil::toggle(stored)).unwrap() + "\n"
        };
        values.iter().map(line).collect()
    }
    insta::assert_snapshot!(
        [lines(&[setup]), lines(&modes), lines(&sources), lines(&moves)].join("\n")
    );
}

#[test]
fn a_game_comes_back_with_its_moves_and_names_and_no_secret_shows() {
    let home = Home::new();
    let mut duel = game(
        Mode::Duel { coin: Some(Coin::Heads), ties: Ties::Round },
        Source::Players,
        &["Ann", "hard"],
    );
    home.open().save(duel.make([Move::Word(entry("pumpkin"))]).make(keys("pz"))).unwrap();
    assert!(!duel.is_unsaved());
    let back = reopened(&home.open(), &duel);
    assert_eq!(
        (back.play.moves(), &back.names, back.touched),
        (duel.play.moves(), &duel.names, at(0))
    );
    for file in fs::read_dir(home.0.path()).unwrap() {
        assert!(
            !String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).contains("pumpkin")
        );
    }
}

#[test]
fn a_window_that_is_behind_is_overtaken_whatever_its_move() {
    let home = Home::new();
    let store = home.open();
    let mut first = game(night(NightGames::Rpslk), Source::Players, &["Ann", "Bo", "Cy"])
        .after([Move::Concede(Seat::One)])
        .saved(&store);
    let mut second = reopened(&store, &first);
    first.names.push(name("Di"));
    store.save(first.make([Move::Join(3, Player::Adult)])).unwrap();
    // Here it would end the night.
    assert!(second.make([Move::Leave(2)]).play.is_over());
    assert!(
        matches!(store.save(&mut second), Err(StoreError::Overtaken(id)) if Some(id) == first.id)
    );
    assert_eq!(totals(&store), ["Ann rpslk 0-1-0", "Bo rpslk 1-0-0"]);
    assert_eq!(reopened(&store, &first).names, first.names);
}

#[test]
fn somebody_who_joins_under_a_players_new_name_costs_nothing() {
    let home = Home::new();
    let store = home.open();
    let mut party = game(night(NightGames::Party), Source::Players, &["Ann", "Bo"]).saved(&store);
    store.rename(&name("Ann"), &name("Anna")).unwrap();
    assert_eq!(store.names(party.id.unwrap(), &party.play).unwrap(), [name("Anna"), name("Bo")]);
    party.names.push(name("Anna"));
    let joined = store.save(party.make([Move::Join(2, Player::Adult)]));
    assert!(matches!(joined, Err(StoreError::Overtaken(_))));
    assert_eq!(reopened(&store, &party).names, [name("Anna"), name("Bo")]);
}

#[test]
fn a_result_that_was_shown_during_a_lock_stands_unless_another_window_has_one() {
    for (other_keys, stands) in [("z", true), ("!", false)] {
        let home = Home::new();
        let store = home.open();
        let list = Mode::Solo { goal: Goal::WholeList, tries: 10, difficulty: None, shifty: false };
        let mut first =
            game(list, Source::AllPacks, &["Ann"]).after([Move::Word(entry("ox"))]).saved(&store);
        let mut second = reopened(&store, &first);
        let lock = home.sql("BEGIN IMMEDIATE");
        assert!(matches!(store.save(first.make(keys("ox"))), Err(StoreError::Locked)));
        first.fall_behind();
        drop(lock);
        store.save(second.make(keys(other_keys))).unwrap();

        assert_eq!(first.overdue_results(), 1);
        assert_eq!(store.save(&mut first).is_ok(), stands);
        let (winner, total) =
            if stands { (&first, "Ann solo 1-0-0") } else { (&second, "Ann solo 0-1-0") };
        assert_eq!(reopened(&store, &first).play.moves(), winner.play.moves());
        assert_eq!(totals(&store), [total]);
        if stands {
            assert!(matches!(store.save(second.make(keys("ox"))), Err(StoreError::Overtaken(_))));
        }
    }
}

#[test]
fn saved_games_are_listed_latest_first_and_one_with_no_move_only_until_the_next() {
    let home = Home::new();
    let store = home.open();
    let ann = word("Ann", "ox").after(keys("o")).saved(&store);
    word("Bo", "ox").after(keys("o")).at(at(-99)).saved(&store);
    let mut untouched = word("Cy", "ox").saved(&store);
    assert_eq!(listed(&store), ["Bo", "Ann", "Cy"]);
    word("Di", "ox").after(keys("ox")).saved(&store);
    store.apply(&[Change::Raise(ann.id.unwrap())]).unwrap();
    assert_eq!(listed(&store), ["Ann", "Bo"]);

    store.save(untouched.make(keys("z"))).unwrap();
    assert_eq!(listed(&store), ["Cy", "Ann", "Bo"]);
    assert_eq!(reopened(&store, &untouched).play.moves(), untouched.play.moves());
}

#[test]
fn a_discarded_game_is_never_stored_again_and_one_that_has_ended_is_not_discarded() {
    let home = Home::new();
    let store = home.open();
    let mut open = word("Ann", "ox").after(keys("o")).saved(&store);
    let ended = word("Ann", "ox").after(keys("ox")).saved(&store);
    store.apply(&[&open, &ended].map(|game| Change::Discard(game.id.unwrap()))).unwrap();
    assert!(matches!(store.save(open.make(keys("x"))), Err(StoreError::Discarded)));
    assert!(matches!(store.game(open.id.unwrap()), Err(StoreError::Discarded)));
    assert!(reopened(&store, &ended).play.is_over() && listed(&store).is_empty());
    assert_eq!(home.sql("").query_row("SELECT count(*) FROM moves", [], |row| row.get(0)), Ok(3));
}

#[test]
fn a_daily_word_is_begun_once_by_each_player() {
    let home = Home::new();
    let store = home.open();
    let daily = |player| {
        game(SOLO, Source::Daily(TODAY), &[player])
            .after([Move::Word(entry("ox"))])
            .after(keys("o"))
    };
    let first = daily("Ann").saved(&store);
    daily("Bo").saved(&store);
    assert_eq!(store.daily_game(&name("ANN"), TODAY).unwrap(), first.id);
    assert!(
        matches!(store.save(&mut daily("ann")), Err(StoreError::Overtaken(id)) if Some(id) == first.id)
    );
}

#[test]
fn a_game_keeps_a_users_list_until_it_ends() {
    let home = Home::new();
    let store = home.open();
    let mode = Mode::Solo { goal: Goal::WholeList, tries: 10, difficulty: None, shifty: false };
    let mut run = game(mode, Source::File("gone.txt".into()), &["Ann"]);
    run.list = Some(Arc::new(WordList::Own(vec![entry("ox"), entry("hen")])));
    store.save(&mut run).unwrap();
    assert_eq!(Vec::from_iter(reopened(&store, &run).list.unwrap().words()), ["ox", "hen"]);
    store.save(run.make([Move::End])).unwrap();
    assert!(reopened(&store, &run).list.is_none());
}

#[test]
fn small_changes_are_made_in_order() {
    let home = Home::new();
    let store = home.open();
    let dealt = |list, word, forgotten: &[i64]| {
        Change::Dealt(Dealt { list, word, forgotten: forgotten.iter().copied().collect() })
    };
    let theme = |value: &str| Change::Preference("theme".into(), value.into());
    let child = |player, is_child| Change::Child(name(player), is_child);
    store
        .apply(&[dealt(0, 9, &[]), dealt(0, 5, &[]), dealt(1, 9, &[]), dealt(0, 2, &[9])])
        .unwrap();
    store
        .apply(&[
            theme("neon"),
            theme("terminal"),
            child("Ann", true),
            child("Bo", true),
            child("ann", false),
        ])
        .unwrap();
    assert_eq!([0, 1].map(|list| store.dealt(list).unwrap()), [vec![5, 2], vec![9]]);
    assert_eq!(store.preferences().unwrap()["theme"], "terminal");
    assert_eq!(store.children().unwrap(), [name("Bo")]);
}
