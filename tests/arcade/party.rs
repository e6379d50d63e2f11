//! The party in text: its words, children, awards, and joining and leaving.

use crate::harness::{Home, assert_has, pipe};

const PARTY: &str = "night --players Ann,Bo,Cy --games party --rounds 1";

#[test]
fn it_ends_with_each_word_and_everyones_award_in_both_voices() {
    let typed = "banana\nx\nz\na\nb\nn\nox\no\nx\nzzqxv\ny\nq\n/giveup\n/giveup\n";
    for voice in ["", "--verbose"] {
        let out = pipe(&format!("{PARTY} --helped Cy {voice}"), typed).success();
        assert_has(&out, "Cy has extra help.");
        assert_has(&out, "Cy has another go.");
        let ending = "\
The words:
banana: set by Ann and finished by Cy.
ox: set by Bo and finished by Ann.
zzqxv: set by Cy and finished by nobody.
The awards:
Ann: Top finisher. Finished 1 word.
Bo: Letter finder. Filled 1 blank.
Cy: Best guess. Filled 3 blanks in one go.
";
        assert_has(&out, ending);
        assert_has(&out, "Ann wins the party!");
        assert!(out.ends_with("Ann wins the night!\n"), "{out}");
    }
}

#[test]
fn whoever_gives_up_only_drops_out() {
    let out = pipe(PARTY, "ox\n/giveup\nz\no\nx\n").out;
    let rest = out.split_once("Bo gives up, and the others guess on.").unwrap().1;
    let (word, _) = rest.split_once("Cy finishes the word!").unwrap();
    assert_eq!(word.matches("Cy, enter a letter").count(), 3);
}

#[test]
fn guessers_are_told_of_an_unknown_word_except_in_the_transcripts_duel() {
    const UNKNOWN: &str = "The dictionary does not know this word.";
    let duel = "duel --players Ann,Bo --coin heads";
    assert_has(&pipe(PARTY, "zzqxv\ny\n").out, UNKNOWN);
    assert_has(&pipe(&format!("{duel} --verbose"), "zzqxv\ny\n").out, UNKNOWN);
    assert!(!pipe(PARTY, "zebra\n").out.contains(UNKNOWN));
    assert!(!pipe(duel, "zzqxv\n").out.contains("dictionary"));
}

#[test]
fn a_child_is_asked_about_with_each_name_and_remembered_only_by_forms() {
    let home = Home::new();
    let mut window = home.open("--verbose");
    window.answer("number", "4").answer("]", "Ann").answer("Is Ann a child? (y/N)", "");
    window.answer("]", "Mia").answer("Is Mia a child? (y/N)", "y").answer("nothing)", "");
    window.answer("Games [1]", "").answer("Words [1]", "").answer("More options? (y/N)", "");
    window.see("Mia has extra help.").answer("secret word", "ox").asks("a letter").kill();

    let mut window = home.open("--plain");
    window.answer("number", "4").answer("[Ann]", "").answer("Is Ann a child? (y/N)", "");
    window.answer("[Mia]", "").asks("Is Mia a child? (Y/n)");
    let mut window = home.open("--plain");
    window.answer("number", "1").answer("name", "Mia").answer("name", "Ann").answer("word", "ox");
    window.answer("letter", "z").answer("letter", "z").see("Incorrect guesses: 2");
    window.answer("letter", "/giveup").answer("word", "ox").answer("letter", "z");
    window.answer("letter", "z").asks("letter");
    assert_eq!(window.output().matches("Incorrect guesses: 2").count(), 3);
    home.open("solo --plain --player Mia").see("Remaining tries: 10");
}

#[test]
fn it_is_played_aloud_with_a_kill_and_a_newcomer() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo --games party --rounds 1 --verbose");
    window.answer("Ann, enter your secret word", "elefant").answer("another word)", "n");
    window.answer("secret word", "/close").answer("when they have", "").see("1) elephant");
    window.answer("your own", "1").answer("Bo, enter a letter", "e").see("Bo scores 2 points.");
    window.answer("Bo, enter a letter", "/join Cy").see("between words").asks("a letter").kill();
    assert!(!window.output().contains("elefant"));

    let mut window = home.open("resume --verbose");
    window.see("Points: Ann 0, Bo 2.").answer("Bo, enter a letter", "/giveup");
    window.answer("Bo, enter your secret word", "/join-helped Cy").see("Ann 0, Bo 2, Cy 0.");
    window.answer("Bo, enter your secret word", "ox").answer("Cy, enter a letter", "z");
    window.see("Cy has another go.").answer("Cy, enter a letter", "/word ox");
    window.answer("Cy, enter your secret word", "four").answer("Ann, enter a letter", "z");
    window.answer("Bo, enter a letter", "/word four").see("Bo wins the night!").exit_status();
    assert_eq!(home.open("resume --plain").exit_status(), 1);
    assert_has(&home.pipe("stats", "").success(), "Bo, Game night: 1 win, 0 losses, 0 ties");
}

#[test]
fn a_tie_on_points_goes_to_a_decider() {
    let party = "night --players Ann,Bo --games party --rounds 1";
    let out = pipe(party, "ox\no\nx\nox\no\nx\n/giveup\n").success();
    for said in ["Ann and Bo are level on points.", "Decider, RPSLK", "Bo wins the night!"] {
        assert_has(&out, said);
    }
}

#[test]
fn a_party_that_is_ended_early_goes_to_its_leader() {
    let night = "night --players Ann,Bo --vs hard --games party,duel";
    let out = pipe(night, "voodoo\no\n/end\n").success();
    assert_has(&out, "Computer guesses");
    assert_has(&out, "Bo wins the night!");
    let out = pipe("night --players Ann,Bo --games party", "/end\n").success();
    assert_has(&out, "The night ended before any match did.");
}

#[test]
fn wrong_rounds_get_one_clear_sentence() {
    for (options, cause) in [("--rounds 2", "needs --games party"), ("--rounds 0", "from 1 to 9")] {
        let run = pipe(&format!("night --players Ann,Bo {options}"), "");
        assert_eq!(run.status, 2);
        assert_has(&run.err, cause);
    }
}
