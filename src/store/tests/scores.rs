//! Every figure follows from the results.

use super::*;
use crate::game::Level;

/// A night that is one party, ended with these points.
fn party(names: &[&str], points: &[u32]) -> Game {
    let end = Move::CarryOver { points: points.to_vec(), ends_party: true };
    game(night(NightGames::Party), Source::Players, names).after([end])
}

fn daily(player: &str, day: i8, guesses: &str) -> Game {
    let game = game(SOLO, Source::Daily(date(2026, 3, day)), &[player]);
    game.after([Move::Word(entry("ox"))]).after(keys(guesses))
}

fn store_of(games: impl IntoIterator<Item = Game>) -> (Store, Home) {
    let home = Home::new();
    let store = home.open();
    games.into_iter().for_each(|game| drop(game.saved(&store)));
    (store, home)
}

#[test]
fn a_card_has_the_streaks_the_rivals_and_the_latest_results() {
    let matches = [("Ann", "Bo"), ("Ann", "easy"), ("Bo", "Ann"), ("hard", "Ann"), ("Ann", "Bo")];
    let (store, _home) = store_of(matches.map(|(winner, loser)| win(winner, loser)));
    let tally = |wins, losses| Tally { wins, losses, ties: 0 };
    let card = store.card(&name("ann"), Kind::Rpslk, TODAY).unwrap().unwrap();
    assert_eq!(card.record, Record { tally: tally(3, 2), streak: 1, best_streak: 2 });
    let [easy, hard] = [Level::Easy, Level::Hard].map(Rival::Computer);
    assert_eq!(
        card.rivals,
        [(Rival::Person(name("Bo")), tally(2, 1)), (easy, tally(1, 0)), (hard, tally(0, 1))]
    );
    for (rival, tally) in &card.rivals {
        assert_eq!(store.head_to_head(&name("Ann"), rival, Kind::Rpslk).unwrap(), *tally);
        assert_eq!(store.head_to_head(&name("Ann"), rival, Kind::Duel).unwrap(), Tally::default());
    }
    let stranger = Rival::Person(name("Zed"));
    assert_eq!(store.head_to_head(&name("Ann"), &stranger, Kind::Rpslk).unwrap(), Tally::default());
    let outcomes = Vec::from_iter(card.recent.iter().map(|recent| recent.outcome.name()));
    assert_eq!(outcomes, ["won", "lost", "lost", "won", "won"]);
    assert_eq!(store.card(&name("Ann"), Kind::Duel, TODAY).unwrap(), None);
}

#[test]
fn solo_words_fill_the_chart_and_todays_word_is_not_named() {
    let hen = word("Ann", "Hen").after(keys("zhen"));
    let (store, _home) =
        store_of([hen, daily("Ann", 7, "!"), daily("Ann", 8, "zox"), daily("Bo", 8, "o!")]);
    let card = store.card(&name("Ann"), Kind::Solo, TODAY).unwrap().unwrap();
    assert_eq!(card.chart[..2], [("0".into(), 0), ("1".into(), 2)]);
    let summaries = Vec::from_iter(card.recent.iter().map(|recent| recent.summary.as_deref()));
    assert_eq!(summaries, [None, Some("ox"), Some("hen")]);
    assert_eq!(store.solved_words(&name("Ann")).unwrap(), ["hen".into(), "ox".into()].into());
    let result = |player, outcome, marks: &str| DailyResult {
        name: name(player),
        outcome,
        marks: marks.into(),
    };
    assert_eq!(
        store.daily_results(TODAY).unwrap(),
        [result("Ann", Outcome::Won, "x++"), result("Bo", Outcome::Lost, "+")]
    );
}

#[test]
fn a_daily_streak_lasts_until_a_word_or_a_day_is_missed() {
    let days = [(2, "ox"), (1, "ox"), (3, "ox"), (5, "ox"), (6, "!"), (7, "ox"), (8, "ox")];
    let (store, _home) = store_of(days.map(|(day, guesses)| daily("Ann", day, guesses)));
    for (day, expected) in [
        (3, (3, 3, None)),
        (4, (3, 3, None)),
        (5, (1, 3, Some(3))),
        (6, (0, 3, Some(1))),
        (9, (2, 3, None)),
        (10, (0, 3, Some(2))),
    ] {
        let record = store.daily_record(&name("Ann"), date(2026, 3, day)).unwrap();
        assert_eq!((record.streak, record.best_streak, record.lost_streak), expected, "{day}");
    }
    let days = store.daily_record(&name("Ann"), date(2026, 3, 6)).unwrap().days;
    let last_three = Vec::from_iter(days[39..].iter().map(|day| day.1));
    assert_eq!(last_three, [None, Some(Outcome::Won), Some(Outcome::Lost)]);
    assert_eq!(store.daily_record(&name("Bo"), TODAY).unwrap(), DailyRecord::empty(TODAY));
}

