//! `--verbose` says in words what the full-screen game shows.

use crate::harness::{Home, assert_has, code, pipe};

const DUEL: &str = "duel --verbose --echo --players Ann,Bo --coin heads";

#[test]
fn a_duel_reads_aloud() {
    let typed = "icce\nn\nice age\ne\nz\n\n/giveup\n/help\n/hint\nPulls a plough\nox\n/word ox\n";
    let said = "\
Type /help for the commands. Secrets and picks do not show as you type them.
The coin shows heads. Ann goes first.
Ann, enter your secret word:
That is not in the dictionary. Use it anyway? (y/N, or another word):
A known word is close. Type /close to see it.
Ann, enter your secret word:
2 words and 6 letters: 3 and 3.
Word: blank, blank, blank, space, blank, blank, blank
Incorrect guesses: 0 of 6
Bo, enter a letter: e
Letter E: in the word!
Word: blank, blank, E, space, blank, blank, E
Letters tried: E
Incorrect guesses: 0 of 6
Bo, enter a letter: z
Letter Z: not in the word.
Word: blank, blank, E, space, blank, blank, E
Letters tried: E, Z
Incorrect guesses: 1 of 6
Bo, enter a letter:
Word: blank, blank, E, space, blank, blank, E
Letters tried: E, Z
Incorrect guesses: 1 of 6
Bo, enter a letter: /giveup
The word was given up.
Bo loses the word!
The word was ice age.
It is spelt: I, C, E, space, A, G, E
Bo's turn.
Bo, enter your secret word:
Enter a word or phrase, or:
/suggest           choose from three easy words, while the others look away
/giveup match      give up the match
/hint              for the setter: give the secret a clue
/menu              go to the menu; the game is kept
/help              show this list
Bo, enter your secret word:
Enter a clue, which will not show:
Bo, enter your secret word:
1 word of 2 letters.
There is a clue, which costs a try.
Word: blank, blank
Incorrect guesses: 0 of 6
Ann, enter a letter: /word ox
That is the word!
Ann wins the word!
The word was ox.
Clue: Pulls a plough
Score:
Ann: 1
Bo: 0
Ann wins the match!
";
    assert_eq!(pipe(DUEL, typed).success().replace(" \n", "\n"), said);
}

#[test]
fn a_solo_word_comes_with_its_category_and_never_as_dots() {
    let out = pipe("solo --verbose --review --pack ocean --seed 1", "e\n\n/giveup\n").success();
    for said in ["Category: Ocean.", "There is a clue", "You gave up", "Guess 1: E was"] {
        assert_has(&out, said);
    }
    assert_eq!(out.matches("Letters tried: E").count(), 2);
    assert!(!out.contains("..") && !out.contains('_'), "{out}");
}

#[test]
fn a_throw_names_its_rule_and_a_slip_is_no_pick() {
    let out = pipe("rpslk --verbose --echo --best-of 3", "x\nlizard\nk\n/giveup\n").success();
    assert_has(&out, "That is not one of the picks!");
    assert_has(&out, "Lizard poisons Spock.\nPlayer 1 takes this throw.");
    assert_has(&out, "Score: Player 1 has 1, Player 2 has 0");
    assert!(!out.contains("lizard") && !out.contains("!!") && !out.contains("(K)"), "{out}");
}

#[cfg(target_os = "linux")]
#[test]
fn at_a_terminal_a_doubled_key_does_not_pick_for_the_rival() {
    let home = Home::new();
    let mut window = home.open("rpslk --verbose --players Ann,Bo");
    window.answer("Spock", "rr").see("not one of the picks").answer("Spock", "paper");
    window.answer("Spock", "r").see("Paper covers Rock.").see("In the lead: Ann.");
    assert!(!window.output().contains("paper"));
}

#[test]
fn help_and_the_menu_are_at_every_prompt_and_the_game_is_kept() {
    for (args, before, prompt) in [
        (DUEL, "", "Ann, enter your secret word"),
        (DUEL, "ox\n", "Bo, enter a letter"),
        ("solo --verbose --word ox", "", "Please enter a character"),
        ("rpslk --verbose", "r\n", "Player 2, pick"),
    ] {
        let out = pipe(args, format!("{before}/help\n/end\n/MENU\n11\n/menu\n0\n")).success();
        for said in ["\n/giveup ", "\n/menu ", "That is not a command here."] {
            assert_has(&out, said);
        }
        assert_has(out.split_once("Continuing").unwrap().1, prompt);
    }
}

