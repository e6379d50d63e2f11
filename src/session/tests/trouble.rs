//! A file that cannot be written for a while.

use jiff::civil::date;

use super::*;

const LOCK: &str = "BEGIN IMMEDIATE";

#[test]
fn what_was_played_under_a_lock_is_stored_in_order_once_it_lifts() {
    let home = Home::new();
    let mut session = home.open();
    let mut first = session.play(&word("Ann", "ox"), "o");
    assert_eq!(session.storage.next_retry(), None);

    let lock = home.sql(LOCK);
    session.press(&mut first, "-");
    assert_eq!(session.unfinished(), None);
    session.play(&word("Ann", "fox"), "fox");
    session.play(&word("Bo", "hen"), "h");
    session.preferences().save_setting(Setting::Theme, "neon");
    session.assert_told("another program has locked");
    assert!(session.storage.is_in_trouble() && home.scores().is_empty());
    assert_eq!(session.preferences().settings().theme, ThemeName::Neon);
    assert_eq!(describe(&session.resume().unwrap()), "Solo Hangman, Bo");

    drop(lock);
    session.storage.retry(session.storage.next_retry().unwrap());
    session.assert_told("Everything is saved");
    assert!(!session.storage.is_in_trouble() && session.storage.next_retry().is_none());
    let mut later = home.open();
    let record = later.scores().card(&name("Ann"), Kind::Solo).unwrap().record;
    assert_eq!((record.tally, record.streak), (tally(1, 1, 0), 1));
    assert_eq!(later.descriptions(), ["Solo Hangman, Bo"]);
    assert_eq!(later.preferences().settings().theme, ThemeName::Neon);
}

#[test]
fn closing_tries_once_more_and_tells_of_a_failure() {
    for is_freed in [true, false] {
        let home = Home::new();
        let mut session = home.open();
        let mut game = session.play(&word("Ann", "ox"), "o");
        let lock = home.sql(LOCK);
        session.press(&mut game, "-");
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
    let (home, day) = (Home::new(), date(2026, 3, 1));
    let list = home.0.path().join("list.txt");
    fs::write(&list, "ant\nbee\ncat\ndog\neel\nfox\n").unwrap();
    let mut session = home.open();
    session.people().last_players();
    let _lock = home.sql(LOCK);
    let deal = |_| match session.play(&solo("Ann", Source::File(list.clone())), "") {
        Match::Solo(game) => game.word().secret().text().to_owned(),
        _ => unreachable!(),
    };
    assert_eq!((0..6).map(deal).collect::<std::collections::HashSet<_>>().len(), 6);
    session.play_daily("Ann", day, "-");
    assert_eq!(moves(&session.play_daily("Ann", day, "")), 1);
    assert!(session.told_on_closing().contains("not saved"));
}

#[test]
fn a_version_1_file_under_a_lock_is_shown_and_upgraded_later() {
    let home = Home::with(VERSION_1);
    let lock = home.sql(LOCK);
    let mut session = home.open();
    assert_eq!(session.scores().standings(9).len(), 3);
    session.play(&word("Cy", "ox"), "+");
    drop(lock);
    session.settle();
    assert_eq!(home.open().scores().standings(9).len(), 4);
}

#[cfg(unix)]
#[test]
fn the_data_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    let [new, released] = ["new", "gallows-arcade"].map(|name| home.0.path().join(name));
    fs::create_dir(&released).unwrap();
    fs::set_permissions(&released, PermissionsExt::from_mode(0o755)).unwrap();
    fs::write(released.join("arcade.db"), VERSION_1).unwrap();
    for folder in [new, released] {
        Session::new(Some(folder.clone()), None).preferences().settings();
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }
}
