//! The scoreboard, tonight's score, daily streaks and names.

use jiff::civil::date;

use super::*;
use crate::matches::{Outcome, Seats};
use crate::words::{Pack, WordList, daily};

#[test]
fn a_card_adds_up_results_from_either_seat() {
    let home = Home::new();
    let mut session = home.open();
    session.play(&rpslk("Ann", "Bo"), "rs");
    session.play(&rpslk("bo", "ANN"), "rp");
    session.play(&rpslk("Ann", "Cy"), "kk");
    session.play(&rpslk("Ann", "Bo"), "rp");
    session.play(&rpslk("Ann", "Cy"), "rl");
    let card = session.scores().card(&name("ann"), Kind::Rpslk).unwrap();
    assert_eq!(card.record, Record { tally: tally(3, 1, 1), streak: 1, best_streak: 2 });
    let rival = |text| Rival::Person(name(text));
    assert_eq!(card.rivals, [(rival("Bo"), tally(2, 1, 0)), (rival("Cy"), tally(1, 0, 1))]);
    assert_eq!(card.chart.iter().map(|bar| bar.1).collect::<Vec<_>>(), [3, 1, 0, 0, 1]);
    let recent = card.recent.iter().map(|game| game.outcome.name());
    assert_eq!(recent.collect::<Vec<_>>(), ["won", "lost", "tied", "won", "won"]);
}

#[test]
fn version_1_gives_every_kind_of_record() {
    let home = Home::with(VERSION_1);
    let mut session = home.open();
    let saved = ["Hangman Duel, Zoë v Bo", "RPSLK, Ann v Bo", "Solo Hangman, Bo"];
    assert_eq!(session.descriptions(), saved);
    let settings = session.preferences().settings();
    assert!(settings.theme == ThemeName::HighContrast && settings.gentle);
    let shifty = session.saved_games().list()[2].id;
    let Some(Match::Solo(shifty)) = session.resume_saved(shifty) else { panic!("not solo") };
    assert!(shifty.options.shifty && shifty.word().shown_clue().unwrap().contains("Insect hunter"));
    let ann = &session.scores().standings(1)[0];
    assert_eq!((ann.tally, ann.of(Kind::Solo)), (tally(2, 1, 0), tally(1, 0, 0)));
    for (rival, expected) in [("Bo", tally(1, 1, 0)), ("easy", tally(1, 0, 0))] {
        let seats = Seats::of(&rpslk("Ann", rival).choices.who).unwrap();
        assert_eq!(session.storage.read(|store| store.head_to_head(&seats)), expected);
    }
    assert_eq!(session.scores().daily_record(&name("Zoë"), date(2026, 12, 26)).streak, 1);
    assert_eq!(session.people().known(), ["Ann", "Bo", "Zoë"].map(name));

    session.play(&word("Ann", "otter"), "+");
    session.play(&word("Ann", "zebra"), "-");
    let solved = session.storage.read(|store| store.solved_counts(&name("Ann")));
    assert_eq!(solved.values().sum::<usize>(), 1, "{solved:?}");
    assert_eq!(
        session.storage.read(|store| store.solved_counts(&name("Zoë"))).values().sum::<usize>(),
        1
    );
}

#[test]
fn a_word_in_another_language_counts_for_its_pack() {
    let home = Home::new();
    let mut session = home.open();
    let spanish = Pack::named("spanish").unwrap();
    let list = WordList::of_packs(&[spanish]);
    let secret = list.entries().map(|entry| entry.word).find(|word| word.text().contains('ñ'));
    session.play(&solo("Ann", Source::Challenge(secret.unwrap())), "+");
    assert_eq!(session.storage.read(|store| store.solved_counts(&name("Ann")))["spanish"], 1);
}

#[test]
fn a_failed_upgrade_changes_nothing() {
    let home = Home::with(VERSION_1);
    home.sql("CREATE TABLE high_scores (in_the_way)");
    assert_eq!(home.open().cards().len(), 6);
    let moves = home.sql("").query_row("SELECT sum(moves) > 0 FROM games", [], |row| row.get(0));
    assert_eq!(moves, Ok(true));
}