#[test]
fn a_challenge_ends_on_a_summary_to_send_back_and_an_offer_of_one_in_return() {
    let (fox, hen) = (code("fox"), code("hen"));
    let play = |flag, typed| pipe(&format!("solo --code {fox} {flag}"), typed).success();
    let out = play("--verbose", "z\n/word fox\ny\nhen\n");
    assert_has(&out, &format!("Gallows Arcade challenge {fox}\nx+\nSolved, 1/10 misses\n"));
    assert!(out.ends_with(&format!("arcade solo --code {hen}\n")), "{out}");
    assert!(play("--verbose", "/word fox\n").ends_with("in return? (y/N): \n"));
    assert!(play("", "/word fox\n").ends_with("Congratulations\n"));
}

#[test]
fn a_language_deals_from_its_own_pack_or_comes_with_a_list() {
    let home = Home::new();
    let out = home.pipe("solo --verbose --language de", "/giveup\n").success();
    let word = out.rsplit_once("The word was ").unwrap().1.split_once(".\n").unwrap().0;
    assert_has(&home.pipe("words --language de", "").success(), &word.to_lowercase());
    home.write("list.txt", "# language: es\naño\n");
    let out = home.pipe("solo --verbose --words list.txt", "n\n/giveup\n").success();
    assert_has(&out, "Letter N: not in the word.");
}

#[test]
fn a_language_decides_its_letters_and_a_slip_is_free() {
    let home = Home::new();
    let play = |args, typed| home.pipe(&format!("solo --verbose --word {args}"), typed).success();
    let spanish = play("año --language es", "n\nñ\na\ná\nж\no\n");
    for said in
        ["Letter N: not in the word.", "Word: blank, Ñ, blank", "á counts as A", "keyboard's"]
    {
        assert_has(&spanish, said);
    }
    assert!(!spanish.contains("tries: 8"), "{spanish}");
    assert_has(&play("IŞIK --language tr", "i\nı\nş\nk\n"), "Letters tried: İ, I, Ş");
    assert_has(&play("straße --language de", "/word STRASSE\n"), "You guessed it!");
    let duel = pipe(&format!("{DUEL} --language es"), "niño\n/giveup match\n").success();
    assert!(!duel.contains("dictionary"), "{duel}");
}

#[test]
#[cfg(target_os = "linux")]
fn at_a_terminal_letters_stand_alone_a_lost_word_is_spelt_and_the_menu_can_wait() {
    let home = Home::new();
    let mut window = home.open("solo --verbose --word ox --tries 1");
    window.answer("character", "/word").see("Type your guess after").answer("character", "a");
    window.see("Letter A: not in the word.").see("It is spelt: O, X");

    let mut window = home.open("--verbose");
    window.answer("number", "2").answer("character", "/giveup").answer("Play again? (y/N)", "y");
    window.answer("character", "/giveup").answer("Play again? (y/N)", "").answer("number", "6");
    window.answer("character", "/giveup").see("The daily word was not solved");
}

#[test]
fn a_command_leaves_the_query_of_a_secret_standing() {
    let said = pipe(DUEL, "elefant\n/help\n/hint Big\ny\n/menu\n").success();
    assert_has(&said, "1 word of 7 letters");
}

#[test]
fn with_dealt_words_it_is_the_guesser_who_goes_first() {
    let said = pipe(&format!("{DUEL} --pack animals"), "/giveup\n/menu\n").success();
    let at = |part| said.find(part).expect(part);
    assert!(at("Bo goes first") < at("Bo, enter a letter"));
    assert!(at("Bo, enter a letter") < at("Ann's turn") && at("Ann's turn") < at("Ann, enter a"));
}

#[test]
fn the_text_menu_takes_a_whole_pasted_challenge() {
    let message = format!("Send this to a friend:\narcade solo --code {}", code("ox"));
    assert_has(&pipe("--verbose", format!("7\n2\n{message}\no\nx\n")).success(), "The word was");
}
