use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;
use crate::bot::rpslk;
use crate::game::score::Points;
use crate::game::{Gesture, Gestures, Guess, Hangman, Language, Pick, Rules, Throw};
use crate::session::{Interface, Tally};

/// The arguments of a message, with those of the messages that it takes in.
fn arguments<'a>(
    pattern: &Pattern<&'a str>,
    all: &BTreeMap<&str, Pattern<&'a str>>,
) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        match inline {
            InlineExpression::VariableReference { id } => found.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => {
                found.extend(arguments(&all[id.name], all))
            }
            _ => {}
        }
        if let Expression::Select { variants, .. } = expression {
            found.extend(variants.iter().flat_map(|variant| arguments(&variant.value, all)));
        }
    }
    found
}

#[test]
fn every_language_has_the_same_ids_and_arguments() {
    let outline = |language| {
        let entries = fluent_syntax::parser::parse(catalogue::source(language)).unwrap().body;
        let mut all = BTreeMap::new();
        for entry in entries {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                assert!(all.insert(id, message.value.unwrap()).is_none(), "{id} is there twice");
            }
        }
        BTreeSet::from_iter(all.iter().map(|(&id, pattern)| (id, arguments(pattern, &all))))
    };
    for language in [Interface::De, Interface::Es, Interface::Fr] {
        let (english, own) = (outline(Interface::En), outline(language));
        let unlike: Vec<_> = english.symmetric_difference(&own).collect();
        assert!(unlike.is_empty(), "{language:?}: {unlike:?}");
    }
}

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
fn the_english_daily_summary_is_as_scripts_know_it() {
    let day = jiff::civil::date(2026, 3, 1);
    let cases = [
        (Guess::GiveUp, None, "Stumped, 0/10 misses, practice"),
        (Guess::Word("fox".parse().unwrap()), Some(3), "Solved, 0/10 misses, streak 3"),
    ];
    for (guess, streak, result) in cases {
        let mut word = Hangman::new("fox".parse().unwrap(), None, Rules::solo(10, false));
        word.guess(guess).unwrap();
        assert_eq!(daily_summary(day, &word, streak), ["Gallows Arcade daily 2026-03-01", result]);
    }
}

#[test]
fn every_pack_has_a_note_in_each_language() {
    use crate::words::Pack;
    for language in [Interface::De, Interface::Es, Interface::Fr] {
        speak(language);
        // The categories of other languages describe themselves in their own.
        let in_english = |pack: &Pack| pack.is_whole_language() || !pack.language().is_foreign();
        for pack in Pack::every().filter(in_english) {
            assert_ne!(pack_note(pack), pack.description(), "{language:?}");
        }
    }
}

#[test]
fn an_unnamed_player_is_asked_about_in_the_spoken_language() {
    speak(Interface::De);
    let name = crate::game::Name::of_seat(crate::game::Seat::One);
    assert_ne!(called(&name), name.as_str());
    assert!(removal_warning(&name).contains(&called(&name)));
}
