use super::*;
use crate::bot::rpslk;
use crate::game::score::Points;
use crate::game::{Gesture, Gestures, Guess, Hangman, Language, Pick, Rules, Throw};
use crate::session::Tally;

#[test]
fn the_english_rules_of_rpslk_are_those_of_the_game() {
    for (winner, verb, loser) in Gesture::RULES {
        let throw = Throw(Pick::Gesture(loser), Pick::Gesture(winner));
        assert_eq!(rule(throw), Some(format!("{winner} {verb} {loser}.")));
        assert_eq!(gesture(winner), winner.name());
        let lines = who_beats_what(Gestures::Five);
        assert!(lines.lines().nth(winner.index()).unwrap().contains(&format!("{verb} {loser}")));
    }
}

#[test]
fn every_known_language_has_a_name() {
    for known in Language::with_keys() {
        assert_ne!(language(known), known.code());
    }
    assert_eq!(language("xx".parse().unwrap()), "xx");
}

#[test]
fn numbers_choose_their_plurals_and_have_no_separators() {
    assert_eq!(tally(Tally { wins: 1, losses: 0, ties: 12345 }), "1 win, 0 losses, 12345 ties");
    assert_eq!([0, 1, 2].map(fitting), ["no known word fits", "1 word fits", "2 words fit"]);
    let won = Points { difficulty: 20, streak: 5, ..Points::default() };
    assert_eq!(points_won(won), "25 points: word 20, streak 5");
}

#[test]
fn a_habit_is_told_with_its_evidence() {
    let throws = [Throw(Pick::Gesture(Gesture::Spock), Pick::Gesture(Gesture::Paper)); 9];
    let found = rpslk::habit(&throws, Gestures::Five).unwrap();
    assert_eq!(habit(&found), "You chose Spock in 9 of your 9 throws.");
}

#[test]
fn the_english_daily_summary_is_the_same_in_both_front_ends() {
    let day = jiff::civil::date(2026, 3, 1);
    for (guess, streak) in [(Guess::GiveUp, None), (Guess::Word("fox".parse().unwrap()), Some(3))] {
        let mut word = Hangman::new("fox".parse().unwrap(), None, Rules::solo(10, false));
        word.guess(guess).unwrap();
        let [title, _, result] = crate::words::daily::summary(day, &word, streak);
        assert_eq!(daily_summary(day, &word, streak), [title, result]);
    }
}
