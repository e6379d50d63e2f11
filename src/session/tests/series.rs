//! Game nights and runs, through kills, locks and other windows.

use super::*;
use crate::game::NightGames;
use crate::matches::{Goal, NightOptions, Reseating, Run, WordMatch};

/// Player 1 wins a best of three.
const FIRST_WINS: &str = "rsrs";

fn night(players: &[&str]) -> Plan {
    let options = NightOptions { games: NightGames::Rpslk, ..NightOptions::default() };
    Plan { choices: choices(players, Source::Players), game: Game::Night(options) }
}

fn run(player: &str, source: Source, goal: Goal) -> Plan {
    Plan { choices: choices(&[player], source), game: Game::Run(SOLO, goal) }
}

impl Session {
    /// Plays a match of a night, which the name that sorts first wins.
    fn play_in_night(&mut self, game: &mut Match) {
        let [first, second] = Seat::BOTH.map(|seat| game.view().seats().unwrap()[seat].key());
        self.press(game, if first < second { FIRST_WINS } else { "srsr" });
    }

    fn play_night_out(&mut self, first: Match) {
        let mut next = Some(first);
        while let Some(mut game) = next {
            self.play_in_night(&mut game);
            next = self.next_match();
        }
    }

    /// One key for each word. Returns the last word played.
    fn play_words(&mut self, mut game: Match, keys: &str) -> Match {
        for (number, key) in keys.chars().enumerate() {
            if number > 0 {
                game = self.next_match().unwrap();
            }
            self.press(&mut game, &key.to_string());
        }
        game
    }

