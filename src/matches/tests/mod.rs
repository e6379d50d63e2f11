mod fairness;
mod party;
mod second_thoughts;
mod series;

use std::num::NonZeroU32;

use proptest::{prelude::*, test_runner::RngSeed};

use super::rng::rng_for_move;
use super::*;
use crate::game::{
    Coin, Gestures, Guess, Hangman, HouseRules, Length, Letter, Level, Name, Rules, Seat, Verdict,
};
use crate::words::{Entry, Pack, WordList};

pub const SOLO: SoloOptions =
    SoloOptions { tries: Rules::SOLO_TRIES, difficulty: None, shifty: false };
pub const ONE_THROW: RpslkOptions =
    RpslkOptions { gestures: Gestures::Five, length: Length::SINGLE };

pub fn name(text: &str) -> Name {
    Name::new(text, Seat::One).unwrap()
}

/// The name of a level stands for the computer, and `+` before a name for extra help.
pub fn players(names: &[&str]) -> Vec<Player> {
    let player = |text: &&str| match (text.parse::<Level>(), text.strip_prefix('+')) {
        (Ok(level), _) => Player::computer(level),
        (_, helped) => {
            Player { is_helped: helped.is_some(), ..Player::person(name(helped.unwrap_or(text))) }
        }
    };
    names.iter().map(player).collect()
}

pub fn choices(names: &[&str], source: Source) -> Choices {
    let (who, house) = (Lineup::new(players(names)).unwrap(), HouseRules::default());
    Choices { who, words: Words { source, ..Words::default() }, house }
}

pub fn two_friends() -> Choices {
    choices(&["Ann", "Bo"], Source::Players)
}

fn shifty(list: &WordList, entry: Entry) -> SoloMatch {
    let options = SoloOptions { shifty: true, ..SOLO };
    SoloMatch::new(choices(&["Ann"], Source::AllPacks), options, entry, Some(list))
}

#[test]
fn a_shifty_word_dodges_until_it_is_cornered() {
    let entries =
        ["cat", "dog", "hen"].map(|word| Entry { word: word.parse().unwrap(), clue: None });
    let mut game = shifty(&WordList::Own(entries.to_vec()), entries[0].clone());
    assert_eq!(game.guess(Guess::Letter("c".parse().unwrap())), Ok(Verdict::Miss));
    assert_eq!(game.guess(Guess::Word("dog".parse().unwrap())), Ok(Verdict::WrongWord));
    assert_eq!(game.guess(Guess::Word("hen".parse().unwrap())), Ok(Verdict::RightWord));
}

#[test]
fn the_coin_is_fair() {
    let heads = |&seed: &u64| {
        DuelMatch::new(two_friends(), DuelOptions::default(), seed).unwrap().duel().coin()
            == Coin::Heads
    };
    assert!((450..550).contains(&(0..1000).filter(heads).count()));
}

#[test]
fn the_computer_has_picked_before_the_player_does() {
    let length = Length::Throws(NonZeroU32::new(30).unwrap());
    let options = RpslkOptions { length, ..ONE_THROW };
    let mut game = RpslkMatch::new(choices(&["Ann", "hard"], Source::Players), options, 5).unwrap();
    for key in "rpslk".chars().cycle().take(30) {
        let (seat, fixed) = game.rpslk().waiting().unwrap();
        assert_eq!(seat, Seat::Two);
        assert_eq!(game.pick(Gestures::Five.pick(key)).unwrap().unwrap().1, fixed);
    }
    assert!(game.habit().is_some());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), cases: 24, ..Default::default() })]

    #[test]
    fn a_shifty_word_never_contradicts_itself(seed: u64, keys in "[a-z!]{30}") {
        let list = WordList::of_packs(Pack::of_language(Default::default()));
        let mut game = shifty(&list, list.deal(None, &[], &mut rng_for_move(seed, 0)).unwrap().entry);
        let mut shown = Vec::new();
        for guess in keys.chars().map(|key| Letter::new(key).map_or(Guess::Clue, Guess::Letter)) {
            let verdict = game.guess(guess.clone());
            shown.push((guess, verdict, game.word().clone()));
        }
        let last = game.word();
        let mut honest = Hangman::new(last.secret().clone(), last.clue(), last.rules());
        for (guess, verdict, word) in shown {
            prop_assert_eq!(honest.guess(guess), verdict);
            prop_assert_eq!(honest.spelling(), word.spelling());
            prop_assert_eq!(honest.shown_clue(), word.shown_clue());
        }
    }
}
