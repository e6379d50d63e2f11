use super::*;

fn party(players: &[Player], source: Source, rounds: usize) -> Play {
    play(players, night(NightGames::Party, rounds), source)
}

impl Play {
    fn points(&self) -> Vec<u32> {
        self.party().unwrap().all_points()
    }

    fn arrive(&mut self, number: usize) {
        self.apply(Move::Join(number, Player::Adult)).unwrap();
    }

    fn depart(&mut self, number: usize) {
        self.apply(Move::Leave(number)).unwrap();
    }
}

#[test]
fn the_setter_sits_out_and_scores_only_for_a_word_that_is_solved() {
    let mut game = party(&ADULTS[..3], Source::Players, 1);
    game.set("banana");
    assert_eq!(game.press("axa?nzb"), [1, 2, 1, 1, 1, 2, 1]);
    assert_eq!((game.points(), game.need()), (vec![5, 11, 0], Need::Next));
    game.set("ice cream");
    assert_eq!(game.press("e+"), [2, 0]);
    assert_eq!(game.points(), [16, 16, 2]);
    game.set("zzqxv");
    game.press("abcdefghij");
    assert_eq!((game.points(), game.party().unwrap().leaders()), (vec![16, 16, 2], vec![0, 1]));
    assert_eq!(game.night().unwrap().next().unwrap().contest, Contest::Decider);
}

#[test]
fn giving_up_does_not_take_the_word_from_the_others() {
    let mut game = party(&ADULTS[..4], Source::Players, 1);
    game.set("ox");
    assert_eq!(game.press("-o-x"), [1, 2, 3, 2]);
    assert_eq!(game.points(), [5, 0, 7, 0]);
    game.set("ox");
    assert_eq!(game.press("---"), [2, 3, 0]);
    assert_eq!((game.word().unwrap().status(), game.points()), (Status::Lost, vec![5, 0, 7, 0]));
}

#[test]
fn everyone_guesses_a_dealt_word_and_goes_first_in_turn() {
    let mut game = party(&ADULTS[..3], Source::AllPacks, 1);
    game.set("ox");
    assert_eq!(game.press("abcdefghox"), [0, 1, 2, 0, 1, 2, 0, 1, 2, 0]);
    game.set("ox");
    assert_eq!((game.points(), game.need()), (vec![6, 0, 1], Need::Guess(1)));
}

#[test]
fn a_lesson_is_played_to_its_end_unless_rounds_are_chosen() {
    let length = |words, group: Option<&str>, rounds| {
        let mode = Mode::Night { games: NightGames::Party, rounds, ties: Ties::Round };
        let mut setup = setup(&ADULTS[..4], mode, Source::File("term".into()));
        (setup.list.length, setup.words.layout.group) = (words, group.map(Into::into));
        Play::new(setup).unwrap().party().unwrap().length()
    };
    assert_eq!([length(10, None, None), length(25, Some("Week 3"), None)], [10, 25]);
    assert_eq!([length(90, None, None), length(90, Some("all"), None)], [4, 4]);
    assert_eq!(length(10, Some("Week 3"), Some(2)), 8);
}

#[test]
fn a_child_guesses_again_once_after_a_miss_and_brings_balloons() {
    let mut game = party(&[Player::Child, Player::Adult], Source::AllPacks, 1);
    game.set("planet");
    assert_eq!(game.press("xxyzqplae"), [0, 0, 0, 1, 0, 0, 1, 0, 1]);
    assert!(game.has_balloons() && !party(&ADULTS, Source::AllPacks, 1).has_balloons());
}

#[test]
fn players_come_and_go_between_words() {
    let mut game = party(&ADULTS[..2], Source::Players, 2);
    assert_eq!(game.refusal(Move::Leave(0)), Refusal::TooFew);
    game.set("ox");
    game.press("a");
    assert_eq!(game.refusal(Move::Join(2, Player::Adult)), Refusal::NoBreak);
    game.press("ox");
    assert_eq!(game.refusal(Move::Join(2, EASY)), Refusal::LateComputer);
    game.arrive(2);
    assert_eq!((game.points(), game.party().unwrap().length()), (vec![5, 7, 5], 6));
    game.depart(1);
    assert_eq!((game.party().unwrap().length(), game.party().unwrap().leaders()), (4, vec![1]));
    game.set("ox");
    assert_eq!(game.press("aox"), [0, 0, 0]);

    // The first round is over, so neither has a word in it. Only the newcomer is brought level.
    game.arrive(1);
    game.arrive(3);
    assert_eq!((game.points(), game.party().unwrap().length()), (vec![12, 7, 10, 7], 6));
    assert_eq!(game.refusal(Move::Join(1, Player::Adult)), Refusal::AlreadyHere);
    (4..6).for_each(|number| game.arrive(number));
    assert_eq!(game.refusal(Move::Join(6, Player::Adult)), Refusal::TooMany);
    game.depart(2);
    game.arrive(6);
    assert_eq!([3, 6].map(|player| game.night().unwrap().roster().chair(player)), [3, 2]);
}

#[test]
fn a_word_with_no_guess_outlasts_a_change_of_players_unless_its_setter_leaves() {
    for (source, need) in [(Source::AllPacks, Need::Guess(1)), (Source::Players, Need::Secret(1))] {
        let mut game = party(&ADULTS[..2], source, 1);
        game.set("fox");
        game.arrive(2);
        assert!(game.word().is_some());
        game.depart(0);
        assert_eq!(game.need(), need);
    }
}

#[test]
fn the_night_goes_on_with_those_who_stayed_for_the_end_of_the_party() {
    let mut game = play(&ADULTS[..2], night(NightGames::PartyAndDuel, 1), Source::Players);
    game.set("fox");
    game.press("-");
    game.arrive(2);
    game.depart(1);
    game.set("ox");
    let results = game.apply(Move::Guess(game.guess_for('+'))).unwrap().results;
    let outcomes = Vec::from_iter(results.iter().map(|result| (result.kind, result.outcome)));
    assert_eq!(outcomes, [Outcome::Won, Outcome::Lost, Outcome::Lost].map(|it| (Kind::Party, it)));
    game.apply(Move::Next).unwrap();
    assert!(game.duel().is_some());
    assert_eq!(Seat::BOTH.map(|seat| game.seated(seat)), [0, 2]);
}

#[test]
fn a_party_that_is_ended_early_counts_only_if_somebody_has_scored() {
    for (keys, winners) in [("z", vec![]), ("o", vec![1])] {
        let mut game = party(&ADULTS[..3], Source::Players, 1);
        game.set("fox");
        game.press(keys);
        let results = game.apply(Move::End).unwrap().results;
        assert_eq!((results.is_empty(), game.is_over()), (winners.is_empty(), true));
        assert_eq!(game.night().unwrap().winners(), winners);
    }
}

#[test]
fn everyone_gets_an_award_that_is_true() {
    let mut game = party(&ADULTS[..5], Source::Players, 1);
    game.set("banana");
    game.press("azn+");
    game.set("jig");
    game.press("abcjig");
    game.apply(Move::End).unwrap();
    let expected = [
        Award::LongestWord(6),
        Award::BestGuess(3),
        Award::Blanks(1),
        Award::MostFinished(1),
        Award::Blanks(1),
    ];
    assert_eq!(game.party().unwrap().awards(), expected);
    assert_eq!(
        party(&ADULTS[..2], Source::Players, 1).party().unwrap().awards(),
        [Award::GoodCompany; 2]
    );
}
