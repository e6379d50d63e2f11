//! What options and commands add to plain mode.

use crate::harness::{Home, assert_has, code, pipe};

const ALPHABET: &str =
    "e\na\ni\no\nu\nt\nn\ns\nr\nl\nb\nc\nd\nf\ng\nh\nj\nk\nm\np\nq\nv\nw\nx\ny\nz\n";

fn last_word(output: &str) -> &str {
    output.lines().filter_map(|line| line.strip_prefix("Word: ")).next_back().unwrap()
}

#[test]
fn a_seed_fixes_the_game() {
    let home = Home::new();
    home.write("list.txt", "ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\n");
    let dealt = [1, 2, 3].map(|seed| {
        let args = format!("solo --words list.txt --tries 30 --seed {seed}");
        last_word(&home.pipe(&args, ALPHABET).success()).to_owned()
    });
    assert_eq!(dealt, ["EEL", "BEE", "ANT"]);
    let match_at = |seed| pipe(&format!("rpslk --vs hard --throws 8 --seed {seed}"), "rpslkrps");
    assert_eq!(match_at(7), match_at(7));
    assert_ne!(match_at(7), match_at(8));
}

#[test]
fn a_clue_and_a_wrong_word_each_cost_a_try() {
    let home = Home::new();
    home.write("one.csv", "word,clue\nice cream,Cold and sweet\n");
    let out = home.pipe("solo --words one.csv", "/help\n/clue\n/word hot dog\n/word Ice Cream\n");
    let out = out.success();
    for said in ["/word TEXT", "Clue: Cold and sweet", "not the word", "Remaining tries: 8"] {
        assert_has(&out, said);
    }
    assert!(out.ends_with("Congratulations\n"));
}

#[test]
fn help_lists_the_commands_that_work_and_any_other_line_is_no_guess() {
    let out = pipe("solo --word ox", "/help\n/nothing\n\n/end\n/word ox\n").success();
    let said = "\
Enter one letter, or:
/word TEXT         guess the whole word; a wrong attempt costs a try
/clue              ask for the clue, which costs a try
/giveup            give up this word
/menu              go to the menu; the game is kept
/help              show this list
Please enter a character: Please enter only one character!
Please enter a character: Please enter only one character!
Please enter a character: That is not a command here.";
    assert_has(&out, said);
    assert_has(&pipe("duel --players A,B --coin heads", "/ox\no\n").out, "Word: / o _");
    assert_has(&pipe("duel --players A,B,C", "").err, "two names, with one comma between them");
}

#[test]
fn a_whole_word_that_cannot_be_right_is_free_only_with_verbose() {
    let typed = "/word xyz\n/word ax\n/word ax\n/word ox\n";
    assert_has(&pipe("solo --word ox", typed).success(), "Remaining tries: 7");
    let out = pipe("solo --word ox --verbose", typed).success();
    for said in ["The word has 2 letters, not 3!", "already tried that word", "Remaining tries: 9"]
    {
        assert_has(&out, said);
    }
    assert!(!out.contains("tries: 8"), "{out}");
}

#[test]
fn repeats_can_be_free() {
    let out = pipe("solo --word ox --tries 2 --free-repeats", "a\na\no\no\nx\n").success();
    assert!(out.ends_with("Congratulations\n"));
}

#[test]
fn hidden_secrets_are_neither_echoed_nor_flooded() {
    let args = "duel --players Ann,Bo --coin heads --hide-secrets --echo";
    let out = pipe(args, "quiz\na\nb\nc\nd\ne\nf\nox\no\nx\n").success();
    assert!(!out.contains("quiz") && !out.contains("\n\n"), "{out}");
    assert!(out.ends_with("Ann wins!\n"));
}

#[test]
fn longer_rpslk_matches_end_when_they_should() {
    let out = pipe("rpslk --best-of 3 --players Ann,Bo", "rr rs kl ps").success();
    assert!(out.ends_with("Score: Ann 1, Bo 2\nBo wins the match!\n"), "{out}");
    let out = pipe("rpslk --throws 2 --traditional", "kr pr").success();
    assert_has(&out, "Player 1 chose Unknown");
    assert!(out.ends_with("The match is a tie!\n"));
}

#[test]
fn the_computer_names_the_habit_that_it_beat() {
    let out = pipe("rpslk --vs hard --throws 20 --seed 1", "r".repeat(20)).success();
    assert_eq!(out.lines().filter(|line| line.starts_with("Computer chose ")).count(), 20);
    assert_has(out.split_once("Computer wins the match!\n").unwrap().1, "Rock");
}

#[test]
fn the_computer_says_what_it_weighs_and_gives_up_politely() {
    let duel = |secret| {
        let input = format!("{secret}\n{ALPHABET}");
        pipe("duel --vs hard --players Ann --coin heads --seed 1", input).out
    };
    assert_has(&duel("elephant"), "words fit).");
    assert_has(&duel("elephant"), "Computer wins!\nComputers turn.\nComputer has chosen");
    assert_has(&duel("привет"), "does not know all the letters");
}

#[test]
fn a_review_says_when_the_word_is_unknown() {
    let review =
        |word| pipe(&format!("solo --word {word} --tries 30 --review"), ALPHABET).success();
    assert_has(&review("zebra"), "E was a hit. Its chance was ");
    assert!(!review("zebra").contains("not in the dictionary"));
    assert_has(&review("blorft"), "not in the dictionary");
}

#[test]
fn a_past_daily_word_is_fixed_and_its_summary_spoils_nothing() {
    let out = pipe("solo --daily --date 2026-03-01", "b\na\nt\no\nn\n").success();
    assert_eq!(last_word(&out), "BATON");
    let summary = out.split_once("Gallows Arcade daily 2026-03-01\n").unwrap().1;
    assert!(summary.ends_with("practice\n") && !summary.to_uppercase().contains(last_word(&out)));
}

#[test]
fn a_code_plays_its_word_and_a_typo_plays_none() {
    let code = code("Crème brûlée");
    let out = pipe(&format!("solo --tries 30 --code {}", code.to_lowercase()), ALPHABET);
    assert_eq!(last_word(&out.success()), "CRÈME BRÛLÉE");
    assert_has(&pipe(&format!("solo --code {}", &code[1..]), "").failure(), "typo");
}
