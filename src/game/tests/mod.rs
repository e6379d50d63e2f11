mod letters;
mod night;

use std::num::NonZeroU32;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn word(text: &str, rules: Rules, guesses: &str) -> Hangman {
    let mut word = Hangman::new(text.parse().unwrap(), Some("A clue"), rules);
    for c in guesses.chars() {
        word.guess(Guess::Letter(Letter::new(c).unwrap())).unwrap();
    }
    word
}

fn shown(word: &Hangman) -> String {
    word.spelling_upper().into_iter().map(|tile| tile.unwrap_or("_".into())).collect()
}

#[test]
fn all_36_pick_pairs() {
    let table = [
        [0, 1, -1, -1, 1, -1],
        [-1, 0, 1, 1, -1, -1],
        [1, -1, 0, -1, 1, -1],
        [1, -1, 1, 0, -1, -1],
        [-1, 1, -1, 1, 0, -1],
        [1, 1, 1, 1, 1, 0],
    ];
    let picks = ['r', 'P', 's', 'L', 'k', 'g'].map(|key| Gestures::Five.pick(key));
    for (first, row) in picks.iter().zip(table) {
        for (second, expected) in picks.iter().zip(row) {
            assert_eq!(compute_winner(*first, *second) as i8, expected, "{first} v {second}");
        }
    }
}

#[test]
fn match_lengths() {
    let n = |count| NonZeroU32::new(count).unwrap();
    for (gestures, length, keys, winner) in [
        (Gestures::Five, Length::SINGLE, "rr", Winner::Tie),
        (Gestures::Five, Length::BestOf(n(1)), "rr rp", Winner::Second),
        (Gestures::Five, Length::BestOf(n(3)), "rr pr kk pr", Winner::First),
        (Gestures::Five, Length::BestOf(n(2)), "pr rp", Winner::Tie),
        (Gestures::Five, Length::Throws(n(3)), "pr pr rr", Winner::First),
        (Gestures::Traditional, Length::SINGLE, "kr", Winner::Second),
    ] {
        let mut game = Rpslk::new(gestures, length);
        for key in keys.replace(' ', "").chars() {
            game.pick(game.to_pick().unwrap(), Gestures::Five.pick(key)).unwrap();
        }
        assert_eq!(game.winner(), Some(winner), "{keys}");
        assert_eq!(game.pick(Seat::One, Pick::Unknown), Err(Refusal::OutOfTurn));
    }
}

#[test]
fn accents_and_scripts() {
    for (secret, guesses, expected) in [
        ("Crème", "é", "__È_E"),
        ("cafe\u{301}", "e", "___É"),
        ("ΟΔΌΣ", "σο", "Ο_ΌΣ"),
        ("straße", "sẞ", "S___ß_"),
        ("søn", "o", "___"),
        ("мой", "и", "___"),
        ("мой", "Й", "__Й"),
        ("İzmir", "i", "İ__I_"),
        ("r2-d2.", "", "_2-_2."),
        ("किताब", "क", "कि__"),
        ("a\u{202e}b\x1b", "b", "_B"),
    ] {
        assert_eq!(shown(&word(secret, Rules::solo(10), guesses)), expected);
    }
}

#[test]
fn what_repeats_cost() {
    for (rules, misses) in [
        (Rules::DUEL, 2),
        (Rules::DUEL.with_free_repeats(), 1),
        (Rules::solo(10), 3),
        (Rules::solo(10).with_free_repeats(), 1),
    ] {
        assert_eq!(word("fox", rules, "ffzz").misses(), misses, "{rules:?}");
    }
}

#[test]
fn whole_words_and_clues() {
    let mut word = word("crème brûlée", Rules::solo(3), "");
    assert_eq!(word.shown_clue(), None);
    assert_eq!(word.guess(Guess::Clue), Ok(Verdict::Clue { charged: true }));
    assert_eq!(word.guess(Guess::Word("custard".parse().unwrap())), Ok(Verdict::WrongWord));
    assert_eq!(word.guess(Guess::Clue), Ok(Verdict::Clue { charged: false }));
    assert_eq!((word.tries_left(), word.shown_clue()), (1, Some("A clue")));
    assert_eq!(word.guess(Guess::Word("CREMEBRULEE".parse().unwrap())), Ok(Verdict::RightWord));
    assert_eq!(shown(&word), "CRÈME BRÛLÉE");
}

#[test]
fn a_clue_never_shows_its_word_in_play() {
    let gentle = Rules::DUEL.under(HouseRules { gentle: true, ..HouseRules::default() });
    for (secret, clue, shown) in [
        ("wrist", "I wear a watch on my wrist.", "I wear a watch on my ____."),
        ("write", "Writes, WRITING and rewrite", "____, ____ and ____"),
        ("write", "A writer's note is written", "A ____'s note is ____"),
        ("fly", "It flies over a flat", "It ____ over a flat"),
        ("tie", "Tying time", "____ time"),
        ("use", "Using us", "____ us"),
        ("knife", "Knives cut", "____ cut"),
        ("baby", "Babies cry; a baboon does not", "____ cry; a baboon does not"),
        ("ice cream", "Ice-creams are not ice", "____ are not ice"),
        ("there", "The red one is over there", "The red one is over ____"),
        ("Bär", "Der BAR? Zwei Bären!", "Der ____? Zwei ____!"),
        ("eau", "L’eau qu'on boit", "L’____ qu'on boit"),
        ("go", "She goes, he is going; a gorilla ago", "She ____, he is ____; a gorilla ago"),
        ("a", "A cat and an apple", "____ cat and an apple"),
        ("猫", "猫が好き", "____が好き"),
        ("学校", "学校に行く", "____に行く"),
        ("fox", "Sly and red", "Sly and red"),
    ] {
        let mut word = Hangman::new(secret.parse().unwrap(), Some(clue), gentle);
        assert_eq!(word.shown_clue(), Some(shown));
        word.guess(Guess::GiveUp).unwrap();
        assert_eq!(word.shown_clue(), Some(clue));
    }
}

