//! The party, joining and leaving, and the secrets that it shares with the duel.

use crate::harness::{CTRL_G, Home, Window, assert_has, pipe};

const CTRL_N: &str = "\x0e";
const CTRL_P: &str = "\x10";
const CTRL_Y: &str = "\x19";

trait Party {
    fn set(&mut self, setter: &str, word: &str) -> &mut Self;
    /// Each turn is a name and a letter, as in `Bo:e Cy:x`.
    fn turns(&mut self, turns: &str) -> &mut Self;
    fn give_up_word(&mut self) -> &mut Self;
}

impl Party for Window {
    fn set(&mut self, setter: &str, word: &str) -> &mut Self {
        self.see(&format!("{setter}, enter your secret word")).press(word).press("\r");
        self.see("take the keyboard").press("\r")
    }

    fn turns(&mut self, turns: &str) -> &mut Self {
        for (name, letter) in turns.split(' ').filter_map(|turn| turn.split_once(':')) {
            self.see(&format!("{name}, enter a letter")).press(letter);
        }
        self
    }

    fn give_up_word(&mut self) -> &mut Self {
        self.see("enter a letter").press(CTRL_G).click("Give up this word")
    }
}

/// The night is over for good, and is on the winner's card once.
fn assert_won_once(home: &Home, winner: &str) {
    assert_eq!(home.open("resume").exit_status(), 1);
    home.open("").click("Scoreboard").click(winner).press("\r").see("1 night won");
}

#[test]
fn three_play_their_own_words_with_extra_help_and_a_kill() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo,Cy --games party --rounds 1 --helped Cy");
    window.set("Ann", "banana").turns("Bo:x Cy:z").see("Have another go");
    window.kill();
    let mut window = home.open("resume");
    window.see("Have another go").turns("Cy:a Bo:b Cy:n").see("Cy finishes the word!").press("\r");

    window.see("Bo, enter your secret word").press("elefant\r").see("Ctrl-Y").press(CTRL_Y);
    window.see("take the keyboard").press("\r").give_up_word().see("Misspelt?");
    window.kill();
    let mut window = home.open("resume");
    window.see("Misspelt?").press("!").click("It is misspelt");
    window.set("Bo", "ox").turns("Cy:o Ann:x").see("Ann finishes the word!").press("\r");

    window.see("Cy, enter your secret word").press(CTRL_N).see("to see three words").press("\r");
    window.see("Clue: ").press("2").see("The secret and its clue are set.").press("\r");
    window.give_up_word().see("Nobody got it!").press("\r").see("Cy wins the night!");
    for points in ["19 points", "6 points", "1 point"] {
        window.see(points);
    }
    window.press("\r").see("It takes about").see("Party").see("Cy");
    assert_won_once(&home, "Cy");
}

#[test]
fn six_play_from_a_list_while_one_leaves_and_one_joins() {
    let home = Home::new();
    let list = home.write("list.txt", "tea\neat\nate\n");
    let mut window = home.open("night --players Al,Bo,Cy,Di,Ed,Flo --games party --words list.txt");
    window.turns("Al:t Bo:e Cy:a").see("Cy finishes the word!").press(CTRL_P).click("Bo leaves");
    window.see("Cy finishes the word!").press(CTRL_P).click("Somebody joins");
    window.see("Who is joining?").press("al\r").see("al is already playing.");
    window.press("\x15Gus\r").see("Cy finishes the word!").press("\r").turns("Cy:t");
    window.see("Di, enter a letter").kill();
    std::fs::remove_file(list).unwrap();

    let mut window = home.open("resume");
    window.see("Word 2 of 6").turns("Di:e Ed:a").see("Ed finishes the word!").press("\r");
    for (turns, last) in
        [("Di:t Ed:e Flo:a", "Flo"), ("Ed:t Flo:e Gus:a", "Gus"), ("Flo:t Gus:e Al:a", "Al")]
    {
        window.turns(turns).see(&format!("{last} finishes the word!")).press("\r");
    }
    window.turns("Gus:z Al:q Cy:t Di:e Ed:a").see("Ed finishes the word!").press("\r");
    window.see("Ed wins the night!").see("10 points");
    assert_won_once(&home, "Ed");
}

#[test]
fn a_party_is_played_aloud_with_a_kill_a_newcomer_and_a_decider() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo --games party --rounds 1 --verbose");
    window.answer("Ann, enter your secret word", "elefant").answer("(y/N)", "n");
    window.answer("secret word", "/close").answer("when they have", "").see("1) elephant");
    window
        .answer("type your own", "1")
        .answer("Bo, enter a letter", "e")
        .see("Bo scores 2 points.");
    window.answer("Bo, enter a letter", "/join Cy").see("between words").asks("a letter").kill();

    let mut window = home.open("resume --verbose");
    window.see("Points: Ann 0, Bo 2.").answer("Bo, enter a letter", "/giveup");
    window.answer("Bo, enter your secret word", "/join-helped Cy").see("Ann 10, Bo 2, Cy 2.");
    window.answer("Bo, enter your secret word", "ox").answer("Cy, enter a letter", "z");
    window.see("Cy has another go.").answer("Cy, enter a letter", "/word ox");
    window.answer("Cy, enter your secret word", "four").answer("Ann, enter a letter", "z");
    window.answer("Bo, enter a letter", "/word four").see("Ann and Bo are level on points.");
    window.answer("K for Spock", "/giveup").see("Bo wins the night!");
    assert!(!window.output().contains("elefant"));
    assert_won_once(&home, "Bo");
}

#[test]
fn players_come_and_go_between_matches_in_both_front_ends() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo,Cy --games rpslk");
    window.see("Ann, pick").press(CTRL_G).click("Bo gives up").see("Ann wins the match!");
    window.press("\r").see("Next: Cy v Ann").press(CTRL_P).click("Somebody joins");
    window.see("Who is joining?").press("Di\r").see("Next: Cy v Di").kill();

    let mut window = home.open("resume --plain");
    window.see("Match 2 of 6").answer("Spoc(K)", "/leave cy").see("Next: Di v Ann").kill();
    let mut window = home.open("resume --plain");
    window.answer("Spoc(K)", "/giveup").see("Next: Bo v Di").answer("Spoc(K)", "/giveup");
    window.see("Ann wins the night!");
    assert_eq!(home.scores(), ["Ann rpslk 2-0-0", "Bo rpslk 0-2-0", "Di rpslk 1-1-0"]);
}

#[test]
fn a_party_that_is_ended_early_goes_to_its_leader() {
    let out =
        pipe("night --players Ann,Bo --vs hard --games party,duel", "voodoo\no\n/end\n").success();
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
