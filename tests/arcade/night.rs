//! Game night, in both front ends.

use crate::harness::{CTRL_G, Home, Window, assert_has, pipe};

#[derive(Clone, Copy, PartialEq)]
enum Front {
    Screen,
    Text,
}

/// A night in one front end, with a data folder of its own.
struct Evening {
    window: Window,
    home: Home,
    front: Front,
}

impl Evening {
    fn open(home: &Home, front: Front, args: &str) -> Window {
        home.open(&format!("{args} {}", if front == Front::Text { "--plain" } else { "" }))
    }

    fn begin(front: Front, args: &str) -> Self {
        let home = Home::new();
        Self { window: Self::open(&home, front, &format!("night {args}")), home, front }
    }

    fn kill_and_resume(&mut self) {
        self.window.kill();
        self.window = Self::open(&self.home, self.front, "resume");
    }

    /// Sets `ox`, and returns whether `winner` has to guess it.
    fn set_word(&mut self, winner: &str) -> bool {
        let own_turn = format!("{winner}, enter your secret word");
        if self.front == Front::Text {
            let is_own = self.window.asks("secret word").output().ends_with(&(own_turn + ": "));
            self.window.answer("secret word", "ox");
            return !is_own;
        }
        let is_own = self.window.see("your secret word").text().contains(&own_turn);
        self.window.press("ox\r").see("take the keyboard").press("\r");
        !is_own
    }

    fn guess(&mut self, letters: &str) {
        for letter in letters.chars().map(String::from) {
            match self.front {
                Front::Screen => self.window.see("enter a letter").press(&letter),
                Front::Text => self.window.answer("enter a letter", &letter),
            };
        }
    }

    /// Waits for `phrase`, and then for the full-screen game's Enter.
    fn pass(&mut self, phrase: &str) {
        match self.front {
            Front::Screen => self.window.see(phrase).press("\r"),
            Front::Text => self.window.until(phrase, |window| window.output().contains(phrase)),
        };
    }

    fn duel(&mut self, winner: &str, loser: &str) {
        self.pass("goes first");
        for _ in 0..2 {
            let is_won = self.set_word(winner);
            self.guess(if is_won { "ox" } else { "abcdef" });
            self.pass(&if is_won { format!("{winner} wins!") } else { format!("{loser} loses!") });
        }
        self.window.see(&format!("{winner} wins the match!"));
    }

    fn throw(&mut self, [first, second]: [&str; 2], winner: &str) {
        let pick = |name| if name == winner { "r" } else { "s" };
        if self.front == Front::Text {
            self.window.answer("Spoc(K)", pick(first)).answer("Spoc(K)", pick(second));
        } else {
            self.window.see(&format!("{first}, pick")).press(pick(first));
            self.pass("take the keyboard");
            self.window.see(&format!("{second}, pick")).press(pick(second));
        }
    }

    fn rpslk(&mut self, players: [&str; 2], winner: &str) {
        self.throw(players, winner);
        self.pass(&format!("{winner} takes this throw"));
        self.throw(players, winner);
        self.pass(&format!("{winner} wins the match!"));
    }
}

fn whole_night_with_two_kills(front: Front) -> Home {
    let mut night = Evening::begin(front, "--players Ann,Bo,Cy");
    night.duel("Ann", "Bo");
    night.pass("Ann wins the match!");
    night.pass("Next: Cy v Ann");
    night.duel("Ann", "Cy");
    night.kill_and_resume();
    night.pass("Next: Bo v Cy");
    night.duel("Bo", "Cy");
    night.pass("Bo wins the match!");
    night.pass("Match 4 of 6, RPSLK");
    night.throw(["Bo", "Ann"], "Bo");
    night.window.see("Bo takes this throw");
    night.kill_and_resume();
    night.throw(["Bo", "Ann"], "Bo");
    night.pass("Bo wins the match!");
    night.pass("Next: Ann v Cy");
    night.rpslk(["Ann", "Cy"], "Ann");
    night.pass("Next: Cy v Bo");
    night.rpslk(["Cy", "Bo"], "Cy");
    night.window.see("Ann wins the night!");
    assert_eq!(night.home.open("resume").exit_status(), 1);
    night.home
}

#[test]
fn a_whole_night_survives_kills_and_counts_once_in_both_front_ends() {
    let [screen, text] = [Front::Screen, Front::Text].map(whole_night_with_two_kills);
    let scores = [
        "Ann duel 2-0-0",
        "Ann rpslk 1-1-0",
        "Bo duel 1-1-0",
        "Bo rpslk 1-1-0",
        "Cy duel 0-2-0",
        "Cy rpslk 1-1-0",
    ];
    assert_eq!(screen.scores(), scores);
    assert_eq!(screen.pipe("stats --json", ""), text.pipe("stats --json", ""));
    for home in [screen, text] {
        home.open("--verbose").see("Ann has 3 wins, Bo has 2 wins and Cy has 1 win");
    }
}

#[test]
fn a_tie_at_the_top_goes_to_a_decider() {
    for front in [Front::Screen, Front::Text] {
        let mut night = Evening::begin(front, "--players Ann,Bo");
        night.duel("Ann", "Bo");
        night.pass("Ann wins the match!");
        night.pass("Next: Bo v Ann");
        night.rpslk(["Bo", "Ann"], "Bo");
        night.pass("Decider, RPSLK");
        night.rpslk(["Ann", "Bo"], "Bo");
        night.window.see("Bo wins the night!");
    }
}

#[test]
fn a_night_that_is_ended_early_keeps_its_table_and_drops_the_match_in_play() {
    for front in [Front::Screen, Front::Text] {
        let mut night = Evening::begin(front, "--players Ann,Bo,Cy --games duel");
        night.duel("Bo", "Ann");
        night.pass("Bo wins the match!");
        night.pass("Next: Cy v Ann");
        match front {
            Front::Screen => night.window.see("goes first").press(CTRL_G).click("End the night"),
            Front::Text => night.window.answer("secret word", "/end"),
        };
        night.window.see("Bo wins the night!");
        assert_eq!(night.home.scores(), ["Ann duel 0-1-0", "Bo duel 1-0-0"]);
        assert_eq!(night.home.open("resume").exit_status(), 1);
    }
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
fn the_text_menu_asks_who_plays_and_one_may_be_the_computer() {
    let out = pipe("", "12\nAnn\n-\n3\n2\n/giveup\n0\n").success();
    assert_has(&out, "Next: Ann v Computer\nMatch 1 of 1, RPSLK");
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
