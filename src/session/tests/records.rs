//! The scoreboard, tonight's score, daily streaks and names.

use super::*;
use crate::play::Outcome;
use crate::words::daily;

fn tonight(session: &mut Session) -> Vec<String> {
    let mark = |leads| if leads { "*" } else { "" };
    let line = |it: TonightScore| format!("{} {}{}", it.name, it.wins, mark(it.leads));
    session.scores().tonight().into_iter().map(line).collect()
}

#[test]
fn a_card_adds_up_results_from_either_seat() {
    let home = Home::new();
    let mut session = home.open();
    session.play(rpslk("Ann", "Bo"), "rs");
    session.play(rpslk("bo", "ANN"), "rp");
    session.play(rpslk("Ann", "Cy"), "kk");
    session.play(rpslk("Ann", "Bo"), "rp");
    session.play(rpslk("Ann", "Cy"), "rl");
    let card = session.scores().card(&name("ann"), Kind::Rpslk).unwrap();
    assert_eq!(card.record, Record { tally: tally(3, 1, 1), streak: 1, best_streak: 2 });
    let rival = |text| Rival::Person(name(text));
    assert_eq!(card.rivals, [(rival("Bo"), tally(2, 1, 0)), (rival("Cy"), tally(1, 0, 1))]);
    assert_eq!(card.chart.iter().map(|bar| bar.1).collect::<Vec<_>>(), [3, 1, 0, 0, 1]);
    let recent = card.recent.iter().map(|game| game.outcome.name());
    assert_eq!(recent.collect::<Vec<_>>(), ["won", "lost", "tied", "won", "won"]);
}

#[test]
fn head_to_head_counts_only_the_game_being_played() {
    let home = Home::new();
    let mut session = home.open();
    session.play(rpslk("Ann", "Bo"), "rs");
    assert_eq!(session.scores().beside_game().head_to_head, Some(tally(1, 0, 0)));
    session.play(options(Activity::Duel, &["Ann", "Bo"]), "");
    assert_eq!(session.scores().beside_game().head_to_head, Some(tally(0, 0, 0)));
}

#[test]
fn a_solved_word_counts_for_its_pack_in_any_language() {
    let home = Home::new();
    let mut session = home.open();
    session.play(
        Options { words: Origin::Pack("spanish".into()), ..options(Activity::Solo, &["Ann"]) },
        "+",
    );
    let solo = Form::new(Options::plain(Activity::Solo), &session.library).asked(&mut session);
    let solved = |pack| wording::form::figure(solo.figure(Field::WORDS, pack).unwrap());
    assert!(solved("pack:spanish").starts_with("1/") && solved("pack:german").starts_with("0/"));
}

#[test]
fn names_stay_text_and_a_removal_leaves_rivals_their_totals() {
    let home = Home::new();
    let mut session = home.open();
    let odd = "'); DROP TABLE games; --";
    session.play(rpslk(odd, "Bo"), "rp");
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
    session.play(word("Cy", "ox"), "+");
    session.play(rpslk("Ann", "Bo"), "rs");
    session.play(rpslk("Player 1", "Player 2"), "rs");
    let last = session.people().last_players();
    assert_eq!((last.first, last.second), (Some(name("Ann")), Some(name("Bo"))));
    assert_eq!(session.people().known()[2..], [name("Cy")]);
}

#[test]
fn tonight_outlasts_midnight_and_a_restart_but_not_a_break() {
    let home = Home::new();
    let mut session = home.open();
    session.clock = || "2026-03-01T23:00Z".parse().unwrap();
    session.play(rpslk("Ann", "Bo"), "rr");
    assert_eq!(tonight(&mut session), ["Ann 0", "Bo 0"]);
    session.play(rpslk("Ann", "Bo"), "rp");
    session.play(word("Di", "ox"), "+");

    let mut session = home.open();
    session.clock = || "2026-03-02T04:59Z".parse().unwrap();
    session.play(rpslk("Ann", "Cy"), "rp");
    session.clock = || "2026-03-02T10:58Z".parse().unwrap();
    assert_eq!(tonight(&mut session), ["Bo 1*", "Cy 1*", "Ann 0"]);
    session.clock = || "2026-03-02T10:59Z".parse().unwrap();
    assert!(tonight(&mut session).is_empty());

    session.play(rpslk("Ann", "easy"), "?");
    assert_eq!(tonight(&mut session), ["Computer 1*", "Ann 0"]);
}

