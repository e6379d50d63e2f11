//! The simulation behind the party's scoring:
//! `cargo test --lib fairness -- --ignored --nocapture`.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};

use crate::bot::hangman::Guesser;
use crate::game::{Guess, Hangman, Level, Party, PartyRules, Roster, Rules, Secrets, WordPhase};
use crate::words::{Pack, Vocabulary};

const WORDS: usize = 300;
const PARTIES: usize = 2000;

/// Pack words, guessed as a table of people might: letters as the easy or the medium opponent
/// picks them, and the whole word on one turn in three once no other known word fits.
/// Equal players guess alike, so a word goes the same way whoever has the turn.
fn played_words(rng: &mut ChaCha8Rng) -> Vec<Hangman> {
    let guesser = Guesser::new(Vocabulary::English.language(), Vocabulary::English.words());
    let all: Vec<_> = Pack::words_in(Default::default()).collect();
    let play = |level: &Level| {
        let secret = all.choose(rng).unwrap().parse().unwrap();
        let mut word = Hangman::new(secret, None, Rules::solo(PartyRules::TRIES, true));
        while !word.is_over() {
            let decision = guesser.guess(&word.board(), *level, rng).unwrap();
            let sees_it = decision.fitting == 1 && rng.random_ratio(1, 3);
            let whole = Guess::Word(word.secret().clone());
            word.guess(if sees_it { whole } else { Guess::Letter(decision.letter) }).unwrap();
        }
        word
    };
    [Level::Easy, Level::Medium].iter().cycle().take(WORDS).map(play).collect()
}

fn play(players: usize, secrets: Secrets, words: &[Hangman], rng: &mut ChaCha8Rng) -> Party {
    let rules = PartyRules { secrets, rounds: PartyRules::usual_rounds(players), gentle: false };
    let mut party = Party::new(rules, &vec![false; players]).unwrap();
    while party.phase() != WordPhase::Over {
        let word = words.choose(rng).unwrap();
        party.set_secret(word.secret().clone(), None).unwrap();
        for turn in word.turns() {
            party.guess(turn.guess.clone()).unwrap();
        }
    }
    party
}

#[test]
#[ignore = "a simulation that takes a few minutes"]
fn no_seat_and_no_role_decides_a_party() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let words = played_words(&mut rng);
    let mean =
        |of: fn(&Hangman) -> usize| words.iter().map(of).sum::<usize>() as f64 / WORDS as f64;
    let (guesses, misses) = (mean(|word| word.turns().len()), mean(|word| word.misses().into()));
    println!("A word takes {guesses:.1} guesses, of which {misses:.1} miss.");
    println!("words players  best seat over its share  best setter wins  best guesser wins  ties");
    let mut is_fair = true;
    for secrets in [Secrets::Own, Secrets::Dealt] {
        for players in Roster::SIZES {
            let mut by_seat = vec![0.0; players];
            let (mut by_setting, mut by_guessing, mut ties) = (0.0, 0.0, 0.0);
            let one = 100.0 / PARTIES as f64;
            for _ in 0..PARTIES {
                let party = play(players, secrets, &words, &mut rng);
                // A decider between equal players is a coin toss.
                let winner = *party.leaders().choose(&mut rng).unwrap();
                let setting = |player| -> u32 {
                    let own = party.words().iter().filter(|word| word.owner == player);
                    own.flat_map(|word| &word.plays).map(|play| play.setter_points).sum()
                };
                let guessing = |player| party.points(player) - setting(player);
                let credit = |best: Vec<usize>| {
                    if best.contains(&winner) { one / best.len() as f64 } else { 0.0 }
                };
                by_seat[winner] += one;
                by_setting += credit(party.roster().leaders(setting));
                by_guessing += credit(party.roster().leaders(guessing));
                ties += if party.leaders().len() > 1 { one } else { 0.0 };
            }
            let edge = by_seat.into_iter().fold(0.0, f64::max) - 100.0 / players as f64;
            println!(
                "{:5} {players:7} {edge:25.1} {by_setting:16.0}% {by_guessing:17.0}% {ties:4.0}%",
                format!("{secrets:?}")
            );
            let one_role_decides = secrets == Secrets::Own && by_setting.max(by_guessing) > 90.0;
            is_fair &= edge <= 5.0 && !one_role_decides;
        }
    }
    assert!(is_fair);
}
