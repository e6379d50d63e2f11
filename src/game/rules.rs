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

impl Rules {
    pub const DUEL_TRIES: u16 = 6;
    pub const SOLO_TRIES: u16 = 10;
    pub const MAX_TRIES: u16 = 999;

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

    /// The same tries for a young player: repeats are free, and the clue shows from the start.
    pub(crate) fn gentle(self) -> Self {
        Self { repeats: Repeats::Free, gentle: true, ..self }
    }

    /// [`Self::gentle`] if `gentle`, and otherwise unchanged.
    pub(crate) fn gentle_if(self, gentle: bool) -> Self {
        if gentle { self.gentle() } else { self }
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
