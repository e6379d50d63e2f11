//! Typing a list in the game, and the table of who needs which word.

use std::fs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::{Tester, play};
use crate::game::Secret;
use crate::session::form::{Activity, Field, Form, Options};
use crate::session::{Library, Session};
use crate::words::Entry;

/// From the menu to the editor.
const NEW_LIST: &str = "2«Type a list…»\n";

impl Tester<'_> {
    /// The lines of one of the player's packs, below its header.
    fn pack(&self, name: &str) -> String {
        let text = fs::read_to_string(self.home.path().join(format!("packs/{name}.txt"))).unwrap();
        text.split_inclusive('\n').skip(3).collect()
    }
}

#[test]
fn a_typed_list_goes_to_a_party_to_practice_and_to_the_class_table_with_no_answer_early() {
    play(|player| {
        player.press("4Ann\nBo«Words»«Type a list…»\nwrist\nwreck\n\nWeek 3\n");
        player.sees("Week 3").does_not_see("wrist").press("\n").sees("enter a letter");
        player.press("⎋2Mia«Words»«Week 3»\n").miss(2);
        player.press("⎋2Ben\n⚑2\n⎋8").does_not_see("wrist").does_not_see("wreck");
        player.press("\t").sees(": Ben, Mia").press("↓").sees(": Mia").press("→→").sees("Mia: wr");
    });
}

#[test]
fn lines_are_typed_and_lists_pasted_in_the_ways_that_people_do() {
    let (bare, clued) = ("cat\t\nice cream\t\nowl\t\n", "cat\tIt purrs\nowl\tIt hoots, at night\n");
    for (text, expected) in [
        ("cat\nice cream\nowl\n", bare),
        ("1. cat\n2. ice cream\n3. owl\n", bare),
        ("- cat\n- ice cream\n- owl\n", bare),
        ("cat, ice cream, owl\n", bare),
        ("cat\tIt purrs\nowl\tIt hoots, at night\n", clued),
        ("cat - It purrs\nowl - It hoots, at night\n", clued),
        ("cat: It purrs\nowl: It hoots, at night\n", clued),
        ("cat = It purrs\nowl = It hoots, at night\n", clued),
        ("don't\nT-shirt\nMr.\nanswer\nword\n", "don't\t\nT-shirt\t\nMr.\t\nanswer\t\nword\t\n"),
    ] {
        play(|player| {
            player.press(NEW_LIST).press(text).press("\ntyped\n");
            assert_eq!(player.pack("typed"), expected, "{text:?}");
            player.press("⎋").press(NEW_LIST).paste(&text.replace('\n', "\r")).press("\n");
            // A paste of one line waits in its cell for Enter.
            player.press(if text.lines().count() > 1 { "pasted\n" } else { "\npasted\n" });
            assert_eq!(player.pack("pasted"), expected, "{text:?}");
        });
    }
}

#[test]
fn a_lone_word_is_kept_as_typed_and_the_players_own_words_are_in_sight() {
    play(|player| {
        player.press("2").sees("Type a list…").press("←←\n-ing\n'tis\n#tag\n\nEndings\n");
        assert_eq!(player.pack("Endings"), "-ing\t\n'tis\t\n\"#tag\"\t\n");
        player.press("⎋5").sees("Endings").sees("▸ All packs");
    });
}

#[test]
fn what_a_paste_leaves_out_is_said() {
    play(|player| {
        player.press(NEW_LIST).paste("Week 3:\ncat\nowl\n").sees("2 words").sees("line 1");
        let long = String::from_iter("abcdefghi\n".chars().cycle().take(4096));
        player.paste(&long).sees("3 words").sees("Paste the rest");
    });
}

