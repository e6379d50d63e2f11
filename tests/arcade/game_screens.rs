//! Games played to their end in the full-screen game, on a terminal.

use crate::harness::{BACKSPACE, CTRL_G, DOWN, ESC, Home, RIGHT, UP, Window, assert_has, code};

const CTRL_N: &str = "\x0e";
const CTRL_P: &str = "\x10";
const CTRL_T: &str = "\x14";
const CTRL_Y: &str = "\x19";
const DUEL: &str = "duel --players Ann,Bo --coin heads";

impl Window {
    /// Waits for `phrase`, and goes on with Enter.
    #[track_caller]
    fn pass(&mut self, phrase: &str) -> &mut Self {
        self.see(phrase).press("\r")
    }

    #[track_caller]
    fn set(&mut self, setter: &str, word: &str) -> &mut Self {
        self.see(&format!("{setter}, enter your secret word")).press(word).press("\r");
        self.pass("take the keyboard")
    }

    /// Each turn is a name and a letter, as in `Bo:e Cy:x`.
    #[track_caller]
    fn turns(&mut self, turns: &str) -> &mut Self {
        for (name, letter) in turns.split(' ').filter_map(|turn| turn.split_once(':')) {
            self.see(&format!("{name}, enter a letter")).press(letter);
        }
        self
    }

    #[track_caller]
    fn give_up(&mut self, answer: &str) -> &mut Self {
        self.press(CTRL_G).click(answer)
    }

    #[track_caller]
    fn miss_word(&mut self) -> &mut Self {
        self.see("guess the word").give_up("Give up this word").see("the word was")
    }

    /// One round, whoever the coin lets set first.
    #[track_caller]
    fn duel(&mut self, winner: &str, loser: &str) -> &mut Self {
        let winner_sets = self.see("goes first").text().contains(&format!("{winner} goes first"));
        self.press("\r");
        for loser_guesses in [winner_sets, !winner_sets] {
            match loser_guesses {
                true => self.set(winner, "ox").press("abcdef").pass(&format!("{loser} loses the")),
                false => self.set(loser, "ox").press("ox").pass(&format!("{winner} wins the word")),
            };
        }
        self.see(&format!("{winner} wins the match!"))
    }

    /// Both at once: Rock for the winner, and Scissors for the other.
    #[track_caller]
    fn throw(&mut self, first: &str, winner: &str) -> &mut Self {
        self.see(&format!("{first}, pick")).press(if first == winner { "18" } else { "63" })
    }

    #[track_caller]
    fn best_of_three(&mut self, first: &str, winner: &str) -> &mut Self {
        self.throw(first, winner).pass("takes this throw");
        self.throw(first, winner).pass("wins the match!").pass("2 – 0")
    }
}

fn home_with(list: &str) -> Home {
    let home = Home::new();
    home.write("list.txt", list);
    home
}

#[test]
fn the_same_moves_give_the_same_results_in_both_front_ends() {
    let (screen, text) = (Home::new(), Home::new());
    let solo = format!("solo --player Ann --code {}", code("fox"));
    let rpslk = "rpslk --players Ann,Bo --best-of 3";
    let mut window = screen.open(DUEL);
    window.pass("Ann goes first").set("Ann", "quiz").see("Bo, enter a letter").press("abcde");
    window.see("5 of 6").press("f").see("Bo loses the word!").pass("The word was quiz");
    window.set("Bo", "ox").turns("Ann:ox").pass("Ann wins the word!").see("Ann wins the match!");
    screen.open(&solo).see("Remaining tries: 10").press("fa\tfix\rox").see("You guessed it");
    screen.open(rpslk).see("Ann, pick").press("r\rr\rk\rl\rs\rk").see("Bo wins the match!");
    for (args, lines) in [
        (DUEL, "quiz\na\nb\nc\nd\ne\nf\nox\no\nx\n"),
        (&solo, "f\na\n/word fix\no\nx\n"),
        (rpslk, "rr\nkl\nsk\n"),
    ] {
        assert_eq!(text.open(&format!("--plain {args}")).press(lines).exit_status(), 0);
    }
    let scores =
        ["Ann duel 1-0-0", "Ann solo 1-0-0", "Ann rpslk 0-1-0", "Bo duel 0-1-0", "Bo rpslk 1-0-0"];
    assert_eq!(screen.scores(), scores);
    assert_eq!(screen.pipe("stats --json", ""), text.pipe("stats --json", ""));
}

