//! Game night: everyone meets everyone, and deciders settle a tie at the top.
//!
//! Players are numbered from 0. The computer, when it plays, is the last of them.

use std::{collections::VecDeque, ops::RangeInclusive};

use strum::{Display, EnumString, VariantArray};

use super::player::Seat;

/// Who meets whom, for two to six players. Nobody gets two matches ahead of another, from five
/// players on nobody plays twice running, and each has seat one in half their matches, give or
/// take one. Saved nights replay through this order, so it must not change.
#[rustfmt::skip]
const MEETINGS: [&[[usize; 2]]; 5] = [
    &[[0, 1]],
    &[[0, 1], [2, 0], [1, 2]],
    &[[0, 1], [2, 3], [2, 0], [3, 1], [0, 3], [1, 2]],
    &[[0, 1], [2, 3], [4, 0], [1, 2], [3, 4], [0, 2], [1, 3], [2, 4], [3, 0], [4, 1]],
    &[[0, 1], [2, 3], [4, 5], [2, 0], [1, 4], [3, 5], [0, 4], [3, 1], [5, 2], [3, 0],
      [1, 5], [4, 2], [5, 0], [1, 2], [4, 3]],
];

/// What a night is made of. The names are those of stored data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum NightGames {
    #[default]
    Both,
    Duel,
    Rpslk,
}

/// What one match of a night is. None of these can end in a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contest {
    Duel,
    Rpslk,
    /// RPSLK, between two who are tied at the top. The loser is out.
    Decider,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub contest: Contest,
    /// By seat.
    pub players: [usize; 2],
}

/// One player's line in the table. Deciders change places, but not wins and losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing<Player> {
    /// From 1. Players who are level share a place, and the next is then left out.
    pub place: usize,
    pub player: Player,
    pub won: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundRobin {
    players: usize,
    computer: Option<usize>,
    schedule: Vec<Pairing>,
    /// The winning seat of each match played: those of the schedule, then the deciders.
    results: Vec<Seat>,
    ended_early: bool,
}

impl RoundRobin {
    pub const PLAYERS: RangeInclusive<usize> = 2..=MEETINGS.len() + 1;

    /// `None` unless `players`, which counts the computer, is within [`Self::PLAYERS`].
    pub fn new(players: usize, with_computer: bool, games: NightGames) -> Option<Self> {
        let meetings = MEETINGS.get(players.checked_sub(*Self::PLAYERS.start())?)?;
        let computer = with_computer.then_some(players - 1);
        let contests: &[_] = match games {
            NightGames::Both => &[Contest::Duel, Contest::Rpslk],
            NightGames::Duel => &[Contest::Duel],
            NightGames::Rpslk => &[Contest::Rpslk],
        };
        let mut schedule = Vec::new();
        // The second game swaps the seats of the first.
        for (&contest, first) in contests.iter().zip(Seat::BOTH) {
            let seated = |pair: &[usize; 2]| [first, first.other()].map(|seat| pair[seat.index()]);
            schedule.extend(meetings.iter().map(|pair| pairing(contest, seated(pair), computer)));
        }
        Some(Self { players, computer, schedule, results: Vec::new(), ended_early: false })
    }

    /// The match to play now; `None` once the night is over.
    pub fn next(&self) -> Option<Pairing> {
        let scheduled = self.schedule.get(self.results.len()).copied();
        scheduled.or_else(|| self.decider(&self.contenders())).filter(|_| !self.ended_early)
    }

    /// The result of the match that [`Self::next`] gave.
    pub fn record(&mut self, winner: Seat) {
        if self.next().is_some() {
            self.results.push(winner);
        }
    }

    pub fn end_early(&mut self) {
        self.ended_early |= self.next().is_some();
    }

    pub fn ended_early(&self) -> bool {
        self.ended_early
    }

    pub fn results(&self) -> &[Seat] {
        &self.results
    }

    /// How many matches the night has, with its deciders once those are known to be needed.
    pub fn length(&self) -> usize {
        match self.results.len() {
            played if played < self.schedule.len() => self.schedule.len(),
            played => played + self.contenders().len() - 1,
        }
    }

    /// From the first place down.
    pub fn table(&self) -> Vec<Placing<usize>> {
        let contenders = self.contenders();
        let merit = |player| (contenders.contains(&player), self.won(player));
        let line = |player| Placing {
            place: 1 + (0..self.players).filter(|&other| merit(other) > merit(player)).count(),
            player,
            won: self.won(player),
            lost: self.count(player, Seat::other),
        };
        let mut table: Vec<_> = (0..self.players).map(line).collect();
        table.sort_by_key(|line| (line.place, line.lost));
        table
    }

    /// Nobody while the night goes on, or if it ended before any match did.
    pub fn winners(&self) -> Vec<usize> {
        let decided = self.next().is_none() && !self.results.is_empty();
        (0..self.players).filter(|player| decided && self.contenders().contains(player)).collect()
    }

    fn won(&self, player: usize) -> usize {
        self.count(player, |winner| winner)
    }

    /// The scheduled matches in which `player` had the seat that `side` makes of the winner's.
    fn count(&self, player: usize, side: fn(Seat) -> Seat) -> usize {
        let played = self.schedule.iter().zip(&self.results);
        played.filter(|&(pairing, &winner)| pairing.players[side(winner).index()] == player).count()
    }

    /// Those with the most wins who have not lost a decider. The first two meet next and the
    /// winner goes to the back, so each decider leaves one fewer.
    fn contenders(&self) -> VecDeque<usize> {
        let most = (0..self.players).map(|player| self.won(player)).max();
        let mut queue =
            (0..self.players).filter(|&player| Some(self.won(player)) == most).collect();
        for winner in self.results.iter().skip(self.schedule.len()) {
            let Some(decider) = self.decider(&queue) else { break };
            queue.drain(..2);
            queue.push_back(decider.players[winner.index()]);
        }
        queue
    }

    fn decider(&self, queue: &VecDeque<usize>) -> Option<Pairing> {
        Some(pairing(Contest::Decider, [*queue.front()?, *queue.get(1)?], self.computer))
    }
}

/// The computer only ever has seat two.
fn pairing(contest: Contest, [first, second]: [usize; 2], computer: Option<usize>) -> Pairing {
    let players = if Some(first) == computer { [second, first] } else { [first, second] };
    Pairing { contest, players }
}
