//! The simulation behind the party's scoring:
//! `cargo test --lib fairness -- --ignored --nocapture`.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use super::super::guesser;
use super::*;

const WORDS: usize = 150;
const PARTIES: usize = 2000;
/// How many of the computer's answers are kept for each board, since thinking is slow.
const ANSWERS_KEPT: usize = 2;

/// How one player departs from the rest, who set pack words and guess as the medium computer does.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Oddity {
    None,
    SetsTheHardestWords,
    SetsNonsense,
    AlwaysMissesOnPurpose,
    MissesOnPurposeWhenAhead,
    /// Once the setter is ahead of them.
    DeniesTheSetter,
    GivesUpWhenAhead,
    /// Guesses as the easy computer does.
    IsAChild,
}

struct Table {
    rng: ChaCha8Rng,
    usual: Vec<String>,
    hardest: Vec<String>,
    nonsense: Vec<String>,
    answers: HashMap<(Board, &'static str), Vec<(Guess, usize)>>,
}

impl Table {
    fn new() -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let all = Vec::from_iter(all_packs().words().map(str::to_owned));
        let usual = all.sample(&mut rng, WORDS).cloned().collect();
        let hardest = "jazz quiz fizz buzz jinx fuzz jiffy myth lynx zigzag vex wax yak hymn puff";
        let letters = Vec::from_iter("bfjkqvwxyz".chars());
        let nonsense = (0..20).map(|_| letters.sample(&mut rng, 5).collect()).collect();
        let hardest = hardest.split(' ').map(str::to_owned).collect();
        Self { rng, usual, hardest, nonsense, answers: HashMap::new() }
    }

    /// A letter, or the whole word on one turn in three once it is the only known word that fits.
    fn honest_guess(&mut self, word: &Hangman, level: Level) -> Guess {
        let answers = self.answers.entry((word.board(), level.name())).or_default();
        if answers.len() < ANSWERS_KEPT {
            answers.push(guesser::think(&word.board(), level, &mut self.rng));
        }
        let (guess, fitting) = answers.choose(&mut self.rng).unwrap().clone();
        let is_real = !self.nonsense.iter().any(|nonsense| nonsense == word.secret().text());
        let sees_it = fitting == 1 && is_real && self.rng.random_ratio(1, 3);
        if sees_it { Guess::Word(word.secret().clone()) } else { guess }
    }

    fn guess(&mut self, game: &Play, player: usize, oddity: Oddity) -> Guess {
        let (party, word) = (game.party().unwrap(), game.word().unwrap());
        let is_ahead = party.leaders() == [player];
        let trails_setter = game.setter().is_some_and(|it| party.points(it) > party.points(player));
        let is_wrong =
            |&letter: &Letter| !word.secret().contains(letter) && !word.has_tried(letter);
        let miss = Letter::a_to_z().filter(is_wrong).last().map_or(Guess::GiveUp, Guess::Letter);
        match oddity {
            Oddity::AlwaysMissesOnPurpose => miss,
            Oddity::MissesOnPurposeWhenAhead if is_ahead => miss,
            Oddity::DeniesTheSetter if trails_setter => miss,
            Oddity::GivesUpWhenAhead if is_ahead => Guess::GiveUp,
            Oddity::IsAChild => self.honest_guess(word, Level::Easy),
            _ => self.honest_guess(word, Level::Medium),
        }
    }

    /// Those who share the win. A decider between them would be a coin toss.
    fn party(&mut self, players: usize, source: Source, odd: usize, oddity: Oddity) -> Vec<usize> {
        let mut players = ADULTS[..players].to_vec();
        if oddity == Oddity::IsAChild {
            players[odd] = Player::Child;
        }
        let mode = Mode::Night { games: NightGames::Party, rounds: None, ties: Ties::Round };
        let mut game = play(&players, mode, source);
        while !game.is_match_over() {
            let own = |player| if player == odd { oddity } else { Oddity::None };
            let made = match game.need() {
                Need::Guess(player) => Move::Guess(self.guess(&game, player, own(player))),
                Need::Next => Move::Next,
                need => {
                    let words = match if need == Need::Secret(odd) { oddity } else { Oddity::None }
                    {
                        Oddity::SetsTheHardestWords => &self.hardest,
                        Oddity::SetsNonsense => &self.nonsense,
                        _ => &self.usual,
                    };
                    Move::Word(Secret::new(words.choose(&mut self.rng).unwrap()).unwrap().into())
                }
            };
            game.apply(made).unwrap();
        }
        game.party().unwrap().leaders()
    }

    /// The percentage of wins of each seat, and of the odd player, who takes each seat in turn.
    fn shares(&mut self, players: usize, source: &Source, oddity: Oddity) -> (Vec<f64>, f64) {
        let (mut by_seat, mut own) = (vec![0.0; players], 0.0);
        for odd in (0..players).cycle().take(PARTIES) {
            let winners = self.party(players, source.clone(), odd, oddity);
            let share = 100.0 / (PARTIES * winners.len()) as f64;
            winners.iter().for_each(|&winner| by_seat[winner] += share);
            own += if winners.contains(&odd) { share } else { 0.0 };
        }
        (by_seat, own)
    }
}

#[test]
#[ignore = "a simulation that takes a few minutes"]
fn no_seat_and_no_meanness_decides_a_party() {
    let (mut table, mut unfair) = (Table::new(), Vec::new());
    let mut report = |line: String, is_fair: bool| {
        println!("{line}");
        unfair.extend((!is_fair).then_some(line));
    };
    for source in [Source::Players, Source::AllPacks] {
        let (seats, _) = table.shares(4, &source, Oddity::None);
        let is_even = seats.iter().all(|share| (share - 25.0).abs() <= 5.0);
        report(format!("4 players, {source:?}, each seat: {seats:.1?}"), is_even);
        let (_, child) = table.shares(4, &source, Oddity::IsAChild);
        report(format!("4 players, {source:?}, a child: {child:.1}"), child >= 18.0);
    }
    for oddity in [Oddity::SetsTheHardestWords, Oddity::SetsNonsense] {
        let (_, own) = table.shares(4, &Source::Players, oddity);
        report(format!("4 players, {oddity:?}: {own:.1}"), own <= 30.0);
    }
    for players in [4, 2] {
        for oddity in [
            Oddity::AlwaysMissesOnPurpose,
            Oddity::MissesOnPurposeWhenAhead,
            Oddity::DeniesTheSetter,
            Oddity::GivesUpWhenAhead,
        ] {
            let (_, own) = table.shares(players, &Source::Players, oddity);
            report(
                format!("{players} players, {oddity:?}: {own:.1}"),
                own <= 100.0 / players as f64,
            );
        }
    }
    assert!(unfair.is_empty(), "{unfair:#?}");
}