#[test]
fn names_stay_text_and_a_removal_leaves_rivals_their_totals() {
    let home = Home::new();
    let mut session = home.open();
    let odd = "'); DROP TABLE games; --";
    session.play(&rpslk(odd, "Bo"), "rp");
    let taken = session.people().rename(&name(odd), &name("BO"));
    assert!(matches!(taken, Err(StoreError::NameTaken(owner)) if owner == name("Bo")));
    let reserved = session.people().rename(&name(odd), &name("computer"));
    assert!(matches!(reserved, Err(StoreError::NameReserved)));
    session.people().remove(&name(odd)).unwrap();
    assert_eq!(home.scores(), ["Bo rpslk 1-0-0"]);
    assert_eq!(tonight(&mut session), ["Bo 1*"]);
}

#[test]
fn default_names_are_neither_known_nor_remembered() {
    let home = Home::new();
    let mut session = home.open();
    session.play(&word("Cy", "ox"), "+");
    session.play(&rpslk("Ann", "Bo"), "rs");
    session.play(&rpslk("Player 1", "Player 2"), "rs");
    let last = session.people().last_players();
    assert_eq!((last.first, last.second), (Some(name("Ann")), Some(name("Bo"))));
    assert_eq!(session.people().known(), ["Ann", "Bo", "Cy"].map(name));
}

fn tonight(session: &mut Session) -> Vec<String> {
    let mark = |leads| if leads { "*" } else { "" };
    let line = |it: TonightScore| format!("{} {}{}", it.name, it.wins, mark(it.leads));
    session.scores().tonight().into_iter().map(line).collect()
}

#[test]
fn tonight_outlasts_midnight_and_a_restart_but_not_a_break() {
    let home = Home::new();
    let mut session = home.open();
    session.clock = || "2026-03-01T23:00Z".parse().unwrap();
    session.play(&rpslk("Ann", "Bo"), "rr");
    assert_eq!(tonight(&mut session), ["Ann 0", "Bo 0"]);
    session.play(&rpslk("Ann", "Bo"), "rp");
    session.play(&word("Di", "ox"), "+");

    let mut session = home.open();
    session.clock = || "2026-03-02T04:59Z".parse().unwrap();
    session.play(&rpslk("Ann", "Cy"), "rp");
    session.clock = || "2026-03-02T10:58Z".parse().unwrap();
    assert_eq!(tonight(&mut session), ["Bo 1*", "Cy 1*", "Ann 0"]);
    session.clock = || "2026-03-02T10:59Z".parse().unwrap();
    assert!(tonight(&mut session).is_empty());

    session.play(&rpslk("Ann", "easy"), "?");
    assert_eq!(tonight(&mut session), ["Computer 1*", "Ann 0"]);
}

#[test]
fn a_daily_streak_ends_at_a_gap_or_a_loss() {
    let home = Home::new();
    let mut session = home.open();
    // The word of the 4th is finished last.
    for (day, keys) in [(1, "+"), (3, "+"), (5, "+"), (4, "+"), (8, "+"), (9, "+"), (10, "-")] {
        session.play_daily("Ann", date(2026, 3, day), keys);
    }
    let mut on = |day| session.scores().daily_record(&name("Ann"), date(2026, 3, day));
    let streaks = [1, 5, 6, 7, 8, 9, 10, 12].map(&mut on);
    assert_eq!(
        streaks.map(|it| (it.streak, it.best_streak, it.lost_streak.unwrap_or(0))),
        [(1, 1, 0), (3, 3, 0), (3, 3, 0), (0, 3, 3), (1, 3, 3), (2, 3, 0), (0, 3, 2), (0, 3, 0)]
    );
    let days = on(11).days;
    let last = [(9, Some(Outcome::Won)), (10, Some(Outcome::Lost)), (11, None)];
    assert_eq!(days[39..], last.map(|(day, outcome)| (date(2026, 3, day), outcome)));
}

