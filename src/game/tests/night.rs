use std::collections::HashSet;

use proptest::{prelude::*, test_runner::RngSeed};
use strum::VariantNames;

use crate::game::{
    Contest, Night, NightGames, PartyLength, PartyRules, Refusal, Roster, Seat, Secrets,
};

/// Each match's players by seat, up to the deciders.
fn schedule(players: usize, games: NightGames) -> Vec<[usize; 2]> {
    let mut night = Night::new(players, None, games).unwrap();
    let play = |_| {
        let pairing = night.next().unwrap();
        night.record(Seat::One);
        pairing.players
    };
    let length = Night::new(players, None, games).unwrap().length();
    (0..length).map(play).collect()
}

fn lines(night: &Night) -> Vec<[usize; 4]> {
    night.table().iter().map(|line| [line.place, line.player, line.won, line.lost]).collect()
}

/// Three players with one win each.
fn three_way_tie() -> Night {
    let mut night = Night::new(3, None, NightGames::Duel).unwrap();
    (0..3).for_each(|_| night.record(Seat::One));
    night
}

#[test]
fn everyone_meets_everyone_with_fair_seats_and_waits() {
    for players in Roster::SIZES {
        let matches = schedule(players, NightGames::Duel);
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

        let both: HashSet<_> = schedule(players, NightGames::Both).into_iter().collect();
        assert_eq!(both.len(), players * (players - 1));
    }
    assert!([0, 1, 7].iter().all(|&n| Night::new(n, None, NightGames::Both).is_none()));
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

    let mut unplayed = Night::new(2, None, NightGames::Both).unwrap();
    unplayed.end_early();
    assert!(unplayed.winners().is_empty());
}

#[test]
fn a_party_alone_is_the_night_and_its_tie_goes_to_a_decider() {
    let mut night = Night::new(4, None, NightGames::Party).unwrap();
    assert!(night.is_party_due() && !night.is_over());
    night.record_party(&[3, 9, 5, 9]);
    assert_eq!((night.next().unwrap().players, night.length()), ([1, 3], 2));
    assert_eq!(night.join(4), Err(Refusal::NoBreak));
    night.record(Seat::Two);
    assert_eq!(night.winners(), [3]);
    assert_eq!(lines(&night), [[1, 3, 1, 0], [2, 1, 0, 0], [3, 2, 0, 0], [4, 0, 0, 0]]);
}

#[test]
fn a_party_comes_first_and_counts_as_one_match_won() {
    let mut night = Night::new(2, None, NightGames::PartyAndDuel).unwrap();
    night.record_party(&[20, 1]);
    assert_eq!(night.next().unwrap().contest, Contest::Duel);
    night.record(Seat::Two);
    assert_eq!(lines(&night), [[1, 1, 1, 0], [1, 0, 1, 1]]);
    assert_eq!(night.next().unwrap().contest, Contest::Decider);
}

#[test]
fn a_newcomer_starts_level_with_the_last_and_skips_a_finished_game() {
    let mut night = Night::new(3, Some(2), NightGames::Both).unwrap();
    [Seat::One, Seat::Two, Seat::One].into_iter().for_each(|winner| night.record(winner));
    night.join(3).unwrap();
    night.leave(0).unwrap();
    assert_eq!(lines(&night), [[1, 3, 1, 0], [1, 1, 1, 1], [1, 2, 1, 1], [4, 0, 1, 1]]);
    for players in [[1, 2], [1, 3], [3, 2]] {
        let pairing = night.next().unwrap();
        assert_eq!((pairing.contest, pairing.players), (Contest::Rpslk, players));
        night.record(Seat::One);
    }
    assert_eq!(night.winners(), [1]);
}

#[test]
fn games_add_up_and_take_time() {
    use NightGames::{All, Both, Duel, Party, Rpslk};
    assert_eq!([Duel.with(Rpslk), Party.with(Party), Party.with(Both)], [Both, Party, All]);
    let party = PartyRules {
        secrets: Secrets::Own,
        length: PartyLength::Rounds(1),
        house: Default::default(),
    };
    assert_eq!([Party, Rpslk, Both].map(|games| games.minutes(6, party)), [10, 15, 105]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..Default::default() })]

    #[test]
    fn any_night_ends_with_one_winner(players in Roster::SIZES, computer: bool, wins: u64) {
        let mut night = Night::new(players, computer.then_some(players - 1), NightGames::Both).unwrap();
        while let Some(pairing) = night.next() {
            prop_assert!(night.played() < players * players - 1);
            prop_assert!(!computer || pairing.players[0] != players - 1);
            night.record(Seat::BOTH[(wins >> night.played() & 1) as usize]);
        }
        let table = night.table();
        prop_assert_eq!(night.winners(), [table[0].player]);
        prop_assert_eq!((table[1].place, night.length()), (2, night.played()));
        prop_assert!(table.is_sorted_by(|above, below| above.won >= below.won));
    }

    #[test]
    fn any_coming_and_going_ends(
        players in Roster::SIZES,
        games in prop::sample::select(NightGames::VARIANTS),
        steps in prop::collection::vec((0..8_u32, 0..8_usize), 0..40),
    ) {
        let mut night = Night::new(players, Some(players - 1), games.parse().unwrap()).unwrap();
        let mut met = Vec::new();
        for (step, player) in steps.into_iter().chain([(7, 1); 60]) {
            let before = night.clone();
            match (step, night.next()) {
                (0, _) => prop_assert!(night.join(player).is_ok() || night == before),
                (1, _) => prop_assert!(night.leave(player).is_ok() || night == before),
                (_, None) => {
                    let points = (0..night.roster().arrived() as u32).map(|at| at % step);
                    night.record_party(&points.collect::<Vec<_>>());
                }
                (_, Some(pairing)) => {
                    let [one, two] = pairing.players;
                    prop_assert!(night.roster().is_present(one) && night.roster().is_present(two));
                    prop_assert_ne!(one, players - 1);
                    let meeting = (pairing.contest, one.min(two), one.max(two));
                    prop_assert!(pairing.contest == Contest::Decider || !met.contains(&meeting));
                    met.push(meeting);
                    night.record(Seat::BOTH[player % 2]);
                }
            }
        }
        let winners = night.winners();
        prop_assert!(night.is_over() && night.played() == night.length() && !winners.is_empty());
        prop_assert!(winners.len() == 1 || winners.iter().all(|&w| !night.roster().is_present(w)));
    }
}
