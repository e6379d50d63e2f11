use super::{ONE_THROW, choices, two_friends};
use crate::game::*;
use crate::matches::*;

fn duel(choices: Choices) -> DuelMatch {
    DuelMatch::new(choices, DuelOptions { coin: Some(Coin::Heads), ties: Ties::Round }, 1).unwrap()
}

fn secret(text: &str) -> Secret {
    text.parse().unwrap()
}

#[test]
fn a_secret_can_be_changed_until_the_first_guess() {
    let mut game = duel(two_friends());
    game.set_secret(secret("fxo")).unwrap();
    game.take_back_secret().unwrap();
    assert!(game.duel().latest().is_none());
    game.set_secret(secret("fox")).unwrap();
    game.set_clue("Sly").unwrap();
    game.guess(Guess::Clue).unwrap();
    assert_eq!(game.take_back_secret(), Err(Refusal::OutOfTurn));
    game.resign(0).unwrap();
    assert_eq!(MatchView::Duel(&game).outcome(Seat::One), Some(Outcome::Lost));
    assert_eq!(game.guess(Guess::GiveUp), Err(Refusal::OutOfTurn));
    assert_eq!(game.resign(1), Err(Refusal::OutOfTurn));
}

#[test]
fn a_refused_clue_leaves_the_word_as_it_was() {
    let mut game = duel(two_friends());
    game.set_secret(secret("fox")).unwrap();
    assert_eq!(game.set_clue("Foxy"), Err(ClueError::HoldsTheWord));
    assert_eq!(game.duel().latest().unwrap().1.clue(), None);
}

#[test]
fn the_computer_takes_its_turns_and_keeps_its_word() {
    let mut german = choices(&["Ann", "easy"], Source::Players);
    german.words.language = "de".parse().unwrap();
    let mut game = duel(german);
    game.set_secret(secret("smørrebrød")).unwrap();
    assert!(matches!(game.advance(), Need::Computer(_)) && game.category().is_none());
    game.guess(Guess::GiveUp).unwrap();
    assert!(game.was_beyond_computer());
    assert!(matches!(game.advance(), Need::Saving));
    assert!(matches!(game.advance(), Need::Guess(0)));
    assert_eq!(game.category().map(|it| it.pack.language().code() == "de"), Some(true));
    assert_eq!([game.take_back_secret(), game.resign(1)], [Err(Refusal::OutOfTurn); 2]);
    game.resign(0).unwrap();
    assert_eq!(game.winner(), Some(Seat::Two));
}

#[test]
fn conceding_in_the_middle_of_a_throw_is_a_loss() {
    let mut game = RpslkMatch::new(two_friends(), ONE_THROW, 0).unwrap();
    game.pick(Pick::Gesture(Gesture::Rock)).unwrap();
    game.concede(Seat::Two).unwrap();
    let view = MatchView::Rpslk(&game);
    assert_eq!(view.outcome(Seat::Two), Some(Outcome::Lost));
    assert_eq!(game.pick(Pick::Unknown), Err(Refusal::OutOfTurn));
}

#[test]
fn a_gentle_word_shows_its_clue_and_forgives_repeats() {
    let mut game =
        duel(Choices { house: HouseRules { gentle: true, free_repeats: false }, ..two_friends() });
    game.set_secret(secret("fox")).unwrap();
    game.set_clue("Sly").unwrap();
    assert_eq!(game.duel().latest().unwrap().1.shown_clue(), Some("Sly"));
    let z = Guess::Letter("z".parse().unwrap());
    let costs = [Guess::Clue, z.clone(), z].map(|guess| game.guess(guess).unwrap().costs_a_try());
    assert_eq!(costs, [false, true, false]);
    assert!(game.rematch().choices.house.gentle);
}

#[test]
fn extra_help_is_for_one_players_words_only() {
    let mut game = duel(choices(&["Ann", "+Bo"], Source::Players));
    let rules = ["fox", "hen"].map(|word| {
        game.set_secret(secret(word)).unwrap();
        game.guess(Guess::GiveUp).unwrap();
        let rules = game.duel().latest().unwrap().1.rules();
        (rules.tries(), rules.is_gentle())
    });
    assert_eq!(rules, [(9, true), (6, false)]);
}

#[test]
fn a_dealt_duel_asks_nobody_for_a_word_and_lets_nobody_change_one() {
    let mut game = duel(choices(&["easy", "Ann"], Source::AllPacks));
    for _ in Seat::BOTH {
        assert!(matches!(game.advance(), Need::Deal));
        game.take_word(secret("fox").into()).unwrap();
        assert!(!game.can_take_back());
        game.guess(Guess::GiveUp).unwrap();
    }
}

#[test]
fn a_tie_goes_to_the_tries_left_only_when_asked_and_giving_up_leaves_none() {
    let after = |ties, words: [&str; 2]| {
        let options = DuelOptions { coin: Some(Coin::Heads), ties };
        let mut game = DuelMatch::new(two_friends(), options, 1).unwrap();
        for keys in words {
            game.set_secret(secret("ox")).unwrap();
            for key in keys.chars() {
                game.guess(Letter::new(key).map_or(Guess::GiveUp, Guess::Letter)).unwrap();
            }
        }
        game.duel().winner_on_tries()
    };
    assert_eq!(after(Ties::Misses, ["ox", "abcdeox"]), Some(Seat::Two));
    assert_eq!(after(Ties::Misses, ["abox", "aox"]), Some(Seat::One));
    assert_eq!(after(Ties::Misses, ["aox", "box"]), None);
    assert_eq!(after(Ties::Misses, ["-", "abcdef"]), None);
    assert_eq!(after(Ties::Round, ["ox", "abcdeox"]), None);
}
