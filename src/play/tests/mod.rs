mod duel;
mod fairness;
mod party;
mod series;

use std::num::NonZeroU32;

use proptest::{prelude::*, test_runner::RngSeed};

use super::state::dice;
use super::*;
use crate::game::*;
use crate::words::{Entry, Pack, WordList};

pub const ONE_THROW: Mode = Mode::Rpslk { gestures: Gestures::Five, length: Length::SINGLE };
const HEADS: Mode = Mode::Duel { coin: Some(Coin::Heads), ties: Ties::Round };
const ADULTS: [Player; 6] = [Player::Adult; 6];
const EASY: Player = Player::Computer(Level::Easy);

pub fn name(text: &str) -> Name {
    Name::new(text, Seat::One).unwrap()
}

pub fn solo(goal: Goal) -> Mode {
    Mode::Solo { goal, tries: Rules::SOLO_TRIES, difficulty: None, shifty: false }
}

pub fn night(games: NightGames, rounds: usize) -> Mode {
    Mode::Night { games, rounds: Some(rounds), ties: Ties::Round }
}

pub fn setup(players: &[Player], mode: Mode, source: Source) -> Setup {
    let (house, list) = (HouseRules::default(), ListFacts { length: 99, ..Default::default() });
    let words = Words { source, ..Words::default() };
    Setup { players: players.to_vec(), mode, words, house, list, seed: 1 }
}

fn play(players: &[Player], mode: Mode, source: Source) -> Play {
    Play::new(setup(players, mode, source)).unwrap()
}

fn entry(word: &str) -> Entry {
    Entry { word: word.parse().unwrap(), clue: Some("A hint".into()) }
}

fn all_packs() -> WordList {
    WordList::of_packs(Pack::of_language(Language::default()))
}

impl Play {
    /// Goes on from any finished word, and sets the next.
    fn set(&mut self, word: &str) {
        if self.need() == Need::Next {
            self.apply(Move::Next).unwrap();
        }
        self.apply(Move::Word(entry(word))).unwrap();
    }

    /// A letter is itself, `+` the whole word, `-` giving up and `?` the clue.
    pub fn guess_for(&self, key: char) -> Guess {
        match key {
            '+' => Guess::Word(self.word().unwrap().secret().clone()),
            '-' => Guess::GiveUp,
            '?' => Guess::Clue,
            _ => Guess::Letter(self.word().unwrap().read_letter(&key.to_string()).unwrap()),
        }
    }

    /// Returns who made each guess.
    fn press(&mut self, keys: &str) -> Vec<usize> {
        let guess = |key| {
            let (Need::Guess(player) | Need::ComputerGuess(player)) = self.need() else { panic!() };
            self.apply(Move::Guess(self.guess_for(key))).unwrap();
            player
        };
        keys.chars().map(guess).collect()
    }

    fn refusal(&mut self, made: Move) -> Refusal {
        self.apply(made).unwrap_err()
    }

    fn guess_shifty(&mut self, guess: Guess, list: &WordList) -> Result<Verdict, Refusal> {
        if let (Some(switch), false) = (self.dodge(&guess, list), self.is_over()) {
            self.apply(switch).unwrap();
        }
        Ok(self.apply(Move::Guess(guess))?.verdict.unwrap())
    }
}

#[test]
fn a_shifty_word_dodges_until_it_is_cornered() {
    let list = WordList::Own(["cat", "dog", "hen"].map(entry).to_vec());
    let mut game = play(&ADULTS[..1], solo(Goal::OneWord), Source::AllPacks);
    game.set("cat");
    let mut verdict = |guess| game.guess_shifty(guess, &list).unwrap();
    assert_eq!(verdict(Guess::Letter("c".parse().unwrap())), Verdict::Miss);
    assert_eq!(verdict(Guess::Word("dog".parse().unwrap())), Verdict::WrongWord);
    assert_eq!(verdict(Guess::Word("hen".parse().unwrap())), Verdict::RightWord);
}