#[test]
fn a_list_is_edited_later_and_replaces_another_only_when_asked() {
    play(|player| {
        player.press(NEW_LIST).press("cat\nowl\nbee\n\nPets\n\n⎋2«Edit the list…»").sees("owl");
        player.press("fox\n↑↑↑⌫⌫⌫↑\tIt purrs\n↓↓\n\n").sees("Start");
        assert_eq!(player.pack("Pets"), "cat\tIt purrs\nbee\t\nfox\t\n");
        player.press("\n").sees("Word 1 of 3").press("⎋");

        player.press(NEW_LIST).press("ox\n\npets\n").sees("already have a list").press("\n");
        assert!(player.pack("Pets").starts_with("cat"));
        player.press("\n2\n").sees("Word 1 of 1");
        assert_eq!(player.pack("Pets"), "ox\t\n");
    });
}

#[test]
fn a_stray_esc_a_bad_word_or_a_bad_name_loses_nothing() {
    play(|player| {
        player.press(NEW_LIST).press("cat\now⎋⎋⎋\nl\ncat\n").sees("number 1.");
        player.press("⌫⌫⌫42\n").sees("42").sees("2 words").press("⌫⌫\n\n").sees("1 to 32");
        player.press("Animals\n").sees("Another pack").press("⎋⎋⎋\nPets\n");
        assert_eq!(player.pack("Pets"), "cat\t\nowl\t\n");
        player.press("«Edit the list…»⎋").sees("Start").press("\nox⎋2").sees("Start");
        assert_eq!(player.pack("Pets"), "cat\t\nowl\t\n");
    });
}

#[test]
fn the_class_table_reads_well_with_thirty_pupils() {
    let names = "Aisha Ben Carla Dev Elif Finn Grace Hugo Isla Jack Kofi Lena Mia Noah Olga Priya \
                 Quinn Rosa Sam Tariq Uma Victor Wen Xavier Yara Zoe Amir Bella Christopher Dora";
    play(|player| {
        player.press(NEW_LIST).press("necessary, wrist, because, rhythm, friend\n\nWeek 3\n");
        for (number, name) in names.split(' ').enumerate() {
            player.press(name).press("\n").miss(1 + number % 4);
            player.press("⎋2");
        }
        let sizes = [(40, 12), (80, 24), (120, 30), (200, 60)];
        player.press("⎋8\t");
        let by_word = sizes.map(|size| player.text(size));
        let by_pupil = player.press("←←").text((40, 12));
        insta::assert_snapshot!("class_table", by_word.concat() + &by_pupil);
    });
}

fn awkward_entries() -> impl Strategy<Value = Vec<(String, String)>> {
    let word = "Week [1-9]|word|Clue|Spanish|What is it called\\?|[-#\"'*1.:,;( ]{0,3}[a-cAé日я]{1,4}( [a-c2\"]{1,3}){0,4}[-:,;.!\")]?";
    let clue = "|clue|noun|a,b,c|[-#\"'<>&a-cA1:,;| ]{0,12}";
    proptest::collection::vec((word, clue), 1..9)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_word_comes_back_from_the_file_exactly_and_with_no_doubt(typed in awkward_entries()) {
        let spaced = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        let mut entries = Vec::<Entry>::new();
        for (word, clue) in &typed {
            let (word, clue) = (Secret::new(&spaced(word)).unwrap(), spaced(clue));
            if entries.iter().all(|other| other.word != word) {
                entries.push(Entry { word, clue: (!clue.is_empty()).then(|| clue.into()) });
            }
        }
        let home = TempDir::new().unwrap();
        let library = Library::new(Some(home.path()));
        library.save("week", &entries, false).unwrap();
        let mut form = Form::new(Options::plain(Activity::Solo), &library);
        form.answer(Field::WORDS, "pack:week");
        form.read_list(&mut Session::piped(None, None)).unwrap();

        let reading = &form.list().unwrap().reading;
        let shown = |all: &[Entry]| Vec::from_iter(all.iter().map(|it| (it.word.written(), it.clue.clone())));
        prop_assert_eq!(shown(&reading.entries), shown(&entries));
        prop_assert!(reading.is_sure() && form.has_typed_list(), "{:?}", reading.doubts);
    }
}
