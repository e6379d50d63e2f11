use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;
use crate::bot::rpslk;
use crate::game::{Award, Gesture, Gestures, Guess, Hangman, Language, Pick, Points, Rules, Throw};
use crate::session::form::{Activity, Field, Form, Options};
use crate::session::{Interface, Library, Tally};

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

/// Each message of these files, with its arguments.
fn outline(files: &[&'static str]) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut all = BTreeMap::new();
    for entry in files.iter().flat_map(|&file| fluent_syntax::parser::parse(file).unwrap().body) {
        if let Entry::Message(message) = entry {
            let id = message.id.name;
            assert!(all.insert(id, message.value.unwrap()).is_none(), "{id} is there twice");
        }
    }
    all.iter().map(|(&id, pattern)| (id, arguments(pattern, &all))).collect()
}

fn sources(folder: &Path) -> String {
    let read = |path: PathBuf| match path.extension() {
        _ if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
        None => sources(&path),
        Some(kind) if kind == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

/// The id and the names of the arguments of each `t!` whose id is written out.
fn uses(code: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let mut uses = Vec::new();
    for (at, _) in code.match_indices("t!(") {
        let is_own_word = !code[..at].ends_with(|c: char| c.is_alphanumeric());
        let call = code[at + 3..].trim_start().strip_prefix('"').filter(|_| is_own_word);
        let Some((id, rest)) = call.and_then(|call| call.split_once('"')) else { continue };
        let (mut names, mut depth, mut is_quoted) = (BTreeSet::new(), 0, false);
        for (at, c) in rest.char_indices() {
            match c {
                '"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                '(' | '[' | '{' => depth += 1,
                ')' if depth == 0 => break,
                ')' | ']' | '}' => depth -= 1,
                ',' if depth == 0 => {
                    let mut words = rest[at + 1..].split_whitespace();
                    names.extend(words.next().filter(|_| words.next() == Some("=")));
                }
                _ => {}
            }
        }
        uses.push((id, names));
    }
    uses
}

#[test]
fn every_language_has_the_same_ids_and_arguments() {
    for language in [Interface::De, Interface::Es, Interface::Fr] {
        let own = catalogue::files(language);
        let english = BTreeSet::from_iter(outline(&catalogue::files(Interface::En)[..own.len()]));
        let own = BTreeSet::from_iter(outline(own));
        let unlike: Vec<_> = english.symmetric_difference(&own).collect();
        assert!(unlike.is_empty(), "{language:?}: {unlike:?}");
    }
}

#[test]
fn the_code_and_the_catalogue_have_the_same_ids_and_arguments() {
    let (code, files) = (sources("src".as_ref()), catalogue::files(Interface::En));
    let (messages, uses) = (outline(files), uses(&code));
    for (id, names) in &uses {
        assert_eq!(messages.get(id), Some(names), "{id}");
    }
    // The code puts these ids together, and the tests below ask for them.
    let is_made = |id: &str| {
        ["ask-", "answer-", "award-", "gesture-", "level-", "rule-"]
            .iter()
            .any(|start| id.starts_with(start))
    };
    let is_used = |id: &str| {
        code.contains(&format!("\"{id}\"")) || files.concat().contains(&format!("{{ {id} }}"))
    };
    let unused: Vec<_> = messages.keys().filter(|id| !is_made(id) && !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_row_of_a_form_has_its_sentences_in_every_language() {
    let form = Form::new(Options::plain(Activity::Solo), &Library::new(None));
    for language in [Interface::En, Interface::De, Interface::Es, Interface::Fr] {
        speak(language);
        for &field in Field::ALL {
            let question = form.question(field);
            assert!(!form::label(field, &form).is_empty());
            assert!(field == Field::GROUP || !form::note(&question, &form).is_empty());
            let labels = question.choices.iter().map(|id| form::choice(field, id, &form).0);
            assert_eq!(BTreeSet::from_iter(labels).len(), question.choices.len(), "{field:?}");
        }
    }
}

#[test]
fn every_award_has_a_title_of_its_own() {
    use Award::*;
    let counted = [BestGuess, MostFinished, TrickiestWord, LongestWord, LongestStreak, MostBlanks];
    let awards = counted.into_iter().chain([Blanks, Guesses]).map(|kind| kind(4));
    let said: Vec<_> = awards.map(award).collect();
    assert!(said.iter().all(|(_, note)| note.contains('4')));
    let titles = said.into_iter().chain([award(GoodCompany)]).map(|(title, _)| title);
    assert_eq!(BTreeSet::from_iter(titles).len(), 9);
}

#[test]
fn the_english_rules_of_rpslk_are_those_of_the_game() {
    use Gesture::{Lizard, Paper, Rock, Scissors, Spock};
    for (winner, verb, loser) in [
        (Scissors, "cuts", Paper),
        (Paper, "covers", Rock),
        (Rock, "crushes", Lizard),
        (Lizard, "poisons", Spock),
        (Spock, "smashes", Scissors),
        (Scissors, "decapitates", Lizard),
        (Lizard, "eats", Paper),
        (Paper, "disproves", Spock),
        (Spock, "vaporizes", Rock),
        (Rock, "crushes", Scissors),
    ] {
        let throw = Throw(Pick::Gesture(loser), Pick::Gesture(winner));
        assert_eq!(rule(throw), Some(format!("{winner} {verb} {loser}.")));
        assert_eq!(gesture(winner), winner.to_string());
        let lines = who_beats_what(Gestures::Five);
        assert!(lines.lines().nth(winner.index()).unwrap().contains(&format!("{verb} {loser}")));
    }
}

#[test]
fn every_level_has_a_name() {
    assert_eq!(crate::game::Level::ALL.map(level), ["easy", "medium", "hard"]);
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
        let mut word = Hangman::new("fox".parse().unwrap(), None, Rules::solo(10));
        word.guess(guess).unwrap();
        assert_eq!(daily_summary(day, &word, streak), ["Gallows Arcade daily 2026-03-01", result]);
    }
}

#[test]
fn every_pack_has_a_note_in_each_language() {
    for language in [Interface::De, Interface::Es, Interface::Fr] {
        speak(language);
        for &pack in crate::words::Pack::of_language(Language::default()) {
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