#[test]
fn the_daily_word_of_a_second_language_is_practice() {
    let (home, day, german) = (Home::new(), date(2026, 3, 1), "de".parse().unwrap());
    let mut session = home.open();
    session.play_daily("Ann", day, "+");
    let mut plan = solo("Ann", Source::Daily(day));
    plan.choices.words.language = german;
    let Match::Solo(game) = session.play(&plan, "-") else { panic!() };
    assert_eq!(*game.word().secret(), daily::entry(german, day).unwrap().word);
    assert!(session.is_practice());
    assert_eq!(session.scores().daily_record(&name("Ann"), day).streak, 1);
    assert!(session.play_daily("Ann", day, "").view().is_over());
}

#[test]
fn todays_word_is_masked_until_tomorrow() {
    let (home, zoe) = (Home::with(VERSION_1), name("Zoë"));
    let mut session = home.open();
    let shown = |session: &mut Session| {
        let all = session.cards().pop().unwrap().2.recent;
        let card = session.scores().card(&zoe, Kind::Solo).unwrap().recent;
        [all, card].map(|words| words[0].summary.clone())
    };
    fn noon(day: i8) -> Timestamp {
        let zone = jiff::tz::TimeZone::system();
        date(2026, 12, day).at(12, 0, 0, 0).to_zoned_datetime(zone).unwrap().timestamp()
    }
    session.clock = || noon(25);
    assert_eq!(shown(&mut session), [None, None]);
    session.clock = || noon(26);
    let word = daily::entry(Default::default(), date(2026, 12, 25)).unwrap().word.text().to_owned();
    assert_eq!(shown(&mut session), [Some(word.clone()), Some(word.clone())]);

    // To mask the same word where it came from a pack would be to point at it.
    session.clock = || noon(25);
    session.play(&super::word("Zoë", &word), "+");
    assert_eq!(shown(&mut session), [Some(word.clone()), Some(word)]);
}

#[test]
fn merging_gives_the_records_of_one_player_who_played_it_all() {
    let [merged, single] = ["Anm", "Ann"].map(|typo| {
        let home = Home::new();
        let mut session = home.open();
        session.play(&rpslk("Ann", "Bo"), "rs");
        session.play(&rpslk("Bo", typo), "rp");
        session.play(&rpslk("Ann", "Cy"), "rs");
        session.play(&rpslk(typo, "Cy"), "rp");
        session.play_daily(typo, date(2026, 3, 1), "+");
        session.play_daily("Ann", date(2026, 3, 2), "+");
        session.play(&rpslk(typo, "Bo"), "r");
        session.people().merge(&name(typo), &name("Ann")).unwrap();
        session.play(&rpslk("Ann", "Bo"), "kk");

        let mut cards = session.cards();
        let games = cards.iter_mut().flat_map(|(.., card)| &mut card.recent);
        games.for_each(|game| game.finished = Timestamp::UNIX_EPOCH);
        let daily = session.scores().daily_record(&name("Ann"), date(2026, 3, 2));
        (cards, daily, session.scores().tonight(), session.descriptions(), session.people().known())
    });
    assert_eq!(merged, single);
}

#[test]
fn merging_forgets_games_between_the_two_and_keeps_a_days_first_word() {
    let (home, day) = (Home::new(), date(2026, 3, 1));
    let mut session = home.open();
    session.play(&rpslk("Ann", "Anm"), "rs");
    session.play(&rpslk("Ann", "Anm"), "r");
    session.play_daily("Anm", day, "-");
    session.play_daily("Ann", day, "+");
    session.people().merge(&name("Anm"), &name("Ann")).unwrap();
    assert_eq!(home.scores(), ["Ann solo 1-1-0"]);
    assert!(session.saved_games().list().is_empty() && session.scores().tonight().is_empty());
    assert_eq!(
        session.scores().daily_record(&name("Ann"), day).days.pop(),
        Some((day, Some(Outcome::Lost)))
    );
}
