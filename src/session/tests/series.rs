//! Game nights and runs, through kills, locks and other windows.

use super::*;
use crate::game::{Player, Refusal};

const THREE: [&str; 3] = ["Ann", "Bo", "Cy"];
const WHOLE_NIGHT: [&str; 3] = ["Ann rpslk 2-0-0", "Bo rpslk 1-1-0", "Cy rpslk 0-2-0"];

fn throws(players: &[&str]) -> Options {
    night(players, NightGames::Rpslk)
}

impl Session {
    /// Plays the next match of a night, which the name that sorts first wins.
    fn play_match(&mut self) {
        if self.current().need() == Need::Next {
            self.make(Move::Next).unwrap();
        }
        let [first, second] = Seat::BOTH.map(|seat| self.game().unwrap().seated(seat).key());
        self.press(if first < second { "rsrs" } else { "srsr" });
    }

    fn play_night_out(&mut self) {
        while !self.current().is_over() {
            self.play_match();
        }
    }

    fn winners(&self) -> Vec<&str> {
        let winners = self.current().night().unwrap().winners().into_iter();
        winners.map(|player| self.game().unwrap().names[player].as_str()).collect()
    }

    fn play_for_points(&mut self, player: &str, keys: &str) {
        self.play(options(Activity::Run, &[player]), keys);
    }

    fn missed(&mut self) -> Vec<String> {
        let missed = self.scores().missed_words(None).into_iter();
        missed.map(|it| format!("{} {} {}", it.player, it.entry.word.written(), it.times)).collect()
    }
}

#[test]
fn a_night_resumes_before_and_after_every_match_and_counts_once() {
    let home = Home::new();
    home.open().play(throws(&["Cy", "Ann", "Bo"]), "");
    for number in 1..=3 {
        assert_eq!(home.open().descriptions(), ["Game night, Cy, Ann, Bo"]);
        let mut session = home.resumed();
        session.play_match();
        if number == 3 {
            assert_eq!(session.winners(), ["Ann"]);
        } else {
            let mut between = home.resumed();
            assert_eq!(between.current().night(), session.current().night());
            between.make(Move::Next).unwrap();
        }
    }
    assert_eq!(home.scores(), WHOLE_NIGHT);
    assert!(!home.open().resume());
    let mut players = home.open().scores().standings(9);
    players.sort_by_key(|player| player.name.key());
    let nights = Vec::from_iter(players.iter().map(|player| player.nights));
    assert_eq!(nights, [tally(1, 0, 0), tally(0, 1, 0), tally(0, 1, 0)]);
}

#[test]
fn results_that_waited_stand_over_another_windows_moves_but_not_over_its_result() {
    for (meanwhile, told) in [("r", "Everything is saved now."), ("srsr", "2 finished matches")] {
        let home = Home::new();
        let mut late = home.open();
        late.play(throws(&THREE), "");
        let lock = home.sql(LOCK);
        (0..2).for_each(|_| late.play_match());
        drop(lock);
        let mut other = home.resumed();
        other.press(meanwhile);
        assert!(late.told_on_closing().starts_with(told));
        if meanwhile == "r" {
            other.press("s");
            assert_eq!(other.current().night().unwrap().played(), 2);
            other.play_night_out();
            assert_eq!(home.scores(), WHOLE_NIGHT);
        } else {
            assert_eq!(home.scores(), ["Ann rpslk 0-1-0", "Bo rpslk 1-0-0"]);
        }
    }
}

#[test]
fn a_whole_night_under_a_lock_loses_no_match() {
    let home = Home::new();
    let mut session = home.open();
    session.preferences().settings();
    let lock = home.sql(LOCK);
    session.play(throws(&THREE), "");
    session.play_night_out();
    assert!(session.saved_games().is_empty());
    drop(lock);
    assert!(!session.told_on_closing().contains("not saved"));
    assert_eq!(home.scores(), WHOLE_NIGHT);
}

#[test]
fn a_window_far_behind_catches_up_with_the_night() {
    let home = Home::new();
    let mut ahead = home.open();
    ahead.play(throws(&THREE), "");
    let mut behind = home.resumed();
    ahead.play_match();
    ahead.make(Move::Next).unwrap();
    behind.press("k");
    behind.assert_told("moved on in another window");
    assert_eq!(behind.current().moves(), ahead.current().moves());
    behind.play_night_out();
    assert_eq!(home.scores(), WHOLE_NIGHT);
}

#[test]
fn leaving_in_a_window_that_missed_a_newcomer_decides_nothing() {
    let home = Home::new();
    let mut first = home.open();
    first.play(throws(&THREE), "");
    first.make(Move::Concede(Seat::One)).unwrap();
    let mut second = home.resumed();
    first.join(name("Di"), false).unwrap();
    assert_eq!(second.leave(&name("Cy")).unwrap_err(), MoveError::Overtaken);
    assert_eq!((second.description(), second.winners()), (first.description(), vec![]));
    assert!(second.scores().standings(9).iter().all(|player| player.nights == tally(0, 0, 0)));
}

