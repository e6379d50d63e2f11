use super::{choices, name};
use crate::game::{Guess, NightGames, Refusal, Unseated, WordPhase};
use crate::matches::*;

fn night(names: &[&str], source: Source, games: NightGames) -> (Night, PartyMatch) {
    let options = NightOptions { games, rounds: Some(1), ..NightOptions::default() };
    let night = Night::new(choices(names, source), options).unwrap();
    let Some(Match::Party(party)) = night.next_match(1) else { panic!("the party comes first") };
    (night, party)
}

fn join(text: &str) -> Reseating {
    Reseating::Join { name: name(text), is_helped: false }
}

fn lose(game: &mut dyn WordMatch, word: &str) {
    game.set_secret(word.parse().unwrap()).unwrap();
    game.guess(Guess::GiveUp).unwrap();
    game.doubt_spelling();
}

#[test]
fn the_computer_guesses_in_turn_and_sets_its_own_word() {
    let (_, mut party) = night(&["Ann", "easy"], Source::Players, NightGames::Party);
    party.set_secret("fox".parse().unwrap()).unwrap();
    assert!(matches!(party.advance(), Need::Computer(_)));
    party.guess(Guess::GiveUp).unwrap();
    assert!(matches!((party.advance(), party.advance()), (Need::Saving, Need::Guess(0))));
    assert!(party.category().is_some() && !party.can_take_back());
}

#[test]
fn a_dealt_word_with_no_guess_outlasts_a_change_of_players() {
    let (_, mut party) = night(&["Ann", "Bo"], Source::AllPacks, NightGames::Party);
    party.set_secret("fox".parse().unwrap()).unwrap();
    assert_eq!(party.reseat(&Reseating::Leave(name("Ann"))), Err(Unseated::TooFew.into()));
    assert_eq!(party.reseat(&join("computer")), Err(SeatError::LateComputer));
    party.reseat(&join("Cy")).unwrap();
    party.reseat(&Reseating::Leave(name("ANN"))).unwrap();
    assert_eq!((party.phase(), party.words().len()), (WordPhase::Guessing(1), 1));
    assert_eq!(party.take_back_secret(), Err(Refusal::OutOfTurn));
    party.guess(Guess::Letter("o".parse().unwrap())).unwrap();
    assert_eq!(party.reseat(&join("Ann")), Err(Unseated::NotNow.into()));
}

#[test]
fn the_night_goes_on_with_those_who_stayed_for_the_end_of_the_party() {
    let (mut night, mut party) = night(&["Ann", "Bo"], Source::Players, NightGames::PartyAndDuel);
    lose(&mut party, "fox");
    party.reseat(&join("Cy")).unwrap();
    party.reseat(&Reseating::Leave(name("Bo"))).unwrap();
    lose(&mut party, "elefant");
    night.record(party.view());
    assert_eq!((night.played(), night.present().count()), (0, 2));

    party.call_misspelt().unwrap();
    party.set_secret("ox".parse().unwrap()).unwrap();
    party.guess(Guess::Word("ox".parse().unwrap())).unwrap();
    (0..2).for_each(|_| night.record(party.view()));
    let (kind, seats) = night.pairing().unwrap();
    assert_eq!((kind, night.progress(), night.table()[0].won), (Kind::Duel, (2, 2), 1));
    assert_eq!(crate::game::Seat::BOTH.map(|seat| seats[seat].as_str()), ["Ann", "Cy"]);
}

#[test]
fn only_an_unknown_word_can_be_called_misspelt_and_a_duel_waits_for_the_ruling() {
    let mut duel = DuelMatch::new(super::two_friends(), DuelOptions::default(), 1).unwrap();
    duel.set_secret("ox".parse().unwrap()).unwrap();
    duel.guess(Guess::Word("ox".parse().unwrap())).unwrap();
    lose(&mut duel, "elefant");
    assert!(!duel.view().is_over() && matches!(duel.advance(), Need::Ruling));
    duel.call_misspelt().unwrap();
    lose(&mut duel, "elephant");
    assert!(duel.view().is_over() && duel.call_misspelt().is_err());
}
