//! Leaving and resuming games, alone and beside another window.

use super::*;

#[test]
fn continue_is_the_game_just_left() {
    let duel = Plan { game: Game::Duel(Default::default()), ..rpslk("Bo", "Cy") };
    let practice = solo("Di", Source::Word("hen".parse().unwrap()));
    for (setup, keys) in [(duel, ""), (practice, "h"), (rpslk("Ed", "Flo"), "r")] {
        let home = Home::new();
        let mut session = home.open();
        let game = session.play(&setup, keys);
        let (described, was_practice) = (describe(&game), session.is_practice());
        session.leave(game);
        home.open().play(&word("Ann", "ox"), "o");

        assert_eq!(session.unfinished().as_ref().map(wording::heading).unwrap(), described);
        let game = session.resume().unwrap();
        assert_eq!((describe(&game), moves(&game)), (described, keys.len()));
        assert_eq!(session.is_practice(), was_practice);
    }
}

#[test]
fn the_order_of_saved_games_does_not_follow_the_clock() {
    let home = Home::new();
    let mut session = home.open();
    session.play(&word("Ann", "ox"), "o");
    session.clock = || Timestamp::UNIX_EPOCH;
    session.play(&word("Bo", "ox"), "o");
    session.play(&word("Cy", "ox"), "");
    session.play(&word("Di", "ox"), "");
    let solo = |player| format!("Solo Hangman, {player}");
    assert_eq!(home.open().descriptions(), ["Bo", "Ann", "Di"].map(solo));

    let ann = session.saved_games().list()[1].id;
    let game = session.resume_saved(ann).unwrap();
    session.leave(game);
    assert_eq!(home.open().descriptions(), ["Ann", "Bo", "Di"].map(solo));
}

#[test]
fn a_game_that_was_left_follows_what_happens_to_it_meanwhile() {
    let home = Home::new();
    let (mut session, mut other) = (home.open(), home.open());
    let game = session.play(&word("Ann", "fox"), "f");
    session.leave(game);
    let mut same = other.resume().unwrap();
    other.press(&mut same, "o");
    session.people().rename(&name("Ann"), &name("Anna")).unwrap();
    let game = session.resume().unwrap();
    assert_eq!((describe(&game).as_str(), moves(&game)), ("Solo Hangman, Anna", 2));

    session.leave(game);
    other.press(&mut same, "x");
    assert!(session.unfinished().is_none() && session.resume().is_none());
}

#[test]
fn a_rematch_follows_a_rename_made_in_another_window() {
    let home = Home::new();
    let mut session = home.open();
    session.play(&rpslk("Ann", "Bo"), "rs");
    home.open().people().rename(&name("Ann"), &name("Anna")).unwrap();
    let rematch = session.play(&rpslk("Ann", "Bo"), "rs");
    assert_eq!(describe(&rematch), "RPSLK, Anna v Bo");
    assert_eq!(home.scores(), ["Anna rpslk 2-0-0", "Bo rpslk 0-2-0"]);

    session.people().rename(&name("Bo"), &name("Bob")).unwrap();
    assert_eq!(describe(&session.play(&rpslk("Anna", "Bo"), "")), "RPSLK, Anna v Bo");
}

#[test]
fn a_removed_player_stays_removed_and_their_rival_counts_once() {
    let home = Home::new();
    let (mut first, mut second) = (home.open(), home.open());
    let mut game = first.play(&rpslk("Ann", "Bo"), "r");
    let mut same = second.resume().unwrap();
    second.press(&mut same, "p");
    second.people().remove(&name("Ann")).unwrap();
    first.press(&mut game, "p");
    first.assert_told("no longer counts");
    assert_eq!(home.scores(), ["Bo rpslk 1-0-0"]);
    assert_eq!(first.people().known(), [name("Bo")]);
}

#[test]
fn a_discarded_game_never_comes_back() {
    let home = Home::new();
    let (mut playing, mut other) = (home.open(), home.open());
    let mut game = playing.play(&word("Ann", "fox"), "f");
    let id = other.saved_games().list()[0].id;
    other.saved_games().discard(id);
    playing.press(&mut game, "o");
    assert!(playing.is_practice() && other.saved_games().list().is_empty());
    playing.press(&mut game, "x");
    assert!(home.scores().is_empty() && other.resume_saved(id).is_none());
}

#[test]
fn moves_that_waited_give_way_to_a_window_that_got_there_first() {
    let home = Home::new();
    let (mut late, mut other) = (home.open(), home.open());
    let mut game = late.play(&word("Ann", "fox"), "f");
    let lock = home.sql("BEGIN IMMEDIATE");
    late.press(&mut game, "ab");
    drop(lock);
    let mut same = other.resume().unwrap();
    other.press(&mut same, "o");
    late.settle();
    assert_eq!(moves(&late.catch_up().unwrap()), 2);
}
