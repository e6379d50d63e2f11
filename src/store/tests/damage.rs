//! A damaged file gives up all that can still be read.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;

const PAGE: usize = 1024;

/// A file of release 1.0, and the same after its import.
fn both_formats() -> [Vec<u8>; 2] {
    let imported = Home::with(&fixture("version-1.db"));
    imported.open().close();
    [fixture("version-1.db"), fs::read(imported.file()).unwrap()]
}

fn zero_page(home: &Home, page: usize) {
    let mut bytes = fs::read(home.file()).unwrap();
    bytes[(page - 1) * PAGE..page * PAGE].fill(0);
    fs::write(home.file(), bytes).unwrap();
}

/// Opens the file as the game does, but waits for any repair. Returns what that lost.
fn repaired(home: &Home) -> (Store, Option<Vec<DataKind>>) {
    let Recovery { store, repair, .. } = Recovery::run(home.0.path(), true, false);
    (store.unwrap(), repair.map(|repair| repair.lost))
}

fn whole_totals() -> Vec<String> {
    totals(&Home::with(&fixture("version-1.db")).open())
}

#[test]
fn a_zeroed_page_costs_no_total_and_the_loss_is_named() {
    let whole = whole_totals().join("\n").to_lowercase();
    for bytes in both_formats() {
        for (tables, lost) in [
            (["dealt"; 2], Some(DataKind::DealtWords)),
            (["dailies"; 2], None),
            (["tallies", "histories"], None),
            (["charts", "bars"], Some(DataKind::Charts)),
            (["results"; 2], Some(DataKind::Results)),
            (["players"; 2], Some(DataKind::Names)),
            (["games"; 2], Some(DataKind::SavedGames)),
        ] {
            let home = Home::with(&bytes);
            let sql = "SELECT rootpage FROM sqlite_schema WHERE name IN (?, ?) ORDER BY type DESC";
            let page: u32 = home.sql("").query_row(sql, tables, |row| row.get(0)).unwrap();
            zero_page(&home, page as usize);
            let (store, told) = repaired(&home);
            assert_eq!(told, Some(Vec::from_iter(lost)), "{tables:?}");
            assert_eq!(totals(&store).join("\n").to_lowercase(), whole, "{tables:?}");
            win("Ann", "Zed").saved(&store);
        }
    }
}

#[test]
fn the_scores_can_be_asked_for_whichever_page_is_zeroed() {
    for bytes in both_formats() {
        for page in 1..=bytes.len() / PAGE {
            let home = Home::with(&bytes);
            zero_page(&home, page);
            let mut file = home.data_file();
            let cards = file.read(|store| store.all_cards(TODAY)).unwrap();
            let is_told = file.take_repairs().iter().any(|it| it.lost.contains(&DataKind::Results));
            assert!(cards.len() == 6 || is_told, "page {page}");
        }
    }
}

/// SQLite's own check passes a garbled value, so no later repair would put it right.
#[test]
fn stray_bytes_never_keep_an_older_file_from_opening() {
    let (whole, mut rng) = (fixture("release-1.2-scores.db"), ChaCha8Rng::seed_from_u64(1));
    for round in 0..20 {
        let mut bytes = whole.clone();
        (0..20).for_each(|_| bytes[rng.random_range(PAGE..whole.len())] = rng.random());
        let home = Home::with(&bytes);
        let (store, _) = repaired(&home);
        win("Ann", "Zed").saved(&store);
        assert!(store.all_cards(TODAY).unwrap().len() > 2, "{round}");
        assert!(store.preferences().and(store.saved_games(9)).and(store.tonight(at(0))).is_ok());
    }
}

#[test]
fn rows_between_two_damaged_pages_are_carried_over() {
    let home = Home::new();
    let store = home.open();
    (0..60)
        .for_each(|number| drop(word(&format!("P{number}"), "ox").after(keys("o")).saved(&store)));
    store.close();
    // A table's leaves are the pages of type 13, and the fifth byte counts their rows.
    let (bytes, setup) = (fs::read(home.file()).unwrap(), veil::toggle(b"{\"players\"".into()));
    let has_games = |page: &[u8]| page[0] == 13 && page.windows(setup.len()).any(|it| it == setup);
    let leaves = (1..).zip(bytes.chunks(PAGE)).filter(|(_, page)| has_games(page));
    let holes: Vec<_> = leaves.step_by(3).map(|(number, page)| (number, page[4])).collect();
    assert!(holes.len() > 2);
    holes.iter().for_each(|(page, _)| zero_page(&home, *page));

    let (store, lost) = repaired(&home);
    assert_eq!(lost, Some(vec![DataKind::SavedGames]));
    let saved = store.saved_games(100).unwrap();
    assert_eq!(saved.len(), 60 - holes.iter().map(|hole| usize::from(hole.1)).sum::<usize>());
    assert!(saved.iter().all(|saved| store.game(saved.id).unwrap().play.moves().len() == 2));
}

