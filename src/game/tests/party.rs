use proptest::{prelude::*, test_runner::RngSeed};

use crate::game::{Guess, Letter, Party, PartyMove, PartyRules, Refusal, WordPhase};
use crate::game::{Roster, Secrets, Unseated};
use WordPhase::{Guessing, Over, Setting};

fn party(secrets: Secrets, rounds: usize, helped: &[bool]) -> Party {
    Party::new(PartyRules { secrets, rounds, gentle: false }, helped).unwrap()
}

fn set(party: &mut Party, word: &str) {
    party.set_secret(word.parse().unwrap(), Some("A clue")).unwrap();
}

/// Who made each guess. `?` asks for the clue.
fn guess(party: &mut Party, keys: &str) -> Vec<usize> {
    let guess = |key| Letter::new(key).map_or(Guess::Clue, Guess::Letter);
    keys.chars().map(|key| party.guess(guess(key)).unwrap().guesser).collect()
}

fn points(party: &Party) -> Vec<u32> {
    (0..party.roster().arrived()).map(|player| party.points(player)).collect()
}

#[test]
fn only_a_newcomer_is_brought_level() {
    let mut party = party(Secrets::Own, 2, &[false; 3]);
    set(&mut party, "o");
    guess(&mut party, "xxyo");
    set(&mut party, "o");
    guess(&mut party, "xo");
    party.leave(2).unwrap();
    party.join(2, false).unwrap();
    party.join(3, false).unwrap();
    assert_eq!(points(&party), [6, 5, 0, 0]);
}

#[test]
fn the_setter_sits_out_and_scores_the_misses() {
    let mut party = party(Secrets::Own, 1, &[false; 3]);
    set(&mut party, "banana");
    assert_eq!(guess(&mut party, "axa?nzb"), [1, 2, 1, 1, 1, 2, 1]);
    assert_eq!((points(&party), party.phase()), (vec![3, 9, 0], Setting(1)));
    set(&mut party, "ice cream");
    assert_eq!(guess(&mut party, "e"), [2]);
    party.guess(Guess::Word("icecream".parse().unwrap())).unwrap();
    assert_eq!(points(&party), [12, 9, 2]);
    set(&mut party, "ox");
    guess(&mut party, "q");
    party.guess(Guess::GiveUp).unwrap();
    assert_eq!((points(&party), party.phase()), (vec![12, 9, 12], Over));
    assert_eq!(party.leaders(), [0, 2]);
}

#[test]
fn everyone_guesses_a_dealt_word_and_nobody_scores_its_misses() {
    let mut party = party(Secrets::Dealt, 1, &[false; 3]);
    set(&mut party, "ox");
    assert_eq!(guess(&mut party, "abcdefghij"), [0, 1, 2, 0, 1, 2, 0, 1, 2, 0]);
    assert_eq!((points(&party), party.may_call_misspelt()), (vec![0; 3], None));
    set(&mut party, "ox");
    assert_eq!(party.phase(), Guessing(1));
}

#[test]
fn a_helped_player_guesses_again_once_after_a_miss() {
    let mut party = party(Secrets::Dealt, 1, &[true, false]);
    set(&mut party, "planet");
    assert_eq!(guess(&mut party, "xxyzqplae"), [0, 0, 0, 1, 0, 0, 1, 0, 1]);
}

#[test]
fn a_misspelt_or_taken_back_word_counts_for_nothing() {
    let mut party = party(Secrets::Own, 1, &[false; 2]);
    set(&mut party, "cat");
    party.take_back_secret().unwrap();
    set(&mut party, "ox");
    guess(&mut party, "o");
    assert_eq!((party.has_untouched_word(), party.may_call_misspelt()), (false, None));
    guess(&mut party, "x");
    assert_eq!(party.call_misspelt(), Err(Refusal::OutOfTurn));
    set(&mut party, "elefant");
    guess(&mut party, "ebcdghijkmp");
    assert_eq!((points(&party), party.phase()), (vec![2, 15], Over));
    party.call_misspelt().unwrap();
    assert_eq!((points(&party), party.phase()), (vec![0, 5], Setting(1)));
}

