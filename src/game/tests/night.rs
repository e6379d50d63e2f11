use std::collections::HashSet;

use proptest::{prelude::*, test_runner::RngSeed};

use crate::game::{Contest, NightGames, RoundRobin, Seat};

/// Each match's players by seat, up to the deciders.
fn schedule(players: usize, with_computer: bool, games: NightGames) -> Vec<[usize; 2]> {
    let mut night = RoundRobin::new(players, with_computer, games).unwrap();
    let play = |_| {
        let pairing = night.next().unwrap();
        night.record(Seat::One);
        pairing.players
    };
    let length = RoundRobin::new(players, with_computer, games).unwrap().length();
    (0..length).map(play).collect()
}

fn lines(night: &RoundRobin) -> Vec<[usize; 4]> {
    night.table().iter().map(|line| [line.place, line.player, line.won, line.lost]).collect()
}

/// Three players with one win each.
fn three_way_tie() -> RoundRobin {
    let mut night = RoundRobin::new(3, false, NightGames::Duel).unwrap();
    (0..3).for_each(|_| night.record(Seat::One));
    night
}

#[test]
fn everyone_meets_everyone_with_fair_seats_and_waits() {
    for players in RoundRobin::PLAYERS {
        let matches = schedule(players, false, NightGames::Duel);
        let pairs: HashSet<_> = matches.iter().map(|&[a, b]| (a.min(b), a.max(b))).collect();
        assert_eq!([matches.len(), pairs.len()], [players * (players - 1) / 2; 2]);
        let mut seats = vec![[0_usize; 2]; players];
        for &[first, second] in &matches {
            seats[first][0] += 1;
            seats[second][1] += 1;
            let played = || seats.iter().map(|[one, two]| one + two);
            assert!(played().max().unwrap() - played().min().unwrap() <= 2);
        }
        assert!(seats.iter().all(|[one, two]| one.abs_diff(*two) <= 1));
        let rests = |two: &[[usize; 2]]| two[0].iter().all(|player| !two[1].contains(player));
        assert!(players < 5 || matches.windows(2).all(rests));

        let both: HashSet<_> = schedule(players, false, NightGames::Both).into_iter().collect();
        assert_eq!(both.len(), players * (players - 1));
    }
    assert!([0, 1, 7].iter().all(|&n| RoundRobin::new(n, false, NightGames::Both).is_none()));
}

#[test]
fn deciders_settle_the_top_and_leave_the_tallies() {
    let mut night = three_way_tie();
    assert_eq!((night.next().unwrap().contest, night.length()), (Contest::Decider, 5));
    assert!(night.winners().is_empty());
    night.record(Seat::Two);
    assert_eq!(night.next().unwrap().players, [2, 1]);
    night.record(Seat::Two);
    assert_eq!((night.next(), night.winners()), (None, vec![1]));
    assert_eq!(lines(&night), [[1, 1, 1, 1], [2, 0, 1, 1], [2, 2, 1, 1]]);
}

#[test]
fn an_early_end_shares_a_tie() {
    let mut night = three_way_tie();
    night.record(Seat::Two);
    night.end_early();
    assert_eq!((night.next(), night.winners()), (None, vec![1, 2]));
    assert_eq!(lines(&night), [[1, 1, 1, 1], [1, 2, 1, 1], [3, 0, 1, 1]]);

    let mut unplayed = RoundRobin::new(2, false, NightGames::Both).unwrap();
    unplayed.end_early();
    assert!(unplayed.winners().is_empty());
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn any_night_ends_with_one_winner(players in RoundRobin::PLAYERS, computer: bool, wins: u64) {
        let mut night = RoundRobin::new(players, computer, NightGames::Both).unwrap();
        while let Some(pairing) = night.next() {
            prop_assert!(night.results().len() < players * players - 1);
            prop_assert!(!computer || pairing.players[0] != players - 1);
            night.record(Seat::BOTH[(wins >> night.results().len() & 1) as usize]);
        }
        let table = night.table();
        prop_assert_eq!(night.winners(), [table[0].player]);
        prop_assert_eq!((table[1].place, night.length()), (2, night.results().len()));
        prop_assert!(table.is_sorted_by(|above, below| above.won >= below.won));
    }
}