/// Every frame written while `steps` are played, each key followed by what it must show.
fn written(args: &str, steps: &[(&str, &str)]) -> String {
    let home = Home::new();
    let mut window = home.open(args);
    for (keys, shows) in steps {
        window.press(keys).see(shows);
    }
    // The last frame may be only partly read, but by the exit it is all there.
    window.press("\x03").exit_status();
    window.output()
}

#[test]
fn nothing_written_before_a_word_ends_depends_on_its_hidden_letters() {
    let [first, second] = ["jump", "quiz"].map(|secret| {
        let steps = [
            ("", "goes first"),
            ("\r", "secret word"),
            (secret, "••••"),
            ("\r", "take the keyboard"),
            ("\r", "enter a letter"),
            ("u", "U is in the word"),
            ("e", "No E in the word"),
        ];
        written(DUEL, &steps)
    });
    assert_eq!(first, second);
}

#[test]
fn nothing_written_before_the_reveal_depends_on_the_first_pick() {
    const RPSLK: &str = "rpslk --players Ann,Bo";
    let in_turn = |pick: &str| {
        written(RPSLK, &[("", "Ann, pick"), (pick, "take the keyboard"), ("\r", "Bo, pick")])
    };
    // A held key does not pick for player 2, and the cursor starts afresh.
    for pick in ["p", "s", "l", "kkkk"] {
        assert_eq!(in_turn(pick), in_turn("r"));
    }
    for (picks, shows) in [(["1", "3", "5"], "Ann has picked"), (["6", "8", "0"], "Bo has picked")]
    {
        let [first, others @ ..] =
            picks.map(|it| written(RPSLK, &[("", "Ann, pick"), (it, shows)]));
        assert!(others.iter().all(|other| *other == first));
    }
}

#[test]
fn from_the_hand_over_on_no_key_shows_or_changes_the_secret_or_its_clue() {
    let home = Home::new();
    let mut window = home.open(DUEL);
    window
        .pass("goes first")
        .press("fox")
        .press(DOWN)
        .see("Ann, enter a clue")
        .press("An ox pulls");
    window.press(UP).see("Ann, enter your secret word").press("\x15ox\r").see("its clue are set");
    let before = window.output().len();
    let meddling = format!("!{BACKSPACE}{DOWN}{UP}\t");
    window.press(&meddling).press(ESC).see("Continue").press("c").see("take the keyboard").kill();
    assert!(!window.output()[before..].contains("pulls"));

    let mut window = home.open("resume");
    window.see("take the keyboard").press(&meddling).press("\r").see("Bo, enter a letter");
    window.press(BACKSPACE).press("x").see("X is in the word");
    assert!(!window.output().contains("pulls"));
    assert!(!window.press("!").see("pulls").see("1 of 6").text().contains("ox pulls"));
    window.press("o").see("Bo wins the word!").see("An ox pulls");
}

#[test]
fn a_secret_outside_the_dictionary_stays_masked_and_its_guesser_is_told() {
    let home = Home::new();
    let mut window = home.open(DUEL);
    window.pass("goes first").press("zzyzx\r").see("uses it anyway").press("\r").press(CTRL_Y);
    window.see("does not know this word").pass("take the keyboard").see("Bo, enter a letter");
    assert!(!window.see("does not know").output().to_lowercase().contains("zzyzx"));
}

#[test]
fn a_duel_deals_from_a_list_and_goes_on_without_its_file() {
    let home = home_with("tea\neat\n");
    let mut window = home.open(&format!("{DUEL} --words list.txt --ties misses"));
    window.pass("goes first").turns("Bo:tea").see("Bo wins the word!").kill();
    std::fs::remove_file(home.path().join("list.txt")).unwrap();
    let mut window = home.open("resume");
    window.pass("Bo wins the word!").turns("Ann:ztea").pass("Ann wins the word!");
    window.see("Bo wins the match").see("more tries left");
}

#[test]
fn a_duel_resumed_at_its_first_secret_takes_the_first_letter_typed() {
    let home = Home::new();
    home.open("night --players Ann,Bo").pass("goes first").see("secret word").kill();
    home.open("resume").see("enter your secret word").press("otter\t").see("otter");
}

