//! Who is at a night or a party, as people come and go.

use std::ops::RangeInclusive;

use super::guess::Refusal;

/// Players are numbered from 0 in order of arrival, and keep their number when they leave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    is_present: Vec<bool>,
    chairs: Vec<usize>,
}

impl Roster {
    /// How many can be present at once.
    pub const SIZES: RangeInclusive<usize> = 2..=6;

    pub fn new(players: usize) -> Option<Self> {
        let seated = || Self { is_present: vec![true; players], chairs: (0..players).collect() };
        Self::SIZES.contains(&players).then(seated)
    }

    /// How many have ever been present, which is also the next newcomer's number.
    pub fn arrived(&self) -> usize {
        self.is_present.len()
    }

    /// Whether one more could join.
    pub fn has_room(&self) -> bool {
        self.present().count() < *Self::SIZES.end()
    }

    /// Whether the rest could go on without one.
    pub fn can_spare_one(&self) -> bool {
        self.present().count() > *Self::SIZES.start()
    }

    pub fn is_present(&self, player: usize) -> bool {
        self.is_present.get(player) == Some(&true)
    }

    pub fn present(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.arrived()).filter(|&player| self.is_present(player))
    }

    /// One of six, which no two who are present share. It is theirs for as long as they stay.
    pub fn chair(&self, player: usize) -> usize {
        self.chairs[player]
    }

    /// `player` is a newcomer's number, or that of somebody who comes back.
    pub(super) fn join(&mut self, player: usize) -> Result<(), Refusal> {
        if self.is_present(player) {
            return Err(Refusal::AlreadyHere);
        }
        if player > self.arrived() {
            return Err(Refusal::NotHere);
        }
        // Their own chair comes first, and then one that nobody has had.
        let is_free = |chair: &usize| self.present().all(|other| self.chairs[other] != *chair);
        let own = self.chairs.get(player).copied();
        let free = (0..*Self::SIZES.end()).filter(is_free);
        let chair = free.min_by_key(|chair| (own != Some(*chair), self.chairs.contains(chair)));
        let (chair, arrived) = (chair.ok_or(Refusal::TooMany)?, self.arrived().max(player + 1));
        self.is_present.resize(arrived, true);
        self.chairs.resize(arrived, chair);
        (self.is_present[player], self.chairs[player]) = (true, chair);
        Ok(())
    }

    pub(super) fn leave(&mut self, player: usize) -> Result<(), Refusal> {
        if !self.is_present(player) {
            return Err(Refusal::NotHere);
        }
        if !self.can_spare_one() {
            return Err(Refusal::TooFew);
        }
        self.is_present[player] = false;
        Ok(())
    }

    /// Those with the best score. Somebody who has left can still win, but cannot play a
    /// decider, and so gives way in a tie to those who stayed.
    pub fn leaders<Score: Ord>(&self, score: impl Fn(usize) -> Score) -> Vec<usize> {
        let merit = |player| (score(player), self.is_present(player));
        let best = (0..self.arrived()).map(merit).max();
        (0..self.arrived()).filter(|&player| Some(merit(player)) == best).collect()
    }
}