#[test]
fn a_game_that_has_lost_a_move_goes_on_from_before_it() {
    let home = Home::new();
    let store = home.open();
    let id = word("Ann", "hen").after(keys("hzy")).saved(&store).id.unwrap();
    home.sql("DELETE FROM moves WHERE number = 2");
    store.game(id).unwrap().after(keys("e")).saved(&store);
    assert_eq!(store.game(id).unwrap().play.moves()[1..], Vec::from_iter(keys("he")));
}

#[test]
fn a_damaged_column_name_loses_nothing() {
    let sound = Home::with(&fixture("version-1.db"));
    for mut bytes in both_formats() {
        let column = b"summary BLOB NOT NULL";
        let places = Vec::from_iter((0..bytes.len()).filter(|&at| bytes[at..].starts_with(column)));
        places.into_iter().for_each(|at| bytes[at] = 0xff);
        let home = Home::with(&bytes);
        let mut file = home.data_file();
        let cards = file.read(|store| store.all_cards(TODAY)).unwrap();
        assert_eq!(cards, sound.open().all_cards(TODAY).unwrap());
        assert_eq!(file.take_repairs()[0].lost, []);
    }
}

#[test]
fn a_ruined_file_or_a_stump_is_set_aside_as_it_was() {
    let tableless = Home::new();
    tableless.sql("PRAGMA journal_mode = WAL");
    let tableless = fs::read(tableless.file()).unwrap();
    for bytes in both_formats() {
        let (mut scribbled, mut false_header) = (bytes.clone(), bytes.clone());
        scribbled[PAGE..].fill(0x55);
        false_header[16..].fill(0x55);
        let stumps = [1, 2, 16, 70, 100, PAGE, bytes.len() / 5].map(|length| &bytes[..length]);
        for ruin in stumps.into_iter().chain([&scribbled[..], &false_header, &tableless]) {
            let home = Home::with(ruin);
            let mut file = home.data_file();
            file.read(|store| store.all_cards(TODAY)).unwrap();
            let Repair { aside, lost } = file.take_repairs().remove(0);
            assert!(lost.contains(&DataKind::Results), "{} bytes: {lost:?}", ruin.len());
            assert!(fs::read(aside).unwrap() == ruin, "{} bytes", ruin.len());
        }
    }
}

#[test]
fn a_backup_without_a_log_is_given_one_so_that_a_power_cut_cannot_damage_it() {
    let (home, restored) = (Home::new(), Home::new());
    win("Ann", "easy").saved(&home.open());
    home.sql("").execute("VACUUM INTO ?", [restored.file().to_str()]).unwrap();
    let mode = || restored.sql("").query_row("PRAGMA journal_mode", [], |row| row.get(0));
    assert_eq!(mode(), Ok("delete".to_owned()));
    assert_eq!(restored.data_file().read(|store| store.standings(9)).unwrap().len(), 1);
    assert_eq!(mode(), Ok("wal".to_owned()));
}

#[test]
fn a_header_that_the_log_can_restore_is_no_damage() {
    let (home, killed) = (Home::new(), Home::new());
    let store = home.open();
    win("Ann", "easy").saved(&store);
    store.tidy();
    for file in ["arcade.db", "arcade.db-wal"] {
        fs::copy(home.0.path().join(file), killed.0.path().join(file)).unwrap();
    }
    zero_page(&killed, 1);
    let (store, lost) = repaired(&killed);
    assert_eq!((totals(&store), lost), (vec!["Ann rpslk 1-0-0".into()], None));
}

/// Windows does not let an open file be moved.
#[cfg(unix)]
#[test]
fn a_second_window_follows_the_file_to_its_replacement() {
    let home = Home::new();
    let (mut second, mut game) = (home.data_file(), word("Bo", "ox").after(keys("o")));
    second.write(|store| store.save(&mut game)).unwrap();
    home.sql("ALTER TABLE settings RENAME COLUMN value TO valve; DELETE FROM games");
    let mut first = home.data_file();
    first.read(Store::preferences).unwrap();
    assert_eq!(first.take_repairs().len(), 1);

    game.make(keys("x"));
    if second.write(|store| store.save(&mut game)).is_err() {
        second.prepare_to_close();
        second.write(|store| store.save(&mut game)).unwrap();
    }
    assert_eq!(totals(&home.open()), ["Bo solo 1-0-0"]);
    assert_eq!(home.open().game(game.id.unwrap()).unwrap().play.moves(), game.play.moves());
}

#[test]
fn an_unreadable_save_is_still_listed() {
    let home = Home::new();
    let store = home.open();
    let id = word("Ann", "ox").after(keys("o")).saved(&store).id.unwrap();
    home.sql("UPDATE games SET setup = 'rubbish'");
    assert_eq!(
        (store.saved_games(1).unwrap()[0].setup.clone(), listed(&store)),
        (None, vec!["Ann".into()])
    );
    assert!(matches!(store.game(id), Err(StoreError::UnreadableSave)));
}
