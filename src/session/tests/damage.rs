//! A damaged file gives up all that can still be read.

use super::*;

const PAGE: usize = 1024;

/// The fixture as it was released, and after its upgrade.
fn both_versions() -> [Vec<u8>; 2] {
    let upgraded = Home::with(VERSION_1);
    upgraded.scores();
    [VERSION_1.to_vec(), fs::read(upgraded.file()).unwrap()]
}

fn zero_page(home: &Home, page: usize) {
    let mut bytes = fs::read(home.file()).unwrap();
    bytes[(page - 1) * PAGE..page * PAGE].fill(0);
    fs::write(home.file(), bytes).unwrap();
}

/// Reads and writes every table, as an evening's play would. Returns what the player was told.
fn play_an_evening(home: &Home) -> String {
    let mut session = home.open();
    session.preferences().settings();
    session.play(&solo("Zz", Source::AllPacks), "+");
    session.play(&rpslk("Zz", "Zzz"), "rs");
    session.scores().daily_record(&name("Zz"), jiff::civil::date(2026, 3, 1));
    session.settle();
    session.told().concat()
}

#[test]
fn a_zeroed_page_costs_no_total_and_the_loss_is_named() {
    let whole = Home::with(VERSION_1).scores().join("\n").to_lowercase();
    for bytes in both_versions() {
        for (table, told) in [
            ("dealt", "were lost: the words already dealt."),
            ("dailies", "Nothing was lost."),
            ("lately_active", "Nothing was lost."),
            ("tallies", "Nothing was lost."),
            ("results", "were lost: past results."),
            ("players", "were lost: names."),
            ("games", "were lost: saved games and daily words."),
        ] {
            let home = Home::with(&bytes);
            let sql = "SELECT rootpage FROM sqlite_schema WHERE name = ?";
            let page: u32 = home.sql("").query_row(sql, [table], |row| row.get(0)).unwrap();
            zero_page(&home, page as usize);
            let notices = play_an_evening(&home);
            assert!(notices.contains(told), "{table}: {notices}");
            let scores = home.scores().join("\n").to_lowercase();
            let new = "zz solo 1-0-0\nzz rpslk 1-0-0\nzzz rpslk 0-1-0";
            assert_eq!(scores, format!("{whole}\n{new}"), "{table}");
        }
    }
}

#[test]
fn the_scores_can_be_asked_for_whichever_page_is_zeroed() {
    for page in 1..=VERSION_1.len() / PAGE {
        let home = Home::with(VERSION_1);
        zero_page(&home, page);
        let mut session = home.open();
        let is_whole = session.cards().len() == 6;
        let told = session.told().concat();
        assert!(is_whole || told.contains("totals"), "page {page}: {told}");
    }
}

#[test]
fn rows_between_two_damaged_pages_are_carried_over() {
    let home = Home::new();
    let mut session = home.open();
    session.rng = GameRng::seed_from_u64(1);
    let players: Vec<_> = (0..60).map(|number| format!("P{number}")).collect();
    players.iter().for_each(|player| drop(session.play(&word(player, "ox"), "o")));
    drop(session);
    // A table's leaves are the pages of type 13, and only saves hold this veiled `{"solo"`.
    let bytes = fs::read(home.file()).unwrap();
    let saves = |page: &[u8]| match page[0] {
        13 => {
            usize::from(page[4]) * usize::from(page.windows(4).any(|it| it == b"\xeb\xdc\xfb\xc0"))
        }
        _ => 0,
    };
    let leaves: Vec<_> = (1..).zip(bytes.chunks(PAGE).map(saves)).filter(|it| it.1 > 0).collect();
    let holes: Vec<_> = leaves.into_iter().step_by(3).collect();
    assert!(holes.len() > 2);
    holes.iter().for_each(|(page, _)| zero_page(&home, *page));
    let mut session = home.open();
    assert_eq!(
        session.saved_games().list().len(),
        60 - holes.iter().map(|hole| hole.1).sum::<usize>()
    );
    session.assert_told("saved games");
}

