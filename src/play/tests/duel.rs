use super::*;

fn duel(second: Player) -> Play {
    play(&[Player::Adult, second], HEADS, Source::Players)
}

#[test]
fn a_secret_can_be_changed_until_the_first_guess() {
    let mut game = duel(Player::Adult);
    game.set("fxo");
    game.apply(Move::TakeBack).unwrap();
    assert_eq!((game.word(), game.need()), (None, Need::Secret(0)));
    game.set("fox");
    assert_eq!(game.refusal(Move::Clue("s".repeat(MAX_CLUE_CHARS + 1))), Refusal::LongClue);
    game.apply(Move::Clue("Sly".into())).unwrap();
    game.press("?");
    assert_eq!(game.word().unwrap().shown_clue(), Some("Sly"));
    assert_eq!(game.refusal(Move::TakeBack), Refusal::OutOfTurn);
    assert_eq!(game.refusal(Move::Clue(String::new())), Refusal::OutOfTurn);
    game.apply(Move::Concede(Seat::One)).unwrap();
    assert_eq!((game.match_winner(), game.need()), (Some(Seat::Two), Need::Nothing));
    assert_eq!(game.refusal(Move::Concede(Seat::Two)), Refusal::OutOfTurn);
}

#[test]
fn the_computer_takes_its_turns_and_keeps_its_word() {
    let mut german = setup(&[Player::Adult, EASY], HEADS, Source::Players);
    german.words.language = "de".parse().unwrap();
    let mut game = Play::new(german).unwrap();
    game.set("smørrebrød");
    assert!(game.computer_turn().is_some() && game.category().is_none());
    game.press("-");
    assert!(game.was_beyond_computer());
    game.apply(Move::Next).unwrap();
    game.apply(Opponent::default().next_move(&game).unwrap()).unwrap();
    assert_eq!((game.need(), game.category().unwrap().language().code()), (Need::Guess(0), "de"));
    assert_eq!(game.refusal(Move::TakeBack), Refusal::OutOfTurn);
}

#[test]
fn guessers_can_be_told_of_a_word_that_the_dictionary_lacks() {
    for (word, is_unknown) in
        [("fox", false), ("zzqxv", true), ("red zzqxv", true), ("red fox", false)]
    {
        let mut game = duel(Player::Adult);
        game.set(word);
        assert_eq!(game.is_word_unknown(), is_unknown, "{word}");
    }
}

#[test]
fn house_rules_decide_what_the_clue_and_a_repeat_cost() {
    for (house, misses) in [
        (HouseRules::default(), 3),
        (HouseRules { free_repeats: true, ..Default::default() }, 2),
        (HouseRules { clues_first: true, ..Default::default() }, 2),
        (HouseRules { gentle: true, ..Default::default() }, 1),
    ] {
        let mut game =
            Play::new(Setup { house, ..setup(&ADULTS[..2], HEADS, Source::Players) }).unwrap();
        game.set("fox");
        assert_eq!(game.word().unwrap().shown_clue().is_some(), house.gentle || house.clues_first);
        game.press("?zz");
        assert_eq!((game.word().unwrap().misses(), game.has_balloons()), (misses, house.gentle));
    }
}

#[test]
fn extra_help_is_for_a_childs_words_only() {
    let mut game = duel(Player::Child);
    let rules = ["fox", "hen"].map(|word| {
        game.set(word);
        game.press("-");
        (game.word().unwrap().rules().tries(), game.has_balloons())
    });
    assert_eq!(rules, [(9, true), (6, false)]);
}

#[test]
fn a_dealt_duel_asks_nobody_for_a_word_and_lets_nobody_change_one() {
    let mut game = play(&ADULTS[..2], HEADS, Source::AllPacks);
    assert_eq!(game.need(), Need::Deal);
    game.set("fox");
    assert!(!game.is_begun() && !game.can_take_back());
}

#[test]
fn a_tie_goes_to_the_tries_left_only_when_asked_and_giving_up_leaves_none() {
    let after = |ties, words: [&str; 2]| {
        let mut game =
            play(&ADULTS[..2], Mode::Duel { coin: Some(Coin::Heads), ties }, Source::Players);
        for keys in words {
            game.set("ox");
            game.press(keys);
        }
        game.duel().unwrap().winner_on_tries()
    };
    assert_eq!(after(Ties::Misses, ["ox", "abcdeox"]), Some(Seat::Two));
    assert_eq!(after(Ties::Misses, ["abox", "aox"]), Some(Seat::One));
    assert_eq!(after(Ties::Misses, ["aox", "box"]), None);
    assert_eq!(after(Ties::Misses, ["-", "abcdef"]), None);
    assert_eq!(after(Ties::Round, ["ox", "abcdeox"]), None);
}