#[test]
fn tonight_counts_a_party_once() {
    let home = Home::new();
    let mut session = home.open();
    session
        .play(Options { words: Origin::AllPacks, ..night(&["Ann", "Bo"], NightGames::Party) }, "+");
    session.make(Move::End).unwrap();
    assert_eq!(tonight(&mut session), ["Ann 1*", "Bo 0"]);
}

#[test]
fn a_daily_streak_ends_at_a_gap_or_a_loss() {
    let home = Home::new();
    let mut session = home.open();
    // The word of the 4th is finished last.
    for clock in [noon::<1>, noon::<3>, noon::<5>, noon::<4>, noon::<8>, noon::<9>] {
        session.play_daily("Ann", clock, "+");
    }
    session.play_daily("Ann", noon::<10>, "-");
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
    let (home, day, language) = (Home::new(), date(2026, 3, 1), "de".parse().unwrap());
    let mut session = home.open();
    session.play_daily("Ann", noon::<1>, "+");
    session.play(Options { language, ..options(Activity::Daily, &["Ann"]) }, "-");
    assert_eq!(session.secret(), daily::entry(language, day).unwrap().word.written());
    assert!(session.game().unwrap().is_practice());
    assert_eq!(session.scores().daily_record(&name("Ann"), day).streak, 1);
    session.play_daily("Ann", noon::<1>, "");
    assert!(session.current().is_over());
}

#[test]
fn the_household_sees_todays_marks_and_the_word_only_tomorrow() {
    let (home, zoe) = (Home::new(), name("Zoë"));
    let mut session = home.open();
    session.play_daily("Ann", noon::<1>, "-");
    session.play_daily("Zoë", noon::<1>, "?+");
    let results = session.scores().beside_game().daily_results;
    let marks = Vec::from_iter(results.iter().map(|it| format!("{} {}", it.name, it.marks)));
    assert!(marks.len() == 2 && marks.contains(&"Zoë ?+".to_owned()), "{marks:?}");

    let shown = |session: &mut Session| {
        let all = session.cards().pop().unwrap().2.recent;
        let card = session.scores().card(&zoe, Kind::Solo).unwrap().recent;
        [all, card].map(|words| words[0].summary.clone())
    };
    assert_eq!(shown(&mut session), [None, None]);
    session.clock = noon::<2>;
    let secret = session.secret();
    assert_eq!(shown(&mut session), [Some(secret.clone()), Some(secret.clone())]);

    // To mask the same word where it came from a pack would be to point at it.
    session.clock = noon::<1>;
    session.play(word("Zoë", &secret), "+");
    assert_eq!(shown(&mut session), [Some(secret.clone()), Some(secret)]);
}

#[test]
fn merging_gives_the_records_of_one_player_who_played_it_all() {
    let [merged, single] = ["Anm", "Ann"].map(|typo| {
        let home = Home::new();
        let mut session = home.open();
        session.play_daily(typo, noon::<1>, "+");
        session.play_daily("Ann", noon::<2>, "+");
        session.play(rpslk("Ann", "Bo"), "rs");
        session.play(rpslk("Bo", typo), "rp");
        session.play(rpslk("Ann", "Cy"), "rs");
        session.play(rpslk(typo, "Cy"), "rp");
        session.play(rpslk(typo, "Bo"), "r");
        session.people().merge(&name(typo), &name("Ann")).unwrap();
        session.play(rpslk("Ann", "Bo"), "kk");
        let daily = session.scores().daily_record(&name("Ann"), date(2026, 3, 2));
        (
            session.cards(),
            daily,
            tonight(&mut session),
            session.descriptions(),
            session.people().known(),
        )
    });
    assert_eq!(merged, single);
}

#[test]
fn merging_forgets_games_between_the_two_and_keeps_a_days_first_word() {
    let (home, day) = (Home::new(), date(2026, 3, 1));
    let mut session = home.open();
    session.play_daily("Anm", noon::<1>, "-");
    session.play_daily("Ann", noon::<1>, "+");
    session.play(rpslk("Ann", "Anm"), "rs");
    session.play(night(&["Ann", "Anm"], NightGames::Rpslk), "rsrs");
    session.play(rpslk("Ann", "Anm"), "r");
    session.people().merge(&name("Anm"), &name("Ann")).unwrap();
    assert_eq!(home.scores(), ["Ann solo 1-1-0"]);
    assert_eq!(session.scores().standings(9)[0].nights, tally(0, 0, 0));
    assert!(session.saved_games().is_empty() && session.scores().tonight().is_empty());
    let record = session.scores().daily_record(&name("Ann"), day);
    assert_eq!(record.days.last(), Some(&(day, Some(Outcome::Lost))));
}