#[test]
fn nobody_joins_under_a_name_that_another_window_has_given_to_a_player() {
    let home = Home::new();
    let mut session = home.open();
    session.play(night(&THREE, NightGames::Party), "");
    session.set("fox");
    home.open().people().rename(&name("Ann"), &name("Anna")).unwrap();
    assert_eq!(session.join(name("Anna"), false).unwrap_err(), Refusal::AlreadyHere.into());
    assert_eq!(session.join(name("computer"), false).unwrap_err(), Refusal::LateComputer.into());
    session.press("o");
    let resumed = home.resumed();
    assert_eq!((resumed.description().as_str(), resumed.turns()), ("Party, Anna, Bo, Cy", 1));
}

#[test]
fn a_night_follows_a_rename_and_a_merge_and_goes_with_a_removed_player() {
    let home = Home::new();
    let (mut session, mut other) = (home.open(), home.open());
    other.play(word("Cy", "ox"), "");
    session.play(throws(&["Anm", "Bo", "Cyy"]), "");
    other.people().rename(&name("Anm"), &name("Ann")).unwrap();
    other.people().merge(&name("Cyy"), &name("Cy")).unwrap();
    session.play_night_out();
    assert_eq!(session.winners(), ["Ann"]);
    assert_eq!(home.scores(), WHOLE_NIGHT);

    for waiting in ["Di", "Ed", "Flo"] {
        session.play(throws(&["Di", "Ed", "Flo"]), "");
        other.people().remove(&name(waiting)).unwrap();
        assert!(other.saved_games().is_empty());
    }
    session.play(throws(&THREE), "");
    other.people().merge(&name("Cy"), &name("Ann")).unwrap();
    assert!(other.saved_games().is_empty());
}

#[test]
fn another_game_puts_a_night_aside_and_ending_it_drops_its_unfinished_match() {
    let home = Home::new();
    let mut session = home.open();
    session.play(throws(&THREE[..2]), "rs");
    session.play(word("Cy", "ox"), "+");
    assert!(session.resume());
    let mut other = home.resumed();
    session.make(Move::End).unwrap();
    other.press("r");
    assert!(other.current().is_over() && !session.resume());
    assert_eq!(home.scores(), ["Cy solo 1-0-0"]);
}

#[test]
fn a_practice_series_can_be_left_and_finished_with_nothing_stored() {
    let home = Home::new();
    let folder = Some(home.0.path().to_owned());
    for mut session in [Session::piped(folder.clone(), None), Session::new(folder, Some(1))] {
        session.play(throws(&THREE), "");
        session.play_match();
        assert_eq!(wording::heading(&session.unfinished().unwrap()), "Game night, Ann, Bo, Cy");
        assert!(session.resume());
        session.play_night_out();
        assert_eq!(session.winners(), ["Ann"]);

        session.play_for_points("Ann", "+---");
        assert!(session.current().is_over() && session.current().solo().unwrap().score() > 0);
    }
    assert!(!home.file().exists());
}

#[test]
fn the_ten_best_runs_are_listed_with_the_current_one_marked() {
    let home = Home::new();
    let mut session = home.open();
    session.play_for_points("Zero", "---");
    assert!(session.scores().high_scores().is_empty());
    for _ in 0..10 {
        session.play_for_points("Bo", "+");
        session.make(Move::End).unwrap();
    }
    session.play_for_points("Ann", "++++--");

    let mut session = home.resumed();
    session.press("-");
    let (table, score) =
        (session.scores().high_scores(), session.current().solo().unwrap().score());
    let HighScore { name: first, points, words, is_current, .. } = table[0].clone();
    assert_eq!((first, points, words, is_current), (name("Ann"), score, 4, true));
    assert!(table[1..].iter().all(|row| row.name == name("Bo") && !row.is_current));
    assert!(table.len() == 10 && table.is_sorted_by(|a, b| a.points >= b.points));
    assert_eq!(home.scores()[0], "Ann solo 4-3-0");

    session.people().remove(&name("Ann")).unwrap();
    session.people().merge(&name("Bo"), &name("Zero")).unwrap();
    let names: Vec<_> = session.scores().high_scores().into_iter().map(|row| row.name).collect();
    assert_eq!(names, vec![name("Zero"); 10]);
}

