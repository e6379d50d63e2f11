mod second_thoughts;
mod series;

use std::num::NonZeroU32;

use proptest::{prelude::*, test_runner::RngSeed};

use super::rng::rng_for_move;
use super::*;
use crate::game::{Coin, Gestures, Guess, Hangman, Length, Letter, Level, Name, Seat, Verdict};
use crate::words::{Entry, Pack, WordList};

fn shifty(list: &WordList, entry: Entry) -> SoloMatch {
    let setup = SoloSetup::new(Name::of_seat(Seat::One), Source::AllPacks, false);
    SoloMatch::new(SoloSetup { shifty: true, ..setup }, entry, Some(list))
}

fn versus(level: Level) -> Seats {
    Seats::new(Name::of_seat(Seat::One), Name::of_seat(Seat::Two), Some(level)).unwrap()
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
    let heads =
        |&seed: &u64| DuelMatch::new(&DuelSetup::default(), seed).duel().coin() == Coin::Heads;
    assert!((450..550).contains(&(0..1000).filter(heads).count()));
}

#[test]
fn the_computer_has_picked_before_the_player_does() {
    let length = Length::Throws(NonZeroU32::new(30).unwrap());
    let setup = RpslkSetup { seats: versus(Level::Hard), gestures: Gestures::Five, length };
    let mut game = RpslkMatch::new(&setup, 5);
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
        let list = WordList::of_packs(Pack::ENGLISH);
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