#[test]
fn players_come_and_go_between_words() {
    let mut party = party(Secrets::Own, 2, &[false; 2]);
    assert_eq!(party.leave(0), Err(Unseated::TooFew));
    set(&mut party, "ox");
    assert_eq!(party.join(2, false), Err(Unseated::NotNow));
    guess(&mut party, "abox");
    party.join(2, false).unwrap();
    assert_eq!((points(&party), party.length()), (vec![2, 5, 2], 6));
    party.leave(1).unwrap();
    assert_eq!((party.phase(), party.length(), party.leaders()), (Setting(2), 4, vec![1]));
    set(&mut party, "ox");
    assert_eq!(guess(&mut party, "aox"), [0, 0, 0]);

    // The first round is over, so neither has a word in it.
    party.join(1, false).unwrap();
    party.join(3, false).unwrap();
    assert_eq!((points(&party), party.length()), (vec![7, 5, 3, 3], 6));
    assert_eq!(party.join(1, false), Err(Unseated::AlreadyHere));
    (4..6).for_each(|player| party.join(player, false).unwrap());
    assert_eq!(party.join(6, false), Err(Unseated::Full));
    party.leave(2).unwrap();
    party.join(6, false).unwrap();
    assert_eq!([3, 6].map(|player| party.roster().chair(player)), [3, 2]);
}

fn any_move() -> impl Strategy<Value = PartyMove> {
    let word = || prop::sample::select(&["ox", "a bee", "quiz"]).prop_map(|w| w.parse().unwrap());
    let letter = prop::sample::select(Letter::a_to_z().collect::<Vec<_>>());
    prop_oneof![
        20 => word().prop_map(|secret| PartyMove::Set { secret, clue: Some("A clue".into()) }),
        60 => letter.prop_map(|letter| PartyMove::Guess(Guess::Letter(letter))),
        20 => word().prop_map(|word| PartyMove::Guess(Guess::Word(word))),
        6 => prop::sample::select(vec![Guess::Clue, Guess::GiveUp]).prop_map(PartyMove::Guess),
        12 => prop::sample::select(vec![PartyMove::TakeBack, PartyMove::CallMisspelt]),
        20 => (0..8_usize, any::<bool>())
            .prop_map(|(player, is_helped)| PartyMove::Join { player, is_helped }),
        15 => (0..8_usize).prop_map(|player| PartyMove::Leave { player }),
        1 => Just(PartyMove::EndEarly),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(19),
        ..Default::default()
    })]

    #[test]
    fn any_moves_keep_the_rules_and_replay(
        secrets in prop::sample::select(&[Secrets::Own, Secrets::Dealt]),
        rounds in 1..3_usize,
        helped in prop::collection::vec(any::<bool>(), Roster::SIZES),
        moves in prop::collection::vec(any_move(), 0..150),
    ) {
        let start = party(secrets, rounds, &helped);
        let mut party = start.clone();
        for made in moves {
            let Some(after) = party.clone().replay([made.clone()]) else { continue };
            let present = || after.roster().present();
            prop_assert!(Roster::SIZES.contains(&present().count()));
            if made != PartyMove::CallMisspelt {
                prop_assert!(points(&party).iter().zip(points(&after)).all(|(&was, is)| was <= is));
            }
            if let PartyMove::Join { player, .. } = made {
                let others = present().filter(|&other| other != player);
                let fewest = others.map(|other| after.points(other)).min().unwrap();
                prop_assert_eq!(after.points(player), fewest.max(party.points(player)));
            }
            if let Guessing(guesser) = after.phase() {
                prop_assert!(after.roster().is_present(guesser) && after.setter() != Some(guesser));
            }
            party = after;
        }
        prop_assert_eq!(start.replay(party.moves().to_vec()), Some(party.clone()));

        let length = party.length();
        while party.phase() != Over {
            let _ = party.set_secret("ox".parse().unwrap(), None);
            party.guess(Guess::GiveUp).unwrap();
        }
        prop_assert!(party.ended_early() || party.words().len() == length);
        let mut words: Vec<_> = party.words().iter().map(|word| (word.round, word.owner)).collect();
        prop_assert!(words.is_sorted_by_key(|&(round, _)| round));
        words.sort_unstable();
        prop_assert!(words.windows(2).all(|two| two[0] != two[1]));
    }
}
