use super::versus;
use crate::game::*;
use crate::matches::*;

fn duel(setup: DuelSetup) -> DuelMatch {
    DuelMatch::new(&DuelSetup { coin: Some(Coin::Heads), ..setup }, 1)
}

fn secret(text: &str) -> Secret {
    text.parse().unwrap()
}

#[test]
fn every_change_to_a_duel_is_a_move() {
    let mut game = duel(DuelSetup::default());
    let changes: [fn(&mut DuelMatch) -> bool; 6] = [
        |game| game.set_secret(secret("fxo")).is_ok(),
        |game| game.take_back_secret().is_ok() && game.duel().latest().is_none(),
        |game| game.set_secret(secret("fox")).is_ok(),
        |game| game.set_clue("Sly").is_ok(),
        |game| game.guess(Guess::Clue).is_ok() && game.take_back_secret().is_err(),
        |game| game.concede(Seat::One).is_ok(),
    ];
    for (step, change) in changes.into_iter().enumerate() {
        let before = MatchView::Duel(&game).moves();
        assert!(change(&mut game), "{step}");
        assert!(MatchView::Duel(&game).moves() > before, "{step}");
    }
    assert_eq!(MatchView::Duel(&game).outcome(Seat::One), Some(Outcome::Lost));
    assert_eq!(game.guess(Guess::GiveUp), Err(Refusal::OutOfTurn));
    assert_eq!(game.concede(Seat::Two), Err(Refusal::OutOfTurn));
}

#[test]
fn a_refused_clue_leaves_the_word_as_it_was() {
    let mut game = duel(DuelSetup::default());
    game.set_secret(secret("fox")).unwrap();
    assert_eq!(game.set_clue("Foxy"), Err(ClueError::HoldsTheWord));
    assert_eq!(game.duel().latest().unwrap().1.clue(), None);
}

#[test]
fn the_computer_takes_its_turns_and_keeps_its_word() {
    let language = "de".parse().unwrap();
    let mut game = duel(DuelSetup { seats: versus(Level::Easy), language, ..Default::default() });
    game.set_secret(secret("tür")).unwrap();
    assert!(matches!(game.advance(), Need::Computer(_)) && game.category().is_none());
    game.guess(Guess::GiveUp).unwrap();
    assert!(game.was_beyond_computer());
    assert!(matches!(game.advance(), Need::Guess { guesser: Seat::One, just_set: true }));
    assert!(matches!(game.advance(), Need::Guess { just_set: false, .. }));
    assert_eq!(game.category(), Some("Deutsch"));
    assert_eq!([game.take_back_secret(), game.concede(Seat::Two)], [Err(Refusal::OutOfTurn); 2]);
    game.concede(Seat::One).unwrap();
    assert!(matches!(game.advance(), Need::Over { winner: Seat::Two }));
}

#[test]
fn conceding_in_the_middle_of_a_throw_is_a_move_and_a_loss() {
    let mut game = RpslkMatch::new(&RpslkSetup::default(), 0);
    game.pick(Pick::Gesture(Gesture::Rock)).unwrap();
    game.concede(Seat::Two).unwrap();
    let view = MatchView::Rpslk(&game);
    assert_eq!((view.moves(), view.outcome(Seat::Two)), (2, Some(Outcome::Lost)));
    assert_eq!(game.pick(Pick::Unknown), Err(Refusal::OutOfTurn));
}

#[test]
fn a_gentle_word_shows_its_clue_and_forgives_repeats() {
    let mut game = duel(DuelSetup { gentle: true, ..DuelSetup::default() });
    game.set_secret(secret("fox")).unwrap();
    game.set_clue("Sly").unwrap();
    assert_eq!(game.duel().latest().unwrap().1.shown_clue(), Some("Sly"));
    let z = Guess::Letter("z".parse().unwrap());
    let costs = [Guess::Clue, z.clone(), z].map(|guess| game.guess(guess).unwrap().costs_a_try());
    assert_eq!(costs, [false, true, false]);
    assert!(game.rematch().gentle);
}
