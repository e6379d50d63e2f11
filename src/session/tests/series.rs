//! Game nights and runs, through kills, locks and other windows.

use super::*;
use crate::game::NightGames;
use crate::matches::{Goal, NightSetup, Run, RunSetup};

/// Player 1 wins a best of three.
const FIRST_WINS: &str = "rsrs";

fn night(players: &[&str]) -> NightSetup {
    let players = players.iter().copied().map(name).collect();
    NightSetup { players, computer: None, games: NightGames::Rpslk }
}

fn run(player: &str, source: Source, goal: Goal) -> RunSetup {
    RunSetup { solo: SoloSetup::new(name(player), source, false), goal }
}

impl Session {
    /// Plays a match of a night, which the name that sorts first wins.
    fn play_in_night(&mut self, game: &mut Match) {
        let [first, second] = Seat::BOTH.map(|seat| game.view().human(seat).map(Name::key));
        self.press(game, if first < second { FIRST_WINS } else { "srsr" });
    }

    fn play_night_out(&mut self, first: Match) {
        let mut next = Some(first);
        while let Some(mut game) = next {
            self.play_in_night(&mut game);
            next = self.next_match().unwrap();
        }
    }

    /// One key for each word. Returns the last word played.
    fn play_words(&mut self, mut game: Match, keys: &str) -> Match {
        for (number, key) in keys.chars().enumerate() {
            if number > 0 {
                game = self.next_match().unwrap().unwrap();
            }
            self.press(&mut game, &key.to_string());
        }
        game
    }

    fn play_for_points(&mut self, player: &str, keys: &str) -> Match {
        let first = self.start_run(&run(player, Source::AllPacks, Goal::HighScore)).unwrap();
        self.play_words(first, keys)
    }

    fn run(&self) -> &Run {
        let Some(Series::Run(run)) = self.series() else { panic!("there is no run") };
        run
    }

    fn winners(&self) -> Vec<&str> {
        let Some(Series::Night(night)) = self.series() else { panic!("there is no night") };
        night.winners().into_iter().map(Name::as_str).collect()
    }
}

const WHOLE_NIGHT: [&str; 3] = ["Ann rpslk 2-0-0", "Bo rpslk 1-1-0", "Cy rpslk 0-2-0"];

#[test]
fn a_night_resumes_before_and_after_every_match_and_counts_once() {
    let home = Home::new();
    home.open().start_night(&night(&["Cy", "Ann", "Bo"])).unwrap();
    for number in 1..=3 {
        let mut session = home.open();
        assert_eq!(session.descriptions(), ["Game night, Cy, Ann, Bo"]);
        let mut game = session.resume().unwrap();
        session.play_in_night(&mut game);
        if number == 3 {
            assert!(session.next_match().unwrap().is_none());
            assert_eq!(session.winners(), ["Ann"]);
        } else {
            let mut between = home.open();
            let finished = between.resume().unwrap();
            assert!(finished.view().outcome(Seat::One).is_some());
            assert!(between.save(finished.view()).is_none());
            assert_eq!(between.series(), session.series());
            between.next_match().unwrap().unwrap();
        }
    }
    assert_eq!(home.scores(), WHOLE_NIGHT);
    assert!(home.open().resume().is_none());
}

#[test]
fn a_whole_night_under_a_lock_loses_no_match() {
    let home = Home::new();
    let mut session = home.open();
    session.settings();
    let lock = home.sql("BEGIN IMMEDIATE");
    let first = session.start_night(&night(&["Ann", "Bo", "Cy"])).unwrap();
    session.play_night_out(first);
    assert!(session.saved_games().is_empty());
    drop(lock);
    assert_eq!(session.close(), None);
    assert_eq!(home.scores(), WHOLE_NIGHT);
}

#[test]
fn a_window_far_behind_catches_up_with_the_night() {
    let home = Home::new();
    let (mut ahead, mut behind) = (home.open(), home.open());
    let mut game = ahead.start_night(&night(&["Ann", "Bo", "Cy"])).unwrap();
    let mut stale = behind.resume().unwrap();
    ahead.play_in_night(&mut game);
    let second = ahead.next_match().unwrap().unwrap();

    behind.press(&mut stale, "k");
    assert_eq!((stale.view().describe(), stale.view().moves()), (second.view().describe(), 0));
    behind.play_night_out(stale);
    assert_eq!(home.scores(), WHOLE_NIGHT);
}

#[test]
fn a_night_follows_a_rename_and_a_merge_and_goes_with_a_removed_player() {
    let home = Home::new();
    let (mut session, mut other) = (home.open(), home.open());
    other.play(&word("Cy", "ox"), "");
    let first = session.start_night(&night(&["Anm", "Bo", "Cyy"])).unwrap();
    other.rename_player(&name("Anm"), &name("Ann")).unwrap();
    other.merge_players(&name("Cyy"), &name("Cy")).unwrap();
    session.play_night_out(first);
    assert_eq!(session.winners(), ["Ann"]);
    assert_eq!(home.scores(), WHOLE_NIGHT);

    for waiting in ["Di", "Ed", "Flo"] {
        session.start_night(&night(&["Di", "Ed", "Flo"])).unwrap();
        other.remove_player(&name(waiting)).unwrap();
        assert!(other.saved_games().is_empty());
    }
    session.start_night(&night(&["Ann", "Bo", "Cy"])).unwrap();
    other.merge_players(&name("Cy"), &name("Ann")).unwrap();
    assert!(other.saved_games().is_empty());
}

