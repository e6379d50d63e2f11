//! Game night: a party, then everyone meets everyone, and deciders settle a tie at the top.
//!
//! Players are numbered as in a [`Roster`].

use std::collections::VecDeque;

use super::guess::Refusal;
use super::night_games::{Contest, NightGames};
use super::player::Seat;
use super::roster::Roster;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub contest: Contest,
    /// By seat.
    pub players: [usize; 2],
}

/// One player's line in the table. Deciders change places, but not wins and losses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    /// From 1. Players who are level share a place, and the next is then left out.
    pub place: usize,
    pub player: usize,
    pub won: usize,
    pub lost: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum NightStage {
    Party,
    /// Those who lead the party and have not lost a decider. The first two meet next and the
    /// winner goes to the back, so each decider leaves one fewer.
    PartyTop(VecDeque<usize>),
    /// The matches still to play.
    Meetings(VecDeque<Pairing>),
    /// As `PartyTop`, for the whole night.
    Top(VecDeque<usize>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct NightTally {
    won: usize,
    lost: usize,
    party_points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    games: NightGames,
    roster: Roster,
    computer: Option<usize>,
    stage: NightStage,
    tallies: Vec<NightTally>,
    met: Vec<Pairing>,
    /// How many matches have ended. The party is one.
    played: usize,
    ended_early: bool,
}

impl Night {
    /// `None` unless `players`, which counts the computer, is within [`Roster::SIZES`].
    pub fn new(players: usize, computer: Option<usize>, games: NightGames) -> Option<Self> {
        let mut night = Self {
            games,
            roster: Roster::new(players)?,
            computer,
            stage: NightStage::Party,
            tallies: vec![NightTally::default(); players],
            met: Vec::new(),
            played: 0,
            ended_early: false,
        };
        if !games.has_party() {
            night.stage = NightStage::Meetings(night.meetings(None));
        }
        Some(night)
    }

    pub fn is_party_due(&self) -> bool {
        self.stage == NightStage::Party && !self.ended_early
    }

    /// The match for two to play now; `None` during the party, and once the night is over.
    pub fn next(&self) -> Option<Pairing> {
        match &self.stage {
            _ if self.ended_early => None,
            NightStage::Party => None,
            NightStage::Meetings(schedule) => schedule.front().copied(),
            NightStage::PartyTop(queue) | NightStage::Top(queue) => self.decider(queue),
        }
    }

    pub fn is_over(&self) -> bool {
        !self.is_party_due() && self.next().is_none()
    }

    /// The party's result: the points of everyone who has arrived.
    pub fn record_party(&mut self, points: &[u32]) {
        if !self.is_party_due() || points.len() != self.tallies.len() {
            return;
        }
        for (tally, &points) in self.tallies.iter_mut().zip(points) {
            tally.party_points = points;
        }
        self.stage = NightStage::PartyTop(self.roster.leaders(|player| points[player]).into());
        self.played += 1;
        self.move_on();
    }

    /// The result of the match that [`Self::next`] gave.
    pub fn record(&mut self, winner: Seat) {
        let Some(pairing) = self.next() else { return };
        let [won, lost] = [winner, winner.other()].map(|seat| pairing.players[seat.index()]);
        match &mut self.stage {
            NightStage::Party => return,
            NightStage::Meetings(schedule) => {
                self.met.extend(schedule.pop_front());
                self.tallies[won].won += 1;
                self.tallies[lost].lost += 1;
            }
            NightStage::PartyTop(queue) | NightStage::Top(queue) => {
                queue.drain(..2);
                queue.push_back(won);
            }
        }
        self.played += 1;
        self.move_on();
    }

    /// Not once only deciders are left.
    pub fn takes_newcomers(&self) -> bool {
        match self.stage {
            _ if self.ended_early => false,
            NightStage::Party | NightStage::Meetings(_) => true,
            NightStage::PartyTop(_) => self.games != NightGames::Party,
            NightStage::Top(_) => false,
        }
    }

    /// A newcomer starts with as many wins as the last player, and somebody who comes back with
    /// those that they had. They meet everyone at the games that are not finished.
    pub fn join(&mut self, player: usize) -> Result<(), Refusal> {
        if !self.takes_newcomers() {
            return Err(Refusal::NoBreak);
        }
        let fewest = self.roster.present().map(|other| self.tallies[other].won).min();
        self.roster.join(player)?;
        let newcomer = NightTally { won: fewest.unwrap_or(0), ..NightTally::default() };
        self.tallies.resize(self.roster.arrived(), newcomer);
        self.reschedule();
        Ok(())
    }

    /// Their results stand.
    pub fn leave(&mut self, player: usize) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::NoBreak);
        }
        self.roster.leave(player)?;
        self.reschedule();
        Ok(())
    }

    fn reschedule(&mut self) {
        let under_way = self.next().map(|pairing| pairing.contest);
        match &mut self.stage {
            NightStage::Party => {}
            NightStage::Meetings(_) => self.stage = NightStage::Meetings(self.meetings(under_way)),
            NightStage::PartyTop(queue) | NightStage::Top(queue) => {
                queue.retain(|&player| self.roster.is_present(player));
            }
        }
        self.move_on();
    }

    /// Leaves each stage that has nothing more to play.
    fn move_on(&mut self) {
        if let (NightStage::PartyTop(winners), None) = (&self.stage, self.next()) {
            winners.iter().for_each(|&winner| self.tallies[winner].won += 1);
            self.stage = NightStage::Meetings(self.meetings(None));
        }
        if let (NightStage::Meetings(_), None) = (&self.stage, self.next()) {
            self.stage = NightStage::Top(self.contenders().into());
        }
    }

    /// The matches that those present have yet to play, from the game that is under way.
    fn meetings(&self, under_way: Option<Contest>) -> VecDeque<Pairing> {
        let present: Vec<_> = self.roster.present().collect();
        let pairs = MEETINGS[present.len() - Roster::SIZES.start()];
        let mut schedule = VecDeque::new();
        // The second game swaps the seats of the first.
        for (&contest, first) in self.games.contests().iter().zip(Seat::BOTH) {
            for pair in pairs {
                let players = [first, first.other()].map(|seat| present[pair[seat.index()]]);
                let is_same = |met: &Pairing| {
                    met.contest == contest && players.iter().all(|one| met.players.contains(one))
                };
                if Some(contest) >= under_way && !self.met.iter().any(is_same) {
                    schedule.push_back(self.pairing(contest, players));
                }
            }
        }
        schedule
    }

    pub fn end_early(&mut self) {
        self.ended_early |= !self.is_over();
    }

    pub fn games(&self) -> NightGames {
        self.games
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// How many matches have ended. The party is one.
    pub fn played(&self) -> usize {
        self.played
    }

    /// How many matches the night has, with its deciders once those are known to be needed.
    pub fn length(&self) -> usize {
        let deciders = |queue: &VecDeque<_>| {
            if self.ended_early || self.decider(queue).is_none() { 0 } else { queue.len() - 1 }
        };
        let to_come = match &self.stage {
            NightStage::Party => 1 + self.meetings(None).len(),
            NightStage::PartyTop(queue) => deciders(queue) + self.meetings(None).len(),
            NightStage::Meetings(schedule) => schedule.len(),
            NightStage::Top(queue) => deciders(queue),
        };
        self.played() + to_come
    }

    /// A player's points, where the party is the whole night and so they make the table.
    pub fn points(&self, player: usize) -> Option<u32> {
        (self.games == NightGames::Party).then(|| self.tallies[player].party_points)
    }

    /// From the first place down: by wins, or by points if the party is the whole night.
    pub fn table(&self) -> Vec<Placing> {
        let contenders = self.contenders();
        let everyone = || 0..self.tallies.len();
        let merit =
            |player| (contenders.contains(&player), self.tallies[player].won, self.points(player));
        let line = |player| Placing {
            place: 1 + everyone().filter(|&other| merit(other) > merit(player)).count(),
            player,
            won: self.tallies[player].won,
            lost: self.tallies[player].lost,
        };
        let mut table: Vec<_> = everyone().map(line).collect();
        table.sort_by_key(|line| (line.place, line.lost));
        table
    }

    /// Nobody while the night goes on, or if it ended before any match did.
    pub fn winners(&self) -> Vec<usize> {
        if !self.is_over() || self.played == 0 {
            return Vec::new();
        }
        let mut winners = self.contenders();
        winners.sort_unstable();
        winners
    }

    /// Those at the top who have not lost a decider.
    fn contenders(&self) -> Vec<usize> {
        match &self.stage {
            NightStage::PartyTop(queue) | NightStage::Top(queue) => queue.clone().into(),
            NightStage::Party | NightStage::Meetings(_) => {
                self.roster.leaders(|player| self.tallies[player].won)
            }
        }
    }

    /// Leaders who have all left share their place.
    fn decider(&self, queue: &VecDeque<usize>) -> Option<Pairing> {
        let players = [*queue.front()?, *queue.get(1)?];
        self.roster.is_present(players[0]).then(|| self.pairing(Contest::Decider, players))
    }

    /// The computer only ever has seat two.
    fn pairing(&self, contest: Contest, [first, second]: [usize; 2]) -> Pairing {
        let players = if Some(first) == self.computer { [second, first] } else { [first, second] };
        Pairing { contest, players }
    }
}