#[test]
fn a_retry_has_the_missed_words_and_leaves_them_to_practise() {
    let home = Home::new();
    let mut session = home.open();
    session.play(from_file("Mia", &home.list("ant\nbee\ncat\nant\n"), true), "+-");
    let missed = session.secret();
    session.press("+");
    assert!(session.current().is_over() && session.saved_games().is_empty());
    session.retry_missed().unwrap();

    let mut session = home.resumed();
    session.press("+");
    assert_eq!((session.secret(), session.current().is_over()), (missed.clone(), true));
    assert_eq!(session.missed(), [format!("Mia {missed} 1")]);
    assert!(session.retry_missed().is_err() && session.scores().high_scores().is_empty());

    session.play_again().unwrap();
    session.press("+++");
    assert!(session.current().is_over() && session.missed().is_empty());
}

#[test]
fn a_game_goes_on_without_its_file_and_a_run_ends_only_if_it_has_no_copy_either() {
    for has_copy in [true, false] {
        let home = Home::new();
        let list = home.list("ant\nbee\ncat\n");
        home.open().play(from_file("Ann", &list, true), "+");
        fs::remove_file(&list).unwrap();
        home.sql(&format!("DELETE FROM lists WHERE NOT {has_copy}"));

        let mut session = home.resumed();
        if has_copy {
            session.press("++");
        } else {
            session.make(Move::Next).unwrap();
            session.assert_told("can no longer be read");
        }
        assert_eq!(session.current().solo().unwrap().solved(), if has_copy { 3 } else { 1 });
        assert!(session.saved_games().is_empty());
    }
}

#[test]
fn a_party_plays_each_word_of_a_short_list_once() {
    let home = Home::new();
    let (mut session, file) =
        (home.open(), home.list("ant\nbee\ncat\ndog\neel\n").display().to_string());
    // An earlier game has had one of them.
    session.play(from_file("Di", file.as_ref(), false), "+");
    session
        .play(Options { words: Origin::File, file, ..night(&THREE, NightGames::Party) }, "+++++");
    let words = session.current().party().unwrap().words().iter();
    let mut words = Vec::from_iter(words.map(|word| word.hangman.secret().text()));
    words.sort_unstable();
    assert_eq!(
        (words, session.current().is_match_over()),
        (vec!["ant", "bee", "cat", "dog", "eel"], true)
    );
}

#[test]
fn a_lists_missed_words_are_kept_until_they_are_solved() {
    let home = Home::new();
    let (mut session, list) = (home.open(), home.list("Paris\tA capital\n"));
    session.play(word("Ann", "ox"), "-");
    for player in ["Ann", "Anm", "Bo"] {
        session.play(from_file(player, &list, false), "-");
    }
    session.people().merge(&name("Anm"), &name("Ann")).unwrap();
    session.play(from_file("Bo", &home.list("jig\n"), false), "-");
    fs::remove_file(&list).unwrap();
    let words = vec![("Paris".to_owned(), vec![2, 1]), ("jig".to_owned(), vec![0, 1])];
    assert_eq!(
        session.scores().practice_table(),
        PracticeTable { pupils: vec![name("Ann"), name("Bo")], words }
    );

    session.play(Options { words: Origin::Missed, ..options(Activity::Solo, &["Ann"]) }, "+");
    assert_eq!(session.current().word().unwrap().clue(), Some("A capital"));
    assert_eq!(session.missed(), ["Bo jig 1", "Bo Paris 1"]);
}

#[test]
fn a_party_comes_back_move_for_move_under_its_players_new_names() {
    let home = Home::new();
    let (mut session, mut other) = (home.open(), home.open());
    other.play(word("Cy", "ox"), "");
    session.play(night(&["Anm", "easy"], NightGames::Party), "");
    session.set("Straße");
    session.make(Move::Clue("Cars use it".into())).unwrap();
    session.join(name("Cyy"), true).unwrap();
    session.press("?ßq");
    other.people().rename(&name("Anm"), &name("Ann")).unwrap();
    other.people().merge(&name("Cyy"), &name("Cy")).unwrap();

    let resumed = home.resumed();
    assert_eq!(
        (resumed.current().party(), resumed.secret()),
        (session.current().party(), "Straße".into())
    );
    assert_eq!(resumed.game().unwrap().names, ["Ann", "Computer", "Cy"].map(name));
    assert_eq!(resumed.current().players()[2], Player::Child);
}

#[test]
fn playing_again_follows_a_mended_file_but_not_into_a_doubt() {
    let home = Home::new();
    let (mut session, list) = (home.open(), home.list("wrsit\n"));
    session.play(from_file("Mia", &list, false), "+");
    for text in ["wrist\n", "w3rd\n"] {
        home.list(text);
        session.play_again().unwrap();
        assert_eq!(session.secret(), "wrist");
    }
    fs::remove_file(list).unwrap();
    session.play_again().unwrap();
    assert_eq!(session.secret(), "wrist");
}
