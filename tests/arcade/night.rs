//! Game night in text, in one window and in two.

use crate::harness::{Home, Window, assert_has, pipe};

trait Night {
    /// Waits for a phrase, which may since have scrolled off the screen.
    fn hear(&mut self, phrase: &str) -> &mut Self;
    fn duel(&mut self, winner: &str) -> &mut Self;
    fn throw(&mut self, picks: &str) -> &mut Self;
}

impl Night for Window {
    fn hear(&mut self, phrase: &str) -> &mut Self {
        self.until(phrase, |window| window.output().contains(phrase))
    }

    fn duel(&mut self, winner: &str) -> &mut Self {
        for _ in 0..2 {
            let asked = self.asks("secret word").output();
            let is_lost = asked.ends_with(&format!("{winner}, enter your secret word: "));
            self.answer("secret word", "ox");
            for letter in if is_lost { "abcdef" } else { "ox" }.chars() {
                self.answer("enter a letter", &letter.to_string());
            }
        }
        self.hear(&format!("{winner} wins the match!"))
    }

    fn throw(&mut self, picks: &str) -> &mut Self {
        self.answer("Spoc(K)", &picks[..1]).answer("Spoc(K)", &picks[1..])
    }
}

/// Renames a player, or merges them into another, from the text menu.
fn rename(home: &Home, old: &str, new: &str) -> Window {
    let mut window = home.open("--plain");
    let list = window.answer("number", "8").answer("do [3]", "2").asks("Player [1]").text();
    let number = list.lines().find_map(|line| line.trim().strip_suffix(&format!(") {old}")));
    window.answer("Player [1]", number.unwrap()).answer("do [1]", "1").answer("New name", new);
    window.answer(&format!("{new}? (y/N)"), "y");
    window
}

#[test]
fn a_whole_night_survives_kills_and_counts_once() {
    let home = Home::new();
    let mut window = home.open("night --plain --players Ann,Bo,Cy");
    window.duel("Ann").hear("Next: Cy v Ann").duel("Ann").hear("Next: Bo v Cy").kill();
    let mut window = home.open("resume --plain");
    window.duel("Bo").hear("Match 4 of 6, RPSLK").throw("rs").hear("Bo takes this throw.").kill();
    let mut window = home.open("resume --plain");
    window.throw("rs").hear("Next: Ann v Cy").throw("rs").throw("rs");
    window.hear("Next: Cy v Bo").throw("rs").throw("rs").see("Ann wins the night!").exit_status();

    assert_eq!(home.open("resume --plain").exit_status(), 1);
    let scores = [
        "Ann duel 2-0-0",
        "Ann rpslk 1-1-0",
        "Bo duel 1-1-0",
        "Bo rpslk 1-1-0",
        "Cy duel 0-2-0",
        "Cy rpslk 1-1-0",
    ];
    assert_eq!(home.scores(), scores);
    home.open("--verbose").see("Ann has 3 wins, Bo has 2 wins and Cy has 1 win");
}

#[test]
fn a_tie_at_the_top_goes_to_a_decider() {
    let home = Home::new();
    let mut window = home.open("night --plain --players Ann,Bo");
    window.duel("Ann").hear("Next: Bo v Ann").throw("rs").throw("rs").hear("Decider, RPSLK");
    window.throw("sr").throw("sr").see("Bo wins the night!");
}

#[test]
fn a_night_that_is_ended_early_keeps_its_table_and_drops_the_match_in_play() {
    let home = Home::new();
    let mut window = home.open("night --plain --players Ann,Bo,Cy --games duel");
    window.duel("Bo").answer("secret word", "/end").see("Bo wins the night!").exit_status();
    assert_eq!(home.scores(), ["Ann duel 0-1-0", "Bo duel 1-0-0"]);
    assert_eq!(home.open("resume --plain").exit_status(), 1);
}

