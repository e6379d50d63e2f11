use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::chances::Chances;
use super::tendency::next_in_order;
use super::{Predictor, Tendency, habit, wheel};
use crate::game::Gesture::{self, Lizard, Paper, Rock, Scissors, Spock};
use crate::game::Gestures::{Five, Traditional};
use crate::game::{Level, Pick, Throw};

/// What a person may pick after their own last pick and the computer's.
type Person = fn(Gesture, Gesture) -> Vec<Gesture>;

const WIN_STAY_LOSE_SHIFT: Person =
    |own, other| if own.beats(other) { vec![own] } else { those(|next| next != own) };
const CYCLER: Person = |own, _| vec![next_in_order(own, Five)];
const AVOIDER: Person = |own, _| those(|next| next != own);
const LIZARD_LOVER: Person = |_, _| [[Lizard; 5], Gesture::ALL].concat();
const RANDOM: Person = |_, _| Gesture::ALL.into();

fn those(test: impl Fn(Gesture) -> bool) -> Vec<Gesture> {
    Gesture::ALL.into_iter().filter(|&gesture| test(gesture)).collect()
}

fn any_of(choices: &[Gesture], rng: &mut ChaCha8Rng) -> Gesture {
    choices[rng.random_range(0..choices.len() as u32) as usize]
}

fn throw(human: Gesture, computer: Gesture) -> Throw {
    Throw(Pick::Gesture(human), Pick::Gesture(computer))
}

/// The computer's wins minus its losses.
fn lead(throws: &[Throw]) -> i32 {
    throws.iter().map(|throw| throw.winner() as i32).sum()
}

fn play(
    mut predictor: Predictor,
    length: usize,
    seed: u64,
    mut human: impl FnMut(&[Throw], &Predictor, &mut ChaCha8Rng) -> Gesture,
) -> Vec<Throw> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut throws = Vec::new();
    for _ in 0..length {
        let next = throw(human(&throws, &predictor, &mut rng), predictor.pick(&mut rng));
        predictor.observe(next);
        throws.push(next);
    }
    throws
}

/// The person picks at random on one throw in ten.
fn meet(level: Level, person: Person, length: usize, seed: u64) -> Vec<Throw> {
    play(Predictor::new(level, Five), length, seed, |throws, _, rng| match throws.last() {
        Some(&Throw(Pick::Gesture(own), Pick::Gesture(other))) if rng.random_ratio(9, 10) => {
            any_of(&person(own, other), rng)
        }
        _ => any_of(&Gesture::ALL, rng),
    })
}

fn mean_short_lead(level: Level, person: Person) -> f64 {
    f64::from((0..20).map(|seed| lead(&meet(level, person, 20, seed))).sum::<i32>()) / 20.0
}

/// The habit, the times it was followed and its occasions, for the human's keys against the computer's.
fn report(human: &str, computer: &str) -> Option<(Tendency, u32, u32)> {
    let keys = human.chars().zip(computer.chars().cycle());
    let throws: Vec<_> = keys.map(|(own, other)| Throw(Five.pick(own), Five.pick(other))).collect();
    habit(&throws, Five).map(|habit| (habit.tendency, habit.followed, habit.occasions))
}

#[test]
fn the_wheel_agrees_with_the_rules() {
    for gestures in [Five, Traditional] {
        for &one in gestures.all() {
            for &other in gestures.all() {
                let playing_other = Chances::among(gestures, |gesture| gesture == other);
                let result = playing_other.payoff(wheel::place(one, gestures));
                assert_eq!(result, f32::from(throw(one, other).winner() as i8));
            }
        }
    }
}

#[test]
fn hard_punishes_each_habit_within_twenty_throws_and_medium_less_so() {
    for (person, least) in
        [(WIN_STAY_LOSE_SHIFT, 5.0), (CYCLER, 14.0), (AVOIDER, 2.0), (LIZARD_LOVER, 4.0)]
    {
        let [medium, hard] = [Level::Medium, Level::Hard].map(|it| mean_short_lead(it, person));
        assert!(hard >= least, "hard leads by {hard}, not {least}");
        assert!(medium >= least / 2.0 && medium < hard, "medium {medium}, hard {hard}");
    }
}

#[test]
fn easy_loses_to_a_player_who_has_spotted_its_habit() {
    let spotter: Person = |own, other| {
        let expected = if other.beats(own) { other } else { next_in_order(other, Five) };
        those(|next| next.beats(expected))
    };
    assert!(mean_short_lead(Level::Easy, spotter) < -11.0);
}

#[test]
fn hard_learns_a_sequence_too_long_to_be_a_habit() {
    let keys = "RRPSPPRSSPRSRPPSS";
    let sequence: Vec<_> = keys.chars().filter_map(|key| Five.pick(key).gesture()).collect();
    for gestures in [Five, Traditional] {
        let hard = Predictor::new(Level::Hard, gestures);
        let throws = play(hard, 150, 1, |past, _, _| sequence[past.len() % sequence.len()]);
        assert!(lead(&throws[100..]) >= 45, "{}", lead(&throws[100..]));
    }
}

#[test]
fn hard_second_guesses_a_player_who_predicts_it() {
    // The player counters what the computer picked after its latest gesture the time before.
    let predictor = |past: &[Throw], _: &Predictor, _: &mut ChaCha8Rng| {
        let before = past.windows(2).rfind(|pair| Some(pair[0].1) == past.last().map(|it| it.1));
        let expected = before.and_then(|pair| pair[1].1.gesture()).unwrap_or(Rock);
        those(|own| own.beats(expected))[0]
    };
    let throws = play(Predictor::new(Level::Hard, Five), 200, 1, predictor);
    assert!(lead(&throws[100..]) >= 60, "{}", lead(&throws[100..]));
}

