//! What forms ask, make of their answers, and remember.

use super::*;
use crate::game::{HouseRules, Player};
use crate::session::form::{Objection, Reason};
use crate::words::Entry;

fn form(session: &mut Session, activity: Activity) -> Form {
    Form::new(Options::menu(activity, Settings::default()), &session.library).recalled(session)
}

fn rows(form: &Form) -> String {
    Vec::from_iter(form.questions().iter().map(|question| question.field.id)).join(" ")
}

#[test]
fn every_answer_comes_back_whatever_it_is_called() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("packs")).unwrap();
    fs::write(home.0.path().join("packs/Deutsch.txt"), "Haus").unwrap();
    let mut session = home.open();
    for activity in [Activity::Duel, Activity::Solo, Activity::Rpslk, Activity::Party] {
        for asked in form(&mut session, activity).questions() {
            // It ends on the usual answer, under which the later questions are asked.
            for choice in asked.choices.iter().chain([&asked.answer]) {
                if choice == "word" || asked.choices.is_empty() {
                    continue;
                }
                let mut changed = form(&mut session, activity);
                changed.answer(asked.field, choice);
                changed.remember(&mut session);
                let back = form(&mut session, activity).question(asked.field).answer;
                assert_eq!(&back, choice, "{activity:?} {:?}", asked.field);
            }
        }
    }
}

#[test]
fn a_row_shows_only_when_it_can_change_the_game() {
    let mut session = Home::new().open();
    assert_eq!(rows(&form(&mut session, Activity::Daily)), "player-1");
    let party = "player-1 player-2 player-3 games words computer rounds gentle language";
    assert_eq!(rows(&form(&mut session, Activity::Party)), party);
    let mut solo = form(&mut session, Activity::Solo);
    assert_eq!(
        rows(&solo),
        "player-1 words whole-list difficulty shifty tries gentle clues repeats language"
    );
    solo.answer(Field::WORDS, "pack:first-words");
    assert_eq!(rows(&solo), "player-1 words whole-list difficulty shifty tries gentle");
}

#[test]
fn being_a_child_goes_with_the_player_to_any_game_seat_and_name() {
    let home = Home::new();
    let mut session = home.open();
    let mut duel = form(&mut session, Activity::Duel);
    duel.answer(Field::NAMES[1], "Mai");
    duel.options.set_child(1, true);
    session.begin(&mut duel).unwrap();
    session.people().rename(&name("Mai"), &name("Mia")).unwrap();
    let player = |name: &str| {
        let mut solo = form(&mut home.open(), Activity::Solo);
        solo.answer(Field::NAMES[0], name);
        solo.plan(&Session::piped(None, None)).unwrap().setup.players[0]
    };
    assert_eq!(["mia", "Ann"].map(player), [Player::Child, Player::Adult]);

    // A command in plain mode neither makes her one nor forgets it.
    session.play(word("Mia", "ox"), "");
    assert_eq!((session.current().players()[0], player("Mia")), (Player::Adult, Player::Child));
}

#[test]
fn the_name_computer_means_the_computer() {
    let plan = |options| Form::new(options, &Library::new(None)).plan(&Session::piped(None, None));
    let match_for_two = plan(rpslk("computer", "Bo")).unwrap();
    assert_eq!(match_for_two.names, [name("Bo"), Name::computer()]);
    assert_eq!(match_for_two.setup.players, [Player::Adult, Player::Computer(Level::Medium)]);
    for (options, expected) in [
        (word("Computer", "ox"), Reason::ReservedName),
        (rpslk("Computer", "easy"), Reason::SameName(Name::computer())),
        (night(&["Ann", "Bo", "ann"], NightGames::Both), Reason::SameName(name("ann"))),
        (night(&["Ann"], NightGames::Both), Reason::PlayerCount),
    ] {
        assert!(matches!(plan(options), Err(Objection(_, reason)) if reason == expected));
    }
}

#[test]
fn a_daily_word_counts_only_under_the_usual_rules() {
    let home = Home::new();
    let (mut session, daily) = (home.open(), options(Activity::Daily, &["Ann"]));
    for changed in [
        Options { tries: "999".into(), ..daily.clone() },
        Options {
            house: HouseRules { free_repeats: true, ..HouseRules::default() },
            ..daily.clone()
        },
        Options { gentle: Switch::chosen(true), ..daily.clone() },
    ] {
        session.play(changed, "+");
        session.assert_told("is practice");
    }
    assert!(home.scores().is_empty());
    let settings = Settings { free_repeats: true, ..Settings::default() };
    session.play(
        Options { children: vec![name("Player 1")], ..Options::menu(Activity::Daily, settings) },
        "+",
    );
    assert_eq!(session.current().setup().house, HouseRules::default());
    assert_eq!(home.scores(), ["Player 1 solo 1-0-0"]);
}

#[test]
fn a_typed_list_comes_back_as_typed_and_replaces_another_only_when_asked() {
    let home = Home::new();
    let (library, mut session) = (home.open().library, home.open());
    let entry = |word: &str, clue: Option<&str>| Entry {
        word: word.parse().unwrap(),
        clue: clue.map(Into::into),
    };
    let week =
        [entry("word", None), entry("Wrist", Some("A joint, - or: not")), entry("clue", None)];
    assert_eq!(library.save(" Week 3 ", &week, false).unwrap(), "Week 3");
    assert!(matches!(library.save("week 3", &week[..1], false), Err(NotSaved::NameTaken)));
    assert!(matches!(library.save("Animals", &week, true), Err(NotSaved::NameReserved)));
    assert!(matches!(library.save("../up", &week, true), Err(NotSaved::BadName)));

    let mut solo = form(&mut session, Activity::Solo);
    solo.answer(Field::WORDS, "pack:Week 3");
    solo.read_list(&mut session).unwrap();
    assert!(solo.doubtful_list(&mut session).is_none());
    assert_eq!(solo.listing("week 3").unwrap().typed_entries().unwrap(), week);
    library.save("week 3", &week[..1], true).unwrap();
    assert_eq!(solo.listing("week 3").unwrap().typed_entries().unwrap(), week[..1]);
}
