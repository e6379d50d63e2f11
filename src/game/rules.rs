//! The options that a word is guessed under.

/// How many tries a word allows, and what a repeated letter costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    tries: u16,
    pub(super) repeats: RepeatCost,
    gentle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RepeatCost {
    Free,
    ChargedWhenWrong,
    Charged,
}

/// What the table has agreed on, for every word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HouseRules {
    /// For young players: repeats are free, and the clue shows from the start.
    pub gentle: bool,
    pub free_repeats: bool,
}

impl Rules {
    pub const DUEL_TRIES: u16 = 6;
    pub const SOLO_TRIES: u16 = 10;
    pub const MAX_TRIES: u16 = 999;
    pub(crate) const HELPED_TRIES: u16 = 3;

    /// Six misses; repeating a wrong letter is another miss unless `free_repeats`.
    pub fn duel(free_repeats: bool) -> Self {
        let repeats = if free_repeats { RepeatCost::Free } else { RepeatCost::ChargedWhenWrong };
        Self { tries: Self::DUEL_TRIES, repeats, gentle: false }
    }

    /// Any repeat costs a try unless `free_repeats`. `tries` is kept within 1 to `MAX_TRIES`.
    pub fn solo(tries: u16, free_repeats: bool) -> Self {
        let repeats = if free_repeats { RepeatCost::Free } else { RepeatCost::Charged };
        Self { tries: tries.clamp(1, Self::MAX_TRIES), repeats, gentle: false }
    }

    pub(crate) fn duel_under(HouseRules { gentle, free_repeats }: HouseRules) -> Self {
        Self { gentle, ..Self::duel(gentle || free_repeats) }
    }

    pub(crate) fn solo_under(tries: u16, HouseRules { gentle, free_repeats }: HouseRules) -> Self {
        Self { gentle, ..Self::solo(tries, gentle || free_repeats) }
    }

    /// These rules for a player with extra help.
    pub(crate) fn helped(self) -> Self {
        Self { tries: self.tries + Self::HELPED_TRIES, repeats: RepeatCost::Free, gentle: true }
    }

    pub(crate) fn is_gentle(self) -> bool {
        self.gentle
    }

    pub fn tries(self) -> u16 {
        self.tries
    }

    pub fn free_repeats(self) -> bool {
        self.repeats == RepeatCost::Free
    }
}