    fn play_for_points(&mut self, player: &str, keys: &str) -> Match {
        let first = self.begin(&run(player, Source::AllPacks, Goal::HighScore)).unwrap();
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
    home.open().begin(&night(&["Cy", "Ann", "Bo"])).unwrap();
    for number in 1..=3 {
        let mut session = home.open();
        assert_eq!(session.descriptions(), ["Game night, Cy, Ann, Bo"]);
        let mut game = session.resume().unwrap();
        session.play_in_night(&mut game);
        if number == 3 {
            assert!(session.next_match().is_none());
            assert_eq!(session.winners(), ["Ann"]);
        } else {
            let mut between = home.open();
            let finished = between.resume().unwrap();
            assert!(finished.view().outcome(Seat::One).is_some());
            assert!(between.save(finished.view()).is_none());
            assert_eq!(between.series(), session.series());
            between.next_match().unwrap();
        }
    }
    assert_eq!(home.scores(), WHOLE_NIGHT);
    assert!(home.open().resume().is_none());
    let nights = home.open().scores().standings(9).into_iter().map(|player| player.nights);
    assert_eq!(nights.collect::<Vec<_>>(), [tally(1, 0, 0), tally(0, 1, 0), tally(0, 1, 0)]);
}

#[test]
fn results_that_waited_stand_over_another_windows_moves_but_not_over_its_result() {
    for (meanwhile, told) in [("r", "Everything is saved now."), ("srsr", "2 finished matches")] {
        let home = Home::new();
        let (mut late, mut other) = (home.open(), home.open());
        let mut game = late.begin(&night(&["Ann", "Bo", "Cy"])).unwrap();
        let lock = home.sql("BEGIN IMMEDIATE");
        for _ in 0..2 {
            late.play_in_night(&mut game);
            game = late.next_match().unwrap();
        }
        drop(lock);
        let mut same = other.resume().unwrap();
        other.press(&mut same, meanwhile);
        assert!(late.told_on_closing().starts_with(told));
        if meanwhile == "r" {
            other.press(&mut same, "s");
            assert_eq!((describe(&same), moves(&same)), (describe(&game), 0));
            other.play_night_out(same);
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
    let lock = home.sql("BEGIN IMMEDIATE");
    let first = session.begin(&night(&["Ann", "Bo", "Cy"])).unwrap();
    session.play_night_out(first);
    assert!(session.saved_games().list().is_empty());
    drop(lock);
    assert!(!session.told_on_closing().contains("not saved"));
    assert_eq!(home.scores(), WHOLE_NIGHT);
}

#[test]
fn a_window_far_behind_catches_up_with_the_night() {
    let home = Home::new();
    let (mut ahead, mut behind) = (home.open(), home.open());
    let mut game = ahead.begin(&night(&["Ann", "Bo", "Cy"])).unwrap();
    let mut stale = behind.resume().unwrap();
    ahead.play_in_night(&mut game);
    let second = ahead.next_match().unwrap();

    behind.press(&mut stale, "k");
    assert_eq!((describe(&stale), moves(&stale)), (describe(&second), 0));
    behind.play_night_out(stale);
    assert_eq!(home.scores(), WHOLE_NIGHT);
}

#[test]
fn a_night_follows_a_rename_and_a_merge_and_goes_with_a_removed_player() {
    let home = Home::new();
    let (mut session, mut other) = (home.open(), home.open());
    other.play(&word("Cy", "ox"), "");
    let first = session.begin(&night(&["Anm", "Bo", "Cyy"])).unwrap();
    other.people().rename(&name("Anm"), &name("Ann")).unwrap();
    other.people().merge(&name("Cyy"), &name("Cy")).unwrap();
    session.play_night_out(first);
    assert_eq!(session.winners(), ["Ann"]);
    assert_eq!(home.scores(), WHOLE_NIGHT);

    for waiting in ["Di", "Ed", "Flo"] {
        session.begin(&night(&["Di", "Ed", "Flo"])).unwrap();
        other.people().remove(&name(waiting)).unwrap();
        assert!(other.saved_games().list().is_empty());
    }
    session.begin(&night(&["Ann", "Bo", "Cy"])).unwrap();
    other.people().merge(&name("Cy"), &name("Ann")).unwrap();
    assert!(other.saved_games().list().is_empty());
}

#[test]
fn another_match_puts_a_series_aside_and_ending_it_drops_its_unfinished_match() {
    let home = Home::new();
    let mut session = home.open();
    let mut game = session.begin(&night(&["Ann", "Bo"])).unwrap();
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
        let mut game = session.begin(&night(&["Ann", "Bo", "Cy"])).unwrap();
        session.play_in_night(&mut game);
        session.leave(game);
        assert_eq!(
            session.unfinished().as_ref().map(wording::heading).unwrap(),
            "Game night, Ann, Bo, Cy"
        );
        let finished = session.resume().unwrap();
        assert!(session.save(finished.view()).is_none());
        let second = session.next_match().unwrap();
        session.play_night_out(second);
        assert_eq!(session.winners(), ["Ann"]);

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
    assert!(session.scores().high_scores().is_empty());
    for _ in 0..10 {
        session.play_for_points("Bo", "+");
        session.end_series();
    }
    session.play_for_points("Ann", "++++--");

    let mut session = home.open();
    session.resume().unwrap();
    let mut last = session.next_match().unwrap();
    session.press(&mut last, "-");
    session.end_series();
    let table = session.scores().high_scores();
    let HighScore { name: first, points, words, is_current, .. } = table[0].clone();
    assert_eq!((first, points, words, is_current), (name("Ann"), session.run().score(), 4, true));
    assert!(table[1..].iter().all(|row| row.name == name("Bo") && !row.is_current));
    assert!(table.len() == 10 && table.is_sorted_by(|a, b| a.points >= b.points));
    assert_eq!(home.scores()[0], "Ann solo 4-3-0");

    session.people().remove(&name("Ann")).unwrap();
    session.people().merge(&name("Bo"), &name("Zero")).unwrap();
    let names: Vec<_> = session.scores().high_scores().into_iter().map(|row| row.name).collect();
    assert_eq!(names, vec![name("Zero"); 10]);
}

#[test]
fn a_list_ends_and_its_missed_words_can_be_retried() {
    let home = Home::new();
    let list = home.0.path().join("list.txt");
    fs::write(&list, "ant\nbee\ncat\n").unwrap();
    let mut session = home.open();
    let first = session.begin(&run("Ann", Source::File(list), Goal::WholeList)).unwrap();
    session.play_words(first, "+-+");
    assert!(session.next_match().is_none() && session.saved_games().list().is_empty());
    let missed = session.run().missed().next().unwrap().word.clone();
    session.retry_missed().unwrap();

    let mut session = home.open();
    let retry = session.resume().unwrap();
    session.play_words(retry, "+");
    assert_eq!(session.run().played()[0].entry.word, missed);
    assert!(session.run().is_over() && session.retry_missed().is_none());
    assert!(session.scores().high_scores().is_empty());
}

#[test]
fn a_run_goes_on_without_its_file_and_ends_only_if_it_has_no_copy_either() {
    for has_copy in [true, false] {
        let home = Home::new();
        let list = home.0.path().join("list.txt");
        fs::write(&list, "ant\nbee\ncat\n").unwrap();
        let mut session = home.open();
        let first = session.begin(&run("Ann", Source::File(list.clone()), Goal::WholeList));
        session.play_words(first.unwrap(), "+");
        fs::remove_file(&list).unwrap();
        home.sql(&format!("DELETE FROM lists WHERE NOT {has_copy}"));

        let mut session = home.open();
        session.resume().unwrap();
        match session.next_match() {
            Some(second) => drop(session.play_words(second, "++")),
            None => session.assert_told("can no longer be read"),
        }
        assert_eq!(session.run().solved(), if has_copy { 3 } else { 1 });
        assert!(session.saved_games().list().is_empty());
    }
}

#[test]
fn a_lists_missed_words_are_kept_until_they_are_solved() {
    let home = Home::new();
    let list = home.0.path().join("list.txt");
    fs::write(&list, "Paris\tA capital\n").unwrap();
    let mut session = home.open();
    session.play(&word("Ann", "ox"), "-");
    for player in ["Ann", "Anm", "Bo"] {
        session.play(&solo(player, Source::File(list.clone())), "-");
    }
    session.people().merge(&name("Anm"), &name("Ann")).unwrap();
    fs::remove_file(&list).unwrap();
    let missed = || {
        let words = home.open().scores().missed_words(None).into_iter();
        Vec::from_iter(
            words.map(|it| format!("{} {} {}", it.player, it.entry.word.written(), it.times)),
        )
    };
    assert_eq!(missed(), ["Ann Paris 2", "Bo Paris 1"]);
    let Match::Solo(game) = home.open().play(&solo("Ann", Source::Missed), "+") else { panic!() };
    assert_eq!((game.word().clue(), missed()), (Some("A capital"), vec!["Bo Paris 1".to_owned()]));
}

#[test]
fn the_version_2_fixture_opens_whole() {
    let home = Home::with(include_bytes!("../../../tests/fixtures/version-2.db"));
    assert_eq!(
        home.scores(),
        ["Ann rpslk 1-0-0", "Bo rpslk 0-1-0", "Di solo 3-3-0", "Ed solo 1-1-0"]
    );
    let mut session = home.open();
    let best = session.scores().high_scores().remove(0);
    assert_eq!((best.name, best.words), (name("Di"), 2));
    assert_eq!(session.scores().daily_record(&name("Di"), jiff::civil::date(2026, 3, 1)).streak, 1);
    assert_eq!(session.descriptions(), ["High-score run, Ed", "Game night, Ann, Bo, Cy"]);

    session.resume().unwrap();
    assert_eq!((session.run().progress().0, session.run().lives()), (3, Some(2)));
    session.end_series();
    let begun = session.resume().unwrap();
    assert_eq!(moves(&begun), 2);
    assert!(matches!(session.series(), Some(Series::Night(night)) if night.progress().0 == 2));
}

#[test]
fn the_version_3_fixture_opens_whole() {
    let home = Home::with(include_bytes!("../../../tests/fixtures/version-3.db"));
    assert_eq!(home.scores(), ["Ann rpslk 1-0-0", "Bo rpslk 0-1-0", "Di solo 0-1-0"]);
    let mut session = home.open();
    assert_eq!(session.descriptions(), ["Game night, Ann, Bo", "Word list, Di"]);
    assert!(session.scores().standings(9).iter().any(|player| player.nights == tally(1, 0, 0)));
    let Some(Match::Party(party)) = session.resume() else { panic!("no party") };
    assert_eq!((party.party().points(1), party.choices.who.players()[1].is_helped), (2, true));

    let list = session.saved_games().list()[1].id;
    let game = session.resume_saved(list).unwrap();
    session.play_words(game, "-");
    let missed = session.scores().missed_words(None);
    assert_eq!(Vec::from_iter(missed.iter().map(|it| it.entry.word.written())), ["Paris", "Wrist"]);
}

#[test]
fn a_party_comes_back_move_for_move_under_its_players_new_names() {
    let home = Home::new();
    let (mut session, mut other) = (home.open(), home.open());
    other.play(&word("Cy", "ox"), "");
    let options = NightOptions { games: NightGames::Party, ..NightOptions::default() };
    let plan =
        Plan { choices: choices(&["Anm", "easy"], Source::Players), game: Game::Night(options) };
    let Ok(Match::Party(mut party)) = session.begin(&plan) else { panic!() };
    party.set_secret("Straße".parse().unwrap()).unwrap();
    party.set_clue("Cars use it").unwrap();
    party.reseat(&Reseating::Join { name: name("Cyy"), is_helped: true }).unwrap();
    for guess in
        [Guess::Clue, Guess::Letter("ß".parse().unwrap()), Guess::Word("weg".parse().unwrap())]
    {
        party.guess(guess).unwrap();
    }
    assert!(session.save(party.view()).is_none());
    other.people().rename(&name("Anm"), &name("Ann")).unwrap();
    other.people().merge(&name("Cyy"), &name("Cy")).unwrap();

    let Some(Match::Party(resumed)) = home.open().resume() else { panic!() };
    assert_eq!(resumed.party(), party.party());
    assert_eq!(resumed.choices, choices(&["Ann", "easy", "+Cy"], Source::Players));
}