#[test]
fn the_coin_is_fair() {
    let heads = |&seed: &u64| {
        let tossed = Mode::Duel { coin: None, ties: Ties::Round };
        let game = Play::new(Setup { seed, ..setup(&ADULTS[..2], tossed, Source::Players) });
        game.unwrap().duel().unwrap().coin() == Coin::Heads
    };
    assert!((450..550).contains(&(0..1000).filter(heads).count()));
}

#[test]
fn the_computer_has_picked_before_the_player_does() {
    let length = Length::Throws(NonZeroU32::new(30).unwrap());
    let players = [Player::Adult, Player::Computer(Level::Hard)];
    let mut game =
        play(&players, Mode::Rpslk { gestures: Gestures::Five, length }, Source::Players);
    let mut opponent = Opponent::default();
    for key in "rpslk".chars().cycle().take(30) {
        assert_eq!(game.need(), Need::Deal);
        let made = opponent.next_move(&game).unwrap();
        // One that has only just sat down learns the same from the throws so far.
        assert_eq!(Opponent::default().next_move(&game), Some(made.clone()));
        game.apply(made.clone()).unwrap();
        let throw = game.apply(Move::Pick(Seat::One, Gestures::Five.pick(key))).unwrap().throw;
        assert_eq!(Move::Pick(Seat::Two, throw.unwrap().1), made);
    }
    assert!(game.habit().is_some());
}

#[test]
fn two_people_pick_in_either_order_and_conceding_mid_throw_is_a_loss() {
    let mut game = play(&ADULTS[..2], ONE_THROW, Source::Players);
    let rock = Move::Pick(Seat::Two, Pick::Gesture(Gesture::Rock));
    game.apply(rock.clone()).unwrap();
    assert_eq!((game.refusal(rock), game.need()), (Refusal::OutOfTurn, Need::Pick(Seat::One)));
    let results = game.apply(Move::Concede(Seat::Two)).unwrap().results;
    assert_eq!(Vec::from_iter(results.iter().map(|it| it.outcome)), [Outcome::Won, Outcome::Lost]);
    assert_eq!(game.refusal(Move::Pick(Seat::One, Pick::Unknown)), Refusal::OutOfTurn);
}

#[test]
fn a_child_has_balloons_but_no_help_with_the_daily_word() {
    for (source, tries) in [(Source::Challenge, 13), (Source::Daily(Default::default()), 10)] {
        let mut game = play(&[Player::Child], solo(Goal::OneWord), source);
        game.set("fox");
        assert_eq!((game.word().unwrap().tries_left(), game.has_balloons()), (tries, true));
    }
}

fn any_move() -> impl Strategy<Value = Move> {
    use prop::sample::select;
    let word = || select(&["ox", "a bee", "quiz"]).prop_map(entry);
    let seat = || select(&Seat::BOTH);
    let letter = select(Letter::a_to_z().collect::<Vec<_>>());
    prop_oneof![
        25 => word().prop_map(Move::Word),
        40 => letter.prop_map(|letter| Move::Guess(Guess::Letter(letter))),
        20 => word().prop_map(|entry| Move::Guess(Guess::Word(entry.word))),
        8 => select(vec![Guess::Clue, Guess::GiveUp]).prop_map(Move::Guess),
        20 => (seat(), select(&Gesture::ALL)).prop_map(|(seat, it)| Move::Pick(seat, Pick::Gesture(it))),
        25 => Just(Move::Next),
        8 => select(vec![Move::TakeBack, Move::Clue("Sly".into()), Move::Switch(entry("ax"))]),
        3 => seat().prop_map(Move::Concede),
        12 => (0..8_usize, select(&[Player::Adult, Player::Child, EASY])).prop_map(|(at, it)| Move::Join(at, it)),
        10 => (0..8_usize).prop_map(Move::Leave),
        1 => Just(Move::End),
    ]
}