#[test]
fn another_match_puts_a_series_aside_and_ending_it_drops_its_unfinished_match() {
    let home = Home::new();
    let mut session = home.open();
    let mut game = session.start_night(&night(&["Ann", "Bo"])).unwrap();
    session.press(&mut game, "rs");
    session.play(&word("Cy", "ox"), "+");
    assert!(session.series().is_none());

    let mut game = session.resume().unwrap();
    let mut other = home.open();
    let mut same = other.resume().unwrap();
    session.end_series();
    session.press(&mut game, "rs");
    other.press(&mut same, "rs");
    other.assert_told("ended in another window");
    session.leave(game);
    assert!(session.resume().is_none());
    assert_eq!(home.scores(), ["Cy solo 1-0-0"]);
}

#[test]
fn a_practice_series_can_be_left_and_finished_with_nothing_stored() {
    let home = Home::new();
    let folder = Some(home.0.path().to_owned());
    for mut session in [Session::piped(folder.clone(), None), Session::new(folder, Some(1))] {
        let mut game = session.start_night(&night(&["Ann", "Bo", "Cy"])).unwrap();
        session.play_in_night(&mut game);
        session.leave(game);
        assert_eq!(session.unfinished().unwrap(), "Game night, Ann, Bo, Cy");
        let finished = session.resume().unwrap();
        assert!(session.save(finished.view()).is_none());
        let second = session.next_match().unwrap().unwrap();
        session.play_night_out(second);
        assert_eq!(session.series().unwrap().moves(), 4);

        session.play_for_points("Ann", "+---");
        assert!(session.run().is_over() && session.run().score() > 0);
    }
    assert!(!home.file().exists());
}

#[test]
fn the_ten_best_runs_are_listed_with_the_current_one_marked() {
    let home = Home::new();
    let mut session = home.open();
    session.play_for_points("Zero", "---");
    assert!(session.high_scores().is_empty());
    for _ in 0..10 {
        session.play_for_points("Bo", "+");
        session.end_series();
    }
    session.play_for_points("Ann", "++++--");

    let mut session = home.open();
    session.resume().unwrap();
    let mut last = session.next_match().unwrap().unwrap();
    session.press(&mut last, "-");
    session.end_series();
    let table = session.high_scores();
    let HighScore { name: first, points, words, is_current, .. } = table[0].clone();
    assert_eq!((first, points, words, is_current), (name("Ann"), session.run().score(), 4, true));
    assert!(table[1..].iter().all(|row| row.name == name("Bo") && !row.is_current));
    assert!(table.len() == 10 && table.is_sorted_by(|a, b| a.points >= b.points));
    assert_eq!(home.scores()[0], "Ann solo 4-3-0");

    session.remove_player(&name("Ann")).unwrap();
    session.merge_players(&name("Bo"), &name("Zero")).unwrap();
    let names: Vec<_> = session.high_scores().into_iter().map(|row| row.name).collect();
    assert_eq!(names, vec![name("Zero"); 10]);
}

#[test]
fn a_list_ends_and_its_missed_words_can_be_retried() {
    let home = Home::new();
    let list = home.0.path().join("list.txt");
    fs::write(&list, "ant\nbee\ncat\n").unwrap();
    let mut session = home.open();
    let first = session.start_run(&run("Ann", Source::File(list), Goal::WholeList)).unwrap();
    session.play_words(first, "+-+");
    assert!(session.next_match().unwrap().is_none() && session.saved_games().is_empty());
    let missed = session.run().missed().next().unwrap().word.clone();
    session.retry_missed().unwrap().unwrap();

    let mut session = home.open();
    let retry = session.resume().unwrap();
    session.play_words(retry, "+");
    assert_eq!(session.run().played()[0].entry.word, missed);
    assert!(session.run().is_over() && session.retry_missed().unwrap().is_none());
    assert!(session.high_scores().is_empty());
}

#[test]
fn a_run_waits_for_a_missing_list_and_ends_with_a_shortened_one() {
    let home = Home::new();
    let list = home.0.path().join("list.txt");
    fs::write(&list, "ant\nbee\ncat\n").unwrap();
    let mut session = home.open();
    let first = session.start_run(&run("Ann", Source::File(list.clone()), Goal::WholeList));
    session.play_words(first.unwrap(), "+");
    let played = session.run().played()[0].entry.word.clone();

    fs::remove_file(&list).unwrap();
    let mut session = home.open();
    session.resume().unwrap();
    assert!(session.next_match().is_err() && session.saved_games().len() == 1);
    fs::write(&list, played.text()).unwrap();
    assert!(session.next_match().unwrap().is_none() && session.saved_games().is_empty());
}

#[test]
fn the_version_2_fixture_opens_whole() {
    let home = Home::with(include_bytes!("../../../tests/fixtures/version-2.db"));
    assert_eq!(
        home.scores(),
        ["Ann rpslk 1-0-0", "Bo rpslk 0-1-0", "Di solo 3-3-0", "Ed solo 1-1-0"]
    );
    let mut session = home.open();
    let best = session.high_scores().remove(0);
    assert_eq!((best.name, best.words), (name("Di"), 2));
    assert_eq!(session.daily_record(&name("Di"), jiff::civil::date(2026, 3, 1)).streak, 1);
    assert_eq!(session.descriptions(), ["High-score run, Ed", "Game night, Ann, Bo, Cy"]);

    session.resume().unwrap();
    assert_eq!((session.run().progress().0, session.run().lives()), (3, Some(2)));
    session.end_series();
    let begun = session.resume().unwrap();
    assert_eq!(begun.view().moves(), 2);
    assert_eq!(session.series().unwrap().moves(), 1);
}