#[test]
fn players_come_and_go_between_matches() {
    let home = Home::new();
    let mut window = home.open("night --plain --players Ann,Bo,Cy --games rpslk");
    window.throw("rs").answer("Spoc(K)", "/join Di").see("between words or matches");
    window.throw("rs").see("Next: Cy v Ann").answer("Spoc(K)", "/join").see("Type a name");
    window.answer("Spoc(K)", "/join Di").see("Next: Cy v Di").kill();

    let mut window = home.open("resume --plain");
    window.see("Match 2 of 6").answer("Spoc(K)", "/leave cy").see("Next: Di v Ann").kill();
    let mut window = home.open("resume --plain");
    window.answer("Spoc(K)", "/giveup").see("Next: Bo v Di").answer("Spoc(K)", "/giveup");
    window.see("Ann wins the night!");
    assert_eq!(home.scores(), ["Ann rpslk 2-0-0", "Bo rpslk 0-2-0", "Di rpslk 1-1-0"]);
}

#[test]
fn a_window_that_is_behind_says_so_and_catches_up() {
    let home = Home::new();
    let mut first = home.open("night --plain --players Ann,Bo,Cy --games rpslk");
    first.answer("Spoc(K)", "/giveup").see("Next: Cy v Ann");
    let mut second = home.open("resume --plain");
    second.see("Next: Cy v Ann");
    first.answer("Spoc(K)", "/join Di").see("Next: Cy v Di");
    second.answer("Spoc(K)", "/leave Cy").see("another window").see("Next: Cy v Di").asks("(K)");
    assert!(!second.output().contains("Cy leaves") && !second.output().contains("the night!"));
}

#[test]
fn a_player_who_was_renamed_in_another_window_cannot_join_as_well() {
    let home = Home::new();
    home.record_win("Ann,Bo");
    let mut party = home.open("night --plain --players Ann,Bo,Cy --games party");
    party.answer("secret word", "ox").asks("a letter");
    rename(&home, "Ann", "Anna").see("Done.");
    party.answer("a letter", "/join Anna").see("already playing").answer("a letter", "o");
    party.see("Bo scores 1 point.").kill();
    home.open("resume --plain").see("Points: Anna 0, Bo 1, Cy 0.").see("Word: o _");
}

#[test]
fn a_night_between_two_who_are_merged_is_forgotten() {
    let home = Home::new();
    let mut window = home.open("night --plain --players Ann,Bo --games rpslk");
    window.throw("rs").throw("rs").see("Ann wins the night!").exit_status();
    assert_has(&home.pipe("stats", "").success(), "Ann, Game night: 1 win");
    rename(&home, "Bo", "Ann").answer("undone. (y/N)", "y").see("Done.");
    assert_eq!(home.pipe("stats", "").success(), "No finished games yet.\n");
}

#[test]
fn a_night_in_text_hides_secrets_and_has_none_of_the_oddities() {
    let typed = "fox\n/giveup\n/help\n/giveup\nspock\nhello\nrock\nk\nr\n/giveup\n";
    let out = pipe("night --players Ann,Bo, --seed 1 --echo", typed).out;
    for said in ["Match 1 of 2", "The word was fox.", "'s turn.", "not one of the picks"] {
        assert_has(&out, said);
    }
    assert_has(&out, "Spock vaporizes Rock.\nBo takes this throw.");
    for unsaid in ["word: fox", "spock", "its a", "play!!", "Unknown", "\n\n\n"] {
        assert!(!out.contains(unsaid), "{unsaid:?} is in:\n{out}");
    }
}

#[test]
fn without_players_it_asks_who_plays_and_is_duels_and_rpslk() {
    let out = pipe("night", "Ann\n\nComputer\n\n\n\n\n/end\n").success();
    assert_has(&out, "Next: Ann v Computer\nMatch 1 of 2, Hangman Duel");
    let out = pipe("night --games rpslk --vs easy", "Ann\n\n-\n\n\n/giveup\n").success();
    assert_has(&out, "1. Computer: 1 won, 0 lost\n2. Ann: 0 won, 1 lost\nComputer wins the night!");
}

#[test]
fn a_night_needs_two_to_six_different_players() {
    for (players, cause) in [("Ann", "2 to 6"), ("A,B,C,D,E,F,G", "2 to 6"), ("Al,al", "called al")]
    {
        let run = pipe(&format!("night --players {players}"), "");
        assert_eq!(run.status, 2);
        assert_has(&run.err, cause);
    }
}
