//! Leaving and resuming games, alone and beside another window.

use super::*;

#[test]
fn continue_is_the_game_just_left() {
    let practice =
        Options { words: Origin::Word, word: "hen".into(), ..options(Activity::Solo, &["Di"]) };
    for (options, keys) in
        [(options(Activity::Duel, &["Bo", "Cy"]), ""), (practice, "h"), (rpslk("Ed", "Flo"), "r")]
    {
        let home = Home::new();
        let mut session = home.open();
        session.play(options, keys);
        let (described, id) = (session.description(), session.game().unwrap().id);
        home.open().play(word("Ann", "ox"), "o");

        assert_eq!(wording::heading(&session.unfinished().unwrap()), described);
        assert!(session.resume());
        assert_eq!((session.description(), session.turns()), (described, keys.len()));
        assert_eq!(session.game().unwrap().id, id);
    }
}

#[test]
fn the_order_of_saved_games_does_not_follow_the_clock() {
    let home = Home::new();
    let mut session = home.open();
    session.play(word("Ann", "ox"), "o");
    session.clock = || Timestamp::UNIX_EPOCH;
    session.play(word("Bo", "ox"), "o");
    session.play(word("Cy", "ox"), "");
    session.play(word("Di", "ox"), "");
    let solo = |player| format!("Solo Hangman, {player}");
    assert_eq!(home.open().descriptions(), ["Bo", "Ann", "Di"].map(solo));

    let ann = home.open().saved_games()[1].id;
    assert!(session.resume_saved(ann));
    assert_eq!(home.open().descriptions(), ["Ann", "Bo", "Di"].map(solo));
}

#[test]
fn a_game_with_no_move_is_kept_by_its_first_though_another_window_has_begun_one() {
    let home = Home::new();
    let mut session = home.open();
    session.play(word("Ann", "fox"), "");
    home.open().play(word("Bo", "ox"), "");
    session.press("f");
    assert_eq!(
        (home.resumed().description().as_str(), session.told()),
        ("Solo Hangman, Ann", vec![])
    );
}

#[test]
fn a_game_that_was_left_follows_what_happens_to_it_meanwhile() {
    let home = Home::new();
    let mut session = home.open();
    session.play(word("Ann", "fox"), "f");
    let mut other = home.resumed();
    other.press("o");
    session.people().rename(&name("Ann"), &name("Anna")).unwrap();
    assert!(session.resume());
    assert_eq!((session.description().as_str(), session.turns()), ("Solo Hangman, Anna", 2));

    other.press("x");
    assert!(session.unfinished().is_none() && !session.resume());
}

#[test]
fn a_rematch_follows_a_rename_made_in_another_window() {
    let home = Home::new();
    let mut session = home.open();
    session.play(rpslk("Ann", "Bo"), "rs");
    home.open().people().rename(&name("Ann"), &name("Anna")).unwrap();
    session.play_again().unwrap();
    session.press("rs");
    assert_eq!(session.description(), "RPSLK, Anna v Bo");
    assert_eq!(home.scores(), ["Anna rpslk 2-0-0", "Bo rpslk 0-2-0"]);
}

#[test]
fn a_removed_player_stays_removed_and_their_rival_counts_once() {
    let home = Home::new();
    let mut first = home.open();
    first.play(rpslk("Ann", "Bo"), "r");
    let mut second = home.resumed();
    second.press("p");
    second.people().remove(&name("Ann")).unwrap();
    first.press("p");
    first.assert_told("no longer counts");
    assert_eq!(home.scores(), ["Bo rpslk 1-0-0"]);
    assert_eq!(first.people().known(), [name("Bo")]);
}

#[test]
fn a_discarded_game_never_comes_back() {
    let home = Home::new();
    let (mut playing, mut other) = (home.open(), home.open());
    playing.play(word("Ann", "fox"), "f");
    let id = other.saved_games()[0].id;
    other.discard(id);
    playing.press("o");
    assert!(playing.game().unwrap().is_practice() && other.saved_games().is_empty());
    playing.press("x");
    assert!(home.scores().is_empty() && !other.resume_saved(id));
}

#[test]
fn moves_that_waited_give_way_to_a_window_that_got_there_first() {
    let home = Home::new();
    let mut late = home.open();
    late.play(word("Ann", "fox"), "f");
    let lock = home.sql(LOCK);
    late.press("ab");
    drop(lock);
    home.resumed().press("o");
    late.settle();
    assert_eq!(late.turns(), 2);
}

#[test]
fn a_save_that_cannot_be_read_is_told_of_once_and_bars_no_other() {
    let home = Home::new();
    home.open().play(word("Ann", "fox"), "f");
    home.open().play(word("Bo", "fox"), "f");
    home.sql("UPDATE games SET setup = x'00' WHERE place = (SELECT max(place) FROM games)");
    let mut session = home.resumed();
    session.assert_told("could not be read");
    assert_eq!(home.open().descriptions(), ["Solo Hangman, Ann"]);
}