#[test]
fn the_computer_plays_a_duel_and_its_level_goes_on_the_scoreboard() {
    let home = Home::new();
    let mut window = home.open("duel --vs hard --players Ann --coin heads");
    window.pass("goes first").press("level\r").see("words fit").pass("Computer wins the word!");
    window.see("Ann, enter a letter").give_up("Give up this word").pass("Ann loses the word!");
    window.pass("Computer wins the match!").see("goes first");
    assert_has(&home.pipe("stats", "").success(), "Against Computer (hard): 0 wins, 1 loss");
}

#[test]
fn giving_up_a_word_or_a_match_is_a_loss() {
    let home = Home::new();
    let mut window = home.open(DUEL);
    // The first answer is the safe one.
    window.pass("goes first").set("Ann", "ox").press(CTRL_G).pass("counts as a loss");
    window.see("enter a letter").give_up("Bo gives up the match").see("Ann wins the match!");
    home.open(&format!("solo --player Bo --code {}", code("ox"))).miss_word().see("word was ox");
    home.open("rpslk --players Ann,Bo")
        .see("Ann, pick")
        .give_up("Ann gives up")
        .see("Ann gave up.");
    let scores =
        ["Ann duel 1-0-0", "Ann rpslk 0-1-0", "Bo duel 0-1-0", "Bo solo 0-1-0", "Bo rpslk 1-0-0"];
    assert_eq!(home.scores(), scores);
}

#[test]
fn solo_ends_with_the_clue_a_review_and_the_next_word() {
    let home = home_with("fox\tSly and red\n");
    let mut window = home.open("solo --words list.txt --tries 2");
    window.see("Remaining tries: 2").press("ae").see("the word was fox").see("Sly and red");
    window.press("\t").see("Accuracy").see("these fitted").press("\t").see("Guess 1 of 2");
    window.see("words fit").press("\t\t").pass("the word was fox");
    window.pass("You solved 0 of 1 word").see("Remaining tries: 2");
    let mut window = home.open("solo --pack animals --tries 1");
    window.see("Category: Animals").give_up("Give up this word").pass("the word was");
    window.see("Category: Animals").see("Remaining tries: 1");
}

#[test]
fn a_whole_word_that_cannot_be_right_is_free() {
    let home = Home::new();
    let mut window = home.open("solo --word planet");
    window.see("Remaining tries: 10").press("\trock\r").see("The word has 6 letters");
    // The field stays open, so that the slip can be mended.
    window.press("et\r").see("Remaining tries: 9");
    window.press("\tRocket\r").see("already tried").see("Remaining tries: 9");
}

#[test]
fn a_word_follows_the_letters_of_its_language() {
    let home = Home::new();
    let mut window = home.open("solo --word cœur --language fr");
    window.see("Remaining tries: 10").press("o").see("Œ").press("e").see("E is in the word!");
    window.press("cur").see("You guessed it");

    let mut window = home.open("solo --language de --daily --date 2026-01-01 --gentle");
    window.see("Category: ").give_up("Give up this word").see("was Mücke");

    let mut window = home.open("night --players Ann,Bo --games duel --language es --gentle");
    window.pass("goes first").set("", "año").press("n").see("No N").press("a").see("A is in");
    window.press("n").see("N was already tried.").press("ñ").see("Ñ is in");
}

#[test]
fn a_gentle_game_gives_the_clue_and_repeats_for_nothing() {
    let home = home_with("ox\tPulls a plough\n");
    let mut window = home.open("solo --gentle --words list.txt");
    window.see("Pulls a plough").press("aoa").see("A was already tried.").see("tries: 9");

    let args = "solo --pack first-words --seed 1";
    let out = home.pipe(&format!("{args} --show-clue"), "/giveup\n").success();
    let clue: String = out.split_once("Clue: ").unwrap().1.chars().take(10).collect();
    home.open(args).see(&clue);
}