#[test]
fn a_damaged_column_name_loses_nothing_and_shows_no_sql() {
    for mut bytes in both_versions() {
        let column = b"streak INTEGER NOT NULL, best_streak";
        let at = bytes.windows(column.len()).position(|text| text == column).unwrap();
        bytes[at] = b'x';
        let home = Home::with(&bytes);
        let mut session = home.open();
        assert_eq!(session.cards(), Home::with(VERSION_1).open().cards());
        session.assert_told("Nothing was lost");
    }
}

#[test]
fn a_ruined_file_is_set_aside_as_it_was() {
    let (mut scribbled, mut false_header) = (VERSION_1.to_vec(), VERSION_1.to_vec());
    scribbled[PAGE..].fill(0x55);
    false_header[16..].fill(0x55);
    for ruin in [&scribbled, &false_header, &VERSION_1[..VERSION_1.len() / 3], &VERSION_1[..70]] {
        let home = Home::with(ruin);
        let mut session = home.open();
        session.cards();
        session.assert_told("were lost");
        assert!(fs::read(home.0.path().join("damaged-1.db")).unwrap() == ruin);
    }
}

#[test]
fn a_backup_without_a_log_is_given_one_so_that_a_power_cut_cannot_damage_it() {
    let (home, restored) = (Home::new(), Home::new());
    home.open().play(&word("Ann", "ox"), "+");
    home.sql("").execute("VACUUM INTO ?", [restored.file().to_str()]).unwrap();
    let mode = || restored.sql("").query_row("PRAGMA journal_mode", [], |row| row.get(0));
    assert_eq!(mode(), Ok("delete".to_owned()));
    restored.open().play(&word("Ann", "hen"), "+");
    assert_eq!(mode(), Ok("wal".to_owned()));
    assert_eq!(restored.scores(), ["Ann solo 2-0-0"]);
}

#[test]
fn a_header_that_the_log_can_restore_is_no_damage() {
    let (home, killed) = (Home::new(), Home::new());
    let mut session = home.open();
    session.play(&word("Ann", "ox"), "+");
    session.storage.tidy();
    for file in ["arcade.db", "arcade.db-wal"] {
        fs::copy(home.0.path().join(file), killed.0.path().join(file)).unwrap();
    }
    zero_page(&killed, 1);
    assert_eq!(killed.scores(), ["Ann solo 1-0-0"]);
    assert!(!killed.0.path().join("damaged-1.db").exists());
}

/// Windows does not let an open file be moved.
#[cfg(unix)]
#[test]
fn a_second_window_follows_the_file_to_its_replacement() {
    let home = Home::new();
    let mut second = home.open();
    let mut game = second.play(&word("Bo", "ox"), "o");
    home.sql("ALTER TABLE settings RENAME COLUMN value TO valve; DELETE FROM games");
    let mut first = home.open();
    first.preferences().settings();
    first.assert_told("was damaged");
    first.play(&word("Ann", "hen"), "h");

    second.press(&mut game, "x");
    second.settle();
    assert_eq!(home.scores(), ["Bo solo 1-0-0"]);
    assert_eq!(first.descriptions(), ["Solo Hangman, Ann"]);
}

#[test]
fn an_unreadable_save_is_listed_without_decoding_and_apologised_for_once() {
    let home = Home::new();
    home.open().play(&word("Ann", "ox"), "o");
    home.open().play(&rpslk("Bo", "Cy"), "r");
    home.sql("UPDATE games SET save = x'00' WHERE kind = 'rpslk'");
    let mut session = home.open();
    assert_eq!(session.unfinished().as_ref().map(wording::heading).unwrap(), "RPSLK, Bo v Cy");
    assert!(session.told().is_empty());
    assert_eq!(describe(&session.resume().unwrap()), "Solo Hangman, Ann");
    session.assert_told("could not be read");

    let mut later = home.open();
    assert!(later.resume().is_some() && later.told().is_empty());
}
