//! A file that cannot be written for a while, or that goes missing.

use super::*;

#[test]
fn what_was_played_under_a_lock_is_stored_in_order_once_it_lifts() {
    let home = Home::new();
    let mut session = home.open();
    session.play(word("Ann", "ox"), "o");
    assert_eq!(session.next_retry(), None);

    let lock = home.sql(LOCK);
    session.press("-");
    assert_eq!(session.unfinished(), None);
    session.play(word("Ann", "fox"), "fox");
    session.play(word("Bo", "hen"), "h");
    session.play(word("Ann", "ox"), "+");
    session.preferences().save_setting(Setting::Theme, "neon");
    session.assert_told("another program has locked");
    assert!(!session.is_saving() && home.scores().is_empty());
    assert_eq!(session.preferences().settings().theme, ThemeName::Neon);
    assert!(session.resume());
    assert_eq!(session.description(), "Solo Hangman, Bo");

    drop(lock);
    session.retry(session.next_retry().unwrap());
    session.assert_told("Everything is saved");
    assert!(session.is_saving() && session.next_retry().is_none());
    let mut later = home.open();
    let record = later.scores().card(&name("Ann"), Kind::Solo).unwrap().record;
    assert_eq!((record.tally, record.streak), (tally(2, 1, 0), 2));
    assert_eq!(later.descriptions(), ["Solo Hangman, Bo"]);
    assert_eq!(later.preferences().settings().theme, ThemeName::Neon);
}

#[test]
fn closing_tries_once_more_and_tells_of_a_failure() {
    for is_freed in [true, false] {
        let home = Home::new();
        let mut session = home.open();
        session.play(word("Ann", "ox"), "o");
        let lock = home.sql(LOCK);
        session.press("-");
        let _held = (!is_freed).then_some(lock);
        let told = "Your latest moves were not saved: another program has locked the data file.";
        assert_eq!(
            session.told_on_closing(),
            if is_freed { "Everything is saved now." } else { told }
        );
        assert_eq!(home.scores().len(), usize::from(is_freed));
    }
}

#[test]
fn under_a_lock_no_word_comes_twice_and_the_daily_word_is_played_once() {
    let home = Home::new();
    let (mut session, list) = (home.open(), home.list("ant\nbee\ncat\ndog\neel\nfox\n"));
    session.people().last_players();
    let _lock = home.sql(LOCK);
    let deal = |_| {
        session.play(from_file("Ann", &list, false), "");
        session.secret()
    };
    assert_eq!((0..6).map(deal).collect::<std::collections::HashSet<_>>().len(), 6);
    session.play_daily("Ann", noon::<1>, "-");
    session.play(word("Bo", "ox"), "");
    session.play_daily("Ann", noon::<1>, "");
    assert_eq!(session.turns(), 1);
    assert!(session.told_on_closing().contains("not saved"));
}

#[test]
#[cfg(unix)]
fn a_game_in_play_is_stored_afresh_if_the_file_is_deleted() {
    let home = Home::new();
    let mut session = home.open();
    session.play(word("Ann", "fox"), "f");
    for ending in ["db", "db-wal", "db-shm"] {
        fs::remove_file(home.file().with_extension(ending)).unwrap();
    }
    session.press("o");
    session.settle();
    assert_eq!(home.resumed().turns(), 2);
}