#[test]
fn hidden_letters_earn_nothing_once_the_clue_shows() {
    let score = |house, guesses: &[Guess]| {
        let mut run = Solo::new(Goal::HighScore, 10, house, Player::Adult, 9);
        run.set_secret("planet".parse().unwrap(), Some("It orbits")).unwrap();
        for guess in guesses.iter().cloned().chain([Guess::Word("planet".parse().unwrap())]) {
            run.guess(guess).unwrap();
        }
        run.score()
    };
    let (usual, free) =
        (HouseRules::default(), HouseRules { clues_first: true, ..Default::default() });
    assert_eq!([score(usual, &[]), score(usual, &[Guess::Clue]), score(free, &[])], [100, 65, 65]);
}

#[test]
fn a_clue_never_takes_the_last_try() {
    assert_eq!(word("fox", Rules::solo(2), "z").guess(Guess::Clue), Err(Refusal::LastTry));
}

#[test]
fn a_switch_must_agree_with_what_was_shown() {
    let mut word = word("bake", Rules::solo(10), "aeo");
    for wrong in ["bike", "bakes", "oake", "eave", "bàke"] {
        assert_eq!(word.switch_secret(wrong.parse().unwrap(), None), Err(Refusal::Inconsistent));
    }
    assert_eq!(word.switch_secret("cave".parse().unwrap(), None), Ok(()));
    assert_eq!((word.secret().text(), word.misses()), ("cave", 1));
}

#[test]
fn limits_and_names() {
    assert_eq!(Secret::new(" 123 "), Err(SecretError::NoLetter));
    assert!(Secret::new(&"é".repeat(64)).is_ok());
    assert_eq!(Secret::new(&"é".repeat(65)), Err(SecretError::TooLong));
    assert_eq!(format!("{:?}", Secret::new("fox").unwrap()), "Secret(..)");
    assert_eq!(Name::new(&"n".repeat(33), Seat::One), Err(NameTooLong));
    let name = |text| Name::new(text, Seat::Two).unwrap();
    assert_eq!(name(" \u{200b} ").as_str(), "Player 2");
    assert!(name("Straße").is(&name("STRASSE")));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_secret_is_stable_and_can_be_won(text in "(?s).{1,20}") {
        let Ok(secret) = Secret::new(&text) else { return Ok(()) };
        prop_assert_eq!(Secret::new(secret.text()), Ok(secret.clone()));
        prop_assert!(secret.text().chars().all(text::is_printable));
        let mut word = Hangman::new(secret.clone(), None, Rules::solo(1).with_free_repeats());
        for letter in secret.letters() {
            prop_assert_eq!(Letter::new(letter.upper()), Some(letter));
            if !word.is_over() {
                word.guess(Guess::Letter(letter)).unwrap();
            }
        }
        prop_assert_eq!(word.status(), Status::Won);
        prop_assert_eq!(shown(&word), secret.upper());
    }

    #[test]
    fn solo_charges_all_but_new_hits(secret in "[a-h]{1,8}", keys in "[a-l]{0,30}") {
        let mut word = word(&secret, Rules::solo(10), "");
        let mut charged = 0;
        for (at, key) in keys.char_indices() {
            let over = word.is_over();
            let refused = word.guess(Guess::Letter(Letter::new(key).unwrap())).is_err();
            prop_assert_eq!(refused, over);
            charged += u16::from(!over && (!secret.contains(key) || keys[..at].contains(key)));
            prop_assert_eq!(word.misses(), charged);
            prop_assert_eq!(word.status() == Status::Lost, charged == 10);
            prop_assert!(word.board().fits(word.secret()));
        }
    }

    #[test]
    fn a_duel_ends_after_the_first_uneven_round(heads: bool, rounds: Vec<(bool, bool)>) {
        let coin = if heads { Coin::Heads } else { Coin::Tails };
        let (mut duel, opener) = (Duel::new(coin, [Rules::DUEL; 2], Ties::Round), coin.first_setter());
        for (first, second) in rounds {
            for (setter, guessed) in [(opener, first), (opener.other(), second)] {
                prop_assert_eq!(duel.phase(), DuelPhase::Setting(setter));
                duel.set_secret("a".parse().unwrap(), None).unwrap();
                for key in if guessed { "a" } else { "zzzzzz" }.chars() {
                    prop_assert_eq!(duel.phase(), DuelPhase::Guessing(setter.other()));
                    duel.guess(Guess::Letter(Letter::new(key).unwrap())).unwrap();
                }
            }
            if first != second {
                let winner = if first { opener.other() } else { opener };
                prop_assert_eq!(duel.phase(), DuelPhase::Won(winner));
                break;
            }
        }
    }
}
