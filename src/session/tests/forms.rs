//! What forms remember.

use super::*;
use crate::session::form::{Activity, Choice, Dialogue, Field, Form, Options, Origin};

fn form(session: &mut Session, activity: Activity) -> Form {
    let usual = Options::menu(activity, Settings::default());
    Form::new(usual, Dialogue::FullScreen, session).recalled(session)
}

#[test]
fn every_answer_comes_back_whatever_it_is_called() {
    let home = Home::new();
    fs::create_dir(home.0.path().join("packs")).unwrap();
    fs::write(home.0.path().join("packs/Deutsch.txt"), "Haus").unwrap();
    let mut session = home.open();
    for activity in [Activity::Duel, Activity::Solo, Activity::Rpslk, Activity::Night] {
        for asked in form(&mut session, activity).questions() {
            let form::Answer::OneOf { choices, .. } = asked.answer else { continue };
            // Backwards, so as to end on the first, under which the later questions are asked.
            for (place, choice) in choices.into_iter().enumerate().rev() {
                if matches!(choice, Choice::Words(Origin::Word)) {
                    continue;
                }
                let mut changed = form(&mut session, activity);
                changed.options.choose(choice);
                changed.remember(&mut session);
                let back = form(&mut session, activity).question(asked.field).unwrap().answer;
                let is_back = matches!(back, form::Answer::OneOf { chosen, .. } if chosen == place);
                assert!(is_back, "{activity:?} {:?} {place}", asked.field);
            }
        }
    }
}

#[test]
fn the_labels_that_release_1_1_kept_carry_over_until_they_are_changed() {
    let home = Home::new();
    home.open().preferences().settings();
    home.sql(
        "INSERT INTO settings VALUES ('solo.Words', 'Body & Feelings'), ('solo.Tries', '7'),
         ('solo.Difficulty', 'Hard'), ('solo.Shifty', 'Dodges you'), ('solo.Repeats', 'Is free'),
         ('solo.Gentle', 'Yes'), ('solo.Language', 'Spanish'), ('solo.WholeList', 'No'),
         ('rpslk.Opponent', 'Computer (easy)'), ('rpslk.Length', 'Fixed throws'),
         ('rpslk.Count', '9'), ('rpslk.Gestures', 'The classic three'), ('duel.Coin', 'Player 2'),
         ('night.Games', 'RPSLK'), ('run.Words', 'Deutsch')",
    );
    let mut session = home.open();
    let mut answers = |activity| {
        let questions = form(&mut session, activity).questions();
        let answers = questions.iter().map(|asked| wording::form::answer(asked, activity));
        answers.collect::<Vec<_>>().join(", ")
    };
    for (activity, expected) in [
        (Activity::Solo, "Body & Feelings, No, Hard, 7, Yes, Is free, Yes, Spanish, I stop"),
        (Activity::Rpslk, "Computer (easy), Player 1, Fixed throws, 9, The classic three"),
        (Activity::Duel, "Our own, No, No, Player 2"),
        (Activity::Night, "RPSLK"),
        (Activity::Run, "Deutsch"),
    ] {
        assert!(answers(activity).contains(expected), "{}", answers(activity));
    }
    let mut solo = form(&mut session, Activity::Solo);
    solo.options.choose(Choice::Words(Origin::AllPacks));
    solo.remember(&mut session);
    let options = form(&mut session, Activity::Solo).options;
    assert!(matches!(options.words, Origin::AllPacks) && options.tries == "7");
}

#[test]
fn extra_help_goes_with_the_player_to_any_game_seat_and_name() {
    let home = Home::new();
    let mut session = home.open();
    let mut duel = form(&mut session, Activity::Duel);
    duel.options.set_text(Field::Name(1), "Mai".to_owned());
    duel.options.choose(Choice::Helped(1, true));
    duel.remember(&mut session);
    session.people().rename(&name("Mai"), &name("Mia")).unwrap();
    let is_helped = |player: &str| {
        let mut solo = form(&mut home.open(), Activity::Solo);
        solo.options.set_text(Field::Name(0), player.to_owned());
        solo.options.plan().unwrap().choices.who.first().is_helped
    };
    assert_eq!(["mia", "Ann"].map(is_helped), [true, false]);
}
