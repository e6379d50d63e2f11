//! The options that a word is guessed under.

/// How many tries a word allows, and what a repeated letter costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    tries: u16,
    pub(super) repeats: Repeats,
    gentle: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Repeats {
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
        let repeats = if free_repeats { Repeats::Free } else { Repeats::ChargedWhenWrong };
        Self { tries: Self::DUEL_TRIES, repeats, gentle: false }
    }

    /// Any repeat costs a try unless `free_repeats`. `tries` is kept within 1 to `MAX_TRIES`.
    pub fn solo(tries: u16, free_repeats: bool) -> Self {
        let repeats = if free_repeats { Repeats::Free } else { Repeats::Charged };
        Self { tries: tries.clamp(1, Self::MAX_TRIES), repeats, gentle: false }
    }

    /// These rules in a house that has its own.
    pub(crate) fn under(self, house: HouseRules) -> Self {
        let repeats = if house.gentle || house.free_repeats { Repeats::Free } else { self.repeats };
        Self { repeats, gentle: self.gentle || house.gentle, ..self }
    }

    /// These rules for a player with extra help.
    pub(crate) fn helped(self) -> Self {
        Self { tries: self.tries + Self::HELPED_TRIES, repeats: Repeats::Free, gentle: true }
    }

    pub(crate) fn is_gentle(self) -> bool {
        self.gentle
    }

    pub fn tries(self) -> u16 {
        self.tries
    }

    pub fn free_repeats(self) -> bool {
        self.repeats == Repeats::Free
    }
}