fn any_setup() -> impl Strategy<Value = Setup> {
    let modes = [NightGames::Party, NightGames::All, NightGames::Both].map(|games| night(games, 1));
    let crowd = (prop::sample::select(modes.to_vec()), Roster::SIZES);
    let few = [(HEADS, 2), (ONE_THROW, 2), (solo(Goal::HighScore), 1), (solo(Goal::OneWord), 1)];
    let game = prop_oneof![3 => crowd, 1 => prop::sample::select(few.to_vec())];
    (game, any::<[bool; 2]>()).prop_map(|((mode, count), [is_dealt, has_computer])| {
        let mut players = ADULTS[..count].to_vec();
        if has_computer && count > 1 {
            players[count - 1] = EASY;
        }
        setup(&players, mode, if is_dealt { Source::AllPacks } else { Source::Players })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3), cases: 48, ..Default::default()
    })]

    #[test]
    fn any_moves_keep_the_rules_and_replay_from_their_stored_form(
        setup in any_setup(),
        moves in prop::collection::vec(any_move(), 0..200),
    ) {
        let (mut game, mut counted) = (Play::new(setup).unwrap(), Vec::new());
        for made in moves {
            let before = game.clone();
            let Ok(played) = game.apply(made) else {
                prop_assert_eq!(format!("{game:?}"), format!("{before:?}"));
                continue;
            };
            for result in played.results {
                let matches = game.night().map_or(result.at_move, Night::played);
                prop_assert!(!counted.contains(&(result.player, result.kind, matches)));
                counted.push((result.player, result.kind, matches));
            }
            if let (Need::Guess(player) | Need::Secret(player), Some(night)) = (game.need(), game.night()) {
                prop_assert!(night.roster().is_present(player));
                prop_assert!(game.need() != Need::Guess(player) || game.setter() != Some(player));
            }
            if let (Some(was), Some(is)) = (before.party(), game.party()) {
                prop_assert!(was.all_points().iter().zip(is.all_points()).all(|(&was, is)| was <= is));
                prop_assert_eq!(is.awards().len(), is.roster().arrived());
            }
        }
        let stored = serde_json::to_string(&(game.setup(), game.moves())).unwrap();
        let (setup, moves) = serde_json::from_str(&stored).unwrap();
        prop_assert_eq!(format!("{:?}", Play::replay(setup, moves).unwrap()), format!("{game:?}"));

        // Whatever has happened, what it needs can be given, and it comes to an end.
        for _ in 0..2000 {
            game.apply(match game.need() {
                Need::Nothing => break,
                Need::Next => Move::Next,
                _ if game.duel().is_some() || game.rpslk().is_some() => Move::Concede(Seat::One),
                Need::Deal | Need::Secret(_) => Move::Word(entry("ox")),
                _ => Move::Guess(Guess::GiveUp),
            }).unwrap();
        }
        prop_assert!(game.is_over());
    }

    #[test]
    fn a_shifty_word_never_contradicts_itself(stream: u64, keys in "[a-z?]{14}") {
        let mut game = play(&ADULTS[..1], solo(Goal::OneWord), Source::AllPacks);
        let list = WordList::of_packs(&Pack::of_language(Language::default())[..3]);
        let first = list.deal(None, &[], &mut dice(game.setup(), stream)).unwrap().entry;
        game.apply(Move::Word(first)).unwrap();
        let mut shown = Vec::new();
        for key in keys.chars() {
            let guess = game.guess_for(key);
            let verdict = game.guess_shifty(guess.clone(), &list);
            shown.push((guess, verdict, game.word().unwrap().clone()));
        }
        let last = game.word().unwrap();
        let mut honest = Hangman::new(last.secret().clone(), last.clue(), last.rules());
        for (guess, verdict, word) in shown {
            prop_assert_eq!(honest.guess(guess), verdict);
            prop_assert_eq!(honest.spelling(), word.spelling());
            prop_assert_eq!(honest.shown_clue(), word.shown_clue());
        }
    }
}