#[test]
fn a_run_survives_a_kill_and_sets_the_score_to_beat() {
    // Whichever is dealt, the same four letters solve it.
    let home = home_with("stop\nspot\npots\ntops\npost\nopts\n");
    let mut window = home.open("solo --run --player Ann --words list.txt");
    window.see("Lives").press("stop").see("You guessed it").pass("70 points");
    window.see("guess the word").press("z").see("No Z in the word").kill();
    let mut window = home.open("resume");
    window.see("No Z in the word");
    for _ in 0..3 {
        window.miss_word().press("\r");
    }
    window.see("Game over: 70 points from 4 words").pass("1 Ann").see("To beat");
    assert_eq!(home.scores(), ["Ann solo 1-3-0"]);
}

#[test]
fn a_list_ends_and_offers_the_missed_words_again() {
    let home = home_with("stop\nspot\n");
    let mut window = home.open("solo --player Ann --words list.txt");
    window.see("Word 1 of 2").press("stop").pass("You guessed it").see("Word 2 of 2");
    let missed = if window.miss_word().text().contains("was stop") { "stop" } else { "spot" };
    window.press("\r").pass("You solved 1 of 2 words").see("Word 1 of 1");
    window.press(&format!("\t{missed}\r")).pass("You guessed it").see("You solved 1 of 1 word");
    assert_eq!(home.scores(), ["Ann solo 2-1-0"]);
}

#[test]
fn a_challenge_is_sent_played_and_returned() {
    let (ours, theirs) = (Home::new(), Home::new());
    let command = format!("arcade solo --code {}", code("otter"));
    let mut window = ours.open("");
    window.see("Quit").press("7").click("Make a challenge").see("secret word");
    window.press("otter\r").see(&command);

    let mut window = theirs.open("");
    window.see("Quit").press("7").click("Play a challenge").see("Code");
    window.press(&format!("\x1b[200~{command}\x1b[201~\r")).see("Remaining tries").press("ozter");
    window.pass("You guessed it").see("Solved, 1/10 misses").press("r").see("secret word");
    window.press("badger\r").see(&code("badger")).press("\x03").exit_status();
    assert_has(&window.text(), &format!("Gallows Arcade challenge {}", code("otter")));
}

#[test]
fn the_mouse_reaches_letters_and_cards() {
    let home = Home::new();
    let mut window = home.open("rpslk --players Ann,Bo");
    window.click("L Lizard").click("Enter ready").see("Bo, pick");
    window.click("K Spock").see("Lizard poisons Spock");
    // No other capital X is on the screen.
    home.open("solo --word ox").click("X").see("X is in the word");
}

#[test]
fn enter_picks_no_card_until_an_arrow_has_chosen_one() {
    let home = Home::new();
    let mut window = home.open("rpslk --players Ann,Bo");
    window.see("or both at once").press("\rk").pass("Bo, take the keyboard");
    window.see("Bo, pick").press(RIGHT).press("\r").see("Spock vaporizes Rock");
}

#[test]
fn against_the_computer_the_next_key_starts_the_next_throw() {
    let home = Home::new();
    let mut window = home.open("rpslk --players Ann --vs easy --throws 3");
    window.see("Ann, pick").press("r72k");
    window.until("the result", |it| {
        ["the match!", "match is a tie"].iter().any(|end| it.text().contains(end))
    });
    assert_has(&home.pipe("stats", "").success(), "Rock (1 time), Paper (1 time), Spock (1 time)");
}

#[test]
fn two_keys_that_are_held_together_are_one_throw() {
    let home = Home::new();
    let mut window = home.open("rpslk --players Ann,Bo --throws 2");
    window.see("Ann, pick").press("8").keep_holding("8").press("1").keep_holding("81");
    window.keep_holding("1").pass("Ann takes this throw").see("Ann, pick").see("or both at once");
    window.press("27").pass("Ann wins the match!").see("1 – 0");
}

#[test]
fn a_whole_night_survives_kills_and_counts_once() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo,Cy");
    window.duel("Ann", "Bo").press("\r").pass("Next: Cy v Ann").duel("Ann", "Cy").kill();
    let mut window = home.open("resume");
    window.pass("Next: Bo v Cy").duel("Bo", "Cy").press("\r").pass("Match 4 of 6, RPSLK");
    window.throw("Bo", "Bo").see("Bo takes this throw").kill();
    let mut window = home.open("resume");
    window.throw("Bo", "Bo").pass("Bo wins the match!").pass("2 – 0");
    window.pass("Next: Ann v Cy").best_of_three("Ann", "Ann");
    window.pass("Next: Cy v Bo").best_of_three("Cy", "Cy").see("Ann wins the night!");
    assert_eq!(home.open("resume").exit_status(), 1);
    let duels = ["Ann duel 2-0-0", "Bo duel 1-1-0", "Cy duel 0-2-0"];
    let throws = ["Ann rpslk 1-1-0", "Bo rpslk 1-1-0", "Cy rpslk 1-1-0"];
    assert_eq!(
        home.scores(),
        Vec::from_iter(duels.into_iter().zip(throws).flat_map(<[_; 2]>::from))
    );
}