#[test]
fn tonight_counts_matches_and_parties_back_to_a_long_break() {
    let (store, _home) = store_of([
        win("Zed", "Ann").at(at(-12)),
        // A solo word does not keep a sitting going.
        word("Ann", "ox").after(keys("ox")).at(at(-8)),
        win("Bo", "Ann").at(at(-5)),
        win("hard", "Bo"),
        party(&["Ann", "Cy", "easy"], &[1, 2, 3]),
        party(&["Ann", "Cy", "easy"], &[1, 5, 3]),
    ]);
    assert_eq!(tonight(&store, at(5)), "Computer 2, Bo 1, Cy 1, Ann 0");
    assert_eq!(
        Vec::from_iter(store.tonight(at(5)).unwrap().iter().map(|it| it.leads)),
        [true, false, false, false]
    );
    assert_eq!([at(6), at(-6)].map(|now| tonight(&store, now)), ["", ""]);
}

#[test]
fn high_scores_and_missed_words_come_from_runs() {
    let run = |player, guesses| {
        let mode = Mode::Solo { goal: Goal::HighScore, tries: 10, difficulty: None, shifty: false };
        let game = game(mode, Source::File("list.txt".into()), &[player])
            .after([Move::Word(entry("hen"))]);
        let game = game.after(keys("!")).after([Move::Next, Move::Word(entry("ox"))]);
        game.after(keys(guesses)).after([Move::End])
    };
    let (current, learnt) = (run("Bo", "zox"), word("Bo", "hen").after(keys("hen")));
    let id = current.id;
    let (store, _home) =
        store_of([run("Ann", "zox").at(at(-1)), run("Ann", "ox"), current, learnt]);
    let scores = store.high_scores(id).unwrap();
    let scores = Vec::from_iter(
        scores.iter().map(|it| (it.name.as_str(), it.points, it.words, it.is_current)),
    );
    assert_eq!(scores, [("Ann", 70, 1, false), ("Ann", 65, 1, false), ("Bo", 65, 1, true)]);
    assert_eq!(
        store.missed_words(None).unwrap(),
        [MissedWord { player: name("Ann"), entry: entry("hen"), times: 2 }]
    );
}

#[test]
fn the_latest_players_are_remembered_unless_they_gave_no_name() {
    let (store, _home) = store_of([win("Bo", "Ann"), word("Cy", "ox"), win("Player 1", "Di")]);
    let [first, second, solo] = ["Bo", "Di", "Cy"].map(|text| Some(name(text)));
    assert_eq!(store.last_players().unwrap(), LastPlayers { first, second, solo });
    assert_eq!(store.known_players().unwrap(), ["Di", "Cy", "Ann", "Bo"].map(name));
    let rename = |new| store.rename(&name("Bo"), &name(new));
    assert!(matches!(rename("ANN"), Err(StoreError::NameTaken(owner)) if owner == name("Ann")));
    assert!(matches!(rename("computer"), Err(StoreError::NameReserved)));
}

#[test]
fn removing_a_player_leaves_their_rivals_totals() {
    let open = game(ONE_THROW, Source::Players, &["Ann", "Bo"])
        .after([Move::Pick(Seat::One, crate::game::Pick::Unknown)]);
    let (store, _home) = store_of([win("Ann", "Bo"), open]);
    store.remove(&name("Bo")).unwrap();
    // A newcomer may get the same id.
    word("Cy", "ox").saved(&store);
    assert_eq!(
        (totals(&store), listed(&store)),
        (vec!["Ann rpslk 1-0-0".into()], vec!["Cy".into()])
    );
    assert_eq!(store.card(&name("Ann"), Kind::Rpslk, TODAY).unwrap().unwrap().rivals, []);
    assert_eq!(tonight(&store, at(0)), "Ann 1");
}

#[test]
fn a_merge_forgets_what_only_the_two_played_and_otherwise_keeps_the_better_result() {
    let open = |names| game(night(NightGames::Party), Source::Players, names);
    let (store, _home) = store_of([
        win("Ann", "Bo"),
        party(&["Ann", "Bo"], &[2, 1]),
        open(&["Ann", "Bo", "Cy"]),
        open(&["Bo", "Cy"]),
        party(&["Ann", "Bo", "Cy"], &[1, 2, 0]),
        party(&["Ann", "Bo", "easy"], &[1, 1, 2]),
        win("Cy", "Bo"),
        daily("Bo", 8, "!"),
        daily("Ann", 8, "ox").at(at(1)),
    ]);
    store.merge(&name("Bo"), &name("Ann")).unwrap();
    let ann = ["Ann night 1-1-0", "Ann party 1-1-0", "Ann rpslk 0-1-0", "Ann solo 1-1-0"];
    let cy = ["Cy night 0-1-0", "Cy party 0-1-0", "Cy rpslk 1-0-0"];
    assert_eq!(totals(&store), [&ann[..], &cy].concat());
    assert_eq!(listed(&store), ["Ann Cy"]);
    assert_eq!(
        store.head_to_head(&name("Cy"), &Rival::Person(name("Ann")), Kind::Rpslk).unwrap().wins,
        1
    );

    // Of two daily words on one day, the first stands.
    assert_eq!(store.daily_record(&name("Ann"), TODAY).unwrap().streak, 0);
    let standing = store.game(store.daily_game(&name("Ann"), TODAY).unwrap().unwrap()).unwrap();
    assert_eq!(standing.play.moves().last(), Some(&Move::Guess(Guess::GiveUp)));
}