#[test]
fn hard_falls_back_to_even_play_when_it_is_read() {
    // The reader knows the computer's odds, though not its draw.
    let reader = |_: &[Throw], predictor: &Predictor, rng: &mut ChaCha8Rng| {
        let samples: Vec<_> = (0..5).map(|_| predictor.pick(rng)).collect();
        let against = |&own: &Gesture| -> i32 {
            samples.iter().map(|&other| throw(own, other).winner() as i32).sum()
        };
        Gesture::ALL.into_iter().min_by_key(against).unwrap()
    };
    let medium = play(Predictor::new(Level::Medium, Five), 400, 1, reader);
    assert!(lead(&medium) < -120, "{}", lead(&medium));

    let hard = play(Predictor::new(Level::Hard, Five), 400, 1, reader);
    assert!(lead(&hard) > -60, "{}", lead(&hard));
    for gesture in Gesture::ALL {
        let uses = hard.iter().filter(|throw| throw.1 == Pick::Gesture(gesture)).count();
        assert!((55..105).contains(&uses), "{gesture} {uses}");
    }
}

#[test]
fn hard_keeps_learning_once_its_memory_is_full() {
    let switcher = |past: &[Throw], _: &Predictor, _: &mut ChaCha8Rng| match past.len() {
        ..1050 => Rock,
        count => [Paper, Paper, Scissors, Rock, Scissors, Scissors][count % 6],
    };
    let throws = play(Predictor::new(Level::Hard, Traditional), 1150, 1, switcher);
    assert!(lead(&throws[1100..]) >= 45, "{}", lead(&throws[1100..]));
}

#[test]
fn observing_the_throws_again_rebuilds_the_same_opponent() {
    for level in Level::ALL {
        let mut before_last = String::new();
        let throws = play(Predictor::new(level, Five), 15, 1, |_, predictor, rng| {
            before_last = format!("{predictor:?}");
            any_of(&Gesture::ALL, rng)
        });
        let mut rebuilt = Predictor::new(level, Five);
        throws[..14].iter().for_each(|&throw| rebuilt.observe(throw));
        assert_eq!(format!("{rebuilt:?}"), before_last);
    }
}

#[test]
fn picks_stay_in_the_match_whatever_is_observed() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for level in Level::ALL {
        let mut predictor = Predictor::new(level, Traditional);
        for human in "?RLKP?SS".chars() {
            for computer in "RK?PS".chars() {
                assert!(Traditional.all().contains(&predictor.pick(&mut rng)));
                predictor.observe(Throw(Five.pick(human), Five.pick(computer)));
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_match_on_every_platform() {
    let throws = meet(Level::Hard, RANDOM, 120, 7);
    let keys = throws[90..].iter().filter_map(|throw| throw.1.gesture()).map(Gesture::key);
    assert_eq!(keys.collect::<String>(), "KLRSSKLSPRPRKSPRRSRSSRRPRSRKPR");
}

#[test]
fn reports_give_the_habit_and_its_evidence() {
    for (human, computer, expected) in [
        ("KKRKKPKKKSKK", "RPL", (Tendency::Favourite(Spock), 9, 12)),
        ("RR?RRR?R", "P", (Tendency::Favourite(Gesture::Rock), 6, 6)),
        ("RRRRPPPPSSSSLLLL", "K", (Tendency::Repeat, 12, 15)),
        ("RPSLKRPSLK", "R", (Tendency::CycleForwards, 9, 9)),
        ("KLSPRKLSPR", "R", (Tendency::CycleBackwards, 9, 9)),
        ("RSKRSKRSKRSK", "P", (Tendency::Echo(3), 9, 9)),
        ("RRLPPSKKRSSLKK", "SPLRSSRLRPKLS", (Tendency::WinStay, 5, 5)),
        ("RSSKPRLL", "SSKPRLLP", (Tendency::CopyComputer, 7, 7)),
        ("RPRSLPKSRKLSPLRLKPSK", "R", (Tendency::AvoidRepeat, 19, 19)),
    ] {
        assert_eq!(report(human, computer), Some(expected));
    }
}

#[test]
fn thin_evidence_is_not_reported() {
    for human in ["", "R", "RRR", "????????", "RPSL", "RPRSLPKSRK"] {
        assert_eq!(report(human, "PK"), None, "{human}");
    }
}

#[test]
fn noisy_habits_are_named() {
    for (person, tendency) in [
        (WIN_STAY_LOSE_SHIFT, Tendency::WinStay),
        (CYCLER, Tendency::CycleForwards),
        (AVOIDER, Tendency::AvoidRepeat),
        (LIZARD_LOVER, Tendency::Favourite(Gesture::Lizard)),
    ] {
        let reports = (0..20).filter_map(|seed| habit(&meet(Level::Easy, person, 60, seed), Five));
        let named = reports.filter(|habit| habit.tendency == tendency).count();
        assert!(named >= 16, "{tendency:?}: {named} of 20");
    }
}

#[test]
fn a_habit_is_found_in_the_longest_match() {
    let throws = vec![throw(Spock, Paper); 100_000];
    let found = habit(&throws, Five).unwrap();
    assert_eq!((found.tendency, found.followed), (Tendency::Favourite(Spock), 100_000));
}

#[test]
fn few_random_players_are_told_of_a_habit() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for (gestures, length) in [(Five, 8), (Five, 20), (Traditional, 20), (Five, 100)] {
        let alarms = (0..400).filter(|_| {
            let mut any = || any_of(gestures.all(), &mut rng);
            let throws: Vec<_> = (0..length).map(|_| throw(any(), any())).collect();
            habit(&throws, gestures).is_some()
        });
        let alarms = alarms.count();
        assert!(alarms <= 20, "{alarms} of 400 at {length} throws");
    }
}