#[test]
fn a_tie_at_the_top_goes_to_a_decider() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo");
    window.duel("Ann", "Bo").press("\r").pass("Next: Bo v Ann").best_of_three("Bo", "Bo");
    window.pass("Decider, RPSLK").best_of_three("Ann", "Bo").see("Bo wins the night!");
}

#[test]
fn a_night_that_is_ended_early_keeps_its_table_and_drops_the_match_in_play() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo,Cy --games duel");
    window.duel("Bo", "Ann").press("\r").pass("Next: Cy v Ann");
    window.see("goes first").give_up("End the night").see("Bo wins the night!");
    assert_eq!(home.scores(), ["Ann duel 0-1-0", "Bo duel 1-0-0"]);
    assert_eq!(home.open("resume").exit_status(), 1);
}

#[test]
fn players_come_and_go_between_matches() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo,Cy --games rpslk");
    window.see("Ann, pick").give_up("Bo gives up").pass("Ann wins the match!");
    window.see("Next: Cy v Ann").press(CTRL_P).click("Somebody joins").see("Who is joining?");
    window
        .press("Di\r")
        .see("Next: Cy v Di")
        .press(CTRL_P)
        .click("Cy leaves")
        .see("Next: Di v Ann");
}

/// The night is over for good, and is on the winner's card once.
fn assert_won_once(home: &Home, winner: &str) {
    assert_eq!(home.open("resume").exit_status(), 1);
    home.open("").click("Scoreboard").click(winner).press("\r").see("1 night won");
}

#[test]
fn three_play_their_own_words_with_a_child_and_a_kill() {
    let home = Home::new();
    let mut window = home.open("night --players Ann,Bo,Cy --games party --rounds 1 --helped Cy");
    window.see("You get a point").set("Ann", "banana").turns("Bo:x Cy:z").see("another go").kill();
    let mut window = home.open("resume");
    window.see("Have another go").turns("Cy:a Bo:b Cy:n").pass("Cy finishes the word!");
    window.set("Bo", "ox").turns("Cy:o Ann:q Cy:x").pass("Cy finishes the word!");

    window.see("Cy, enter your secret word").press(CTRL_N).pass("to see three words");
    window.see("Clue: ").press("2").pass("The secret and its clue are set.");
    window.see("Ann, enter a letter").give_up("Ann drops out").see("Ann gives up, and");
    window.give_up("Bo drops out").pass("Nobody got it!").see("Cy wins the party!");
    window.see("banana").pass("Top finisher").see("Start").see("Cy");
    assert_won_once(&home, "Cy");
}

#[test]
fn six_play_from_a_list_while_one_leaves_and_a_child_joins() {
    let home = home_with("tea\neat\nate\n");
    let players = "--players Al,Bo,Cy,Di,Ed,Flo";
    let mut window = home.open(&format!("night {players} --games party --words list.txt"));
    window.turns("Al:t Bo:e Cy:a").see("Cy finishes the word!").press(CTRL_P).click("Bo leaves");
    window.see("Cy finishes the word!").press(CTRL_P).click("Somebody joins");
    window.see("Who is joining?").press("al\r").see("already playing.");
    window.press("\x15Gus").press(CTRL_T).press("\r").see("Gus ♥").pass("Cy finishes the word!");
    window.turns("Cy:t").see("Di, enter a letter").kill();
    std::fs::remove_file(home.path().join("list.txt")).unwrap();

    let mut window = home.open("resume");
    window.see("Word 2 of 3").turns("Di:e Ed:a").pass("Ed finishes the word!");
    window.turns("Di:t Ed:z Flo:e Gus:a").pass("Gus finishes the word!").see("Cy wins the party!");
    assert_won_once(&home, "Cy");
}
