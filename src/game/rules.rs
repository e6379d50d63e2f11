//! The options that a word is guessed under.

use serde::{Deserialize, Serialize};

use super::player::Player;

/// How many tries a word allows, and what a repeated letter and the clue cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    tries: u16,
    pub(super) repeats: RepeatCost,
    has_free_clue: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RepeatCost {
    Free,
    ChargedWhenWrong,
    Charged,
}

/// What the table has agreed on, for every word. A saved game that lacks a rule goes without it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HouseRules {
    /// For young players: balloons, free repeats, and the clue from the start.
    pub gentle: bool,
    pub free_repeats: bool,
    pub clues_first: bool,
}

impl Rules {
    pub const DUEL_TRIES: u16 = 6;
    pub const SOLO_TRIES: u16 = 10;
    pub const MAX_TRIES: u16 = 999;
    pub(crate) const CHILDS_EXTRA_TRIES: u16 = 3;

    /// Repeating a wrong letter is another miss.
    pub const DUEL: Self = Self {
        tries: Self::DUEL_TRIES,
        repeats: RepeatCost::ChargedWhenWrong,
        has_free_clue: false,
    };

    /// Any repeat costs a try. `tries` is kept within 1 to `MAX_TRIES`.
    pub fn solo(tries: u16) -> Self {
        Self { tries: tries.clamp(1, Self::MAX_TRIES), repeats: RepeatCost::Charged, ..Self::DUEL }
    }

    pub fn with_free_repeats(self) -> Self {
        Self { repeats: RepeatCost::Free, ..self }
    }

    pub(crate) fn under(
        self,
        HouseRules { gentle, free_repeats, clues_first }: HouseRules,
    ) -> Self {
        let rules = if gentle || free_repeats { self.with_free_repeats() } else { self };
        Self { has_free_clue: gentle || clues_first, ..rules }
    }

    /// A child plays a gentle game, with more tries.
    pub(crate) fn for_player(self, player: Player) -> Self {
        if player != Player::Child {
            return self;
        }
        let tries = self.tries + Self::CHILDS_EXTRA_TRIES;
        Self { tries, repeats: RepeatCost::Free, has_free_clue: true }
    }

    pub fn tries(self) -> u16 {
        self.tries
    }

    pub fn has_free_repeats(self) -> bool {
        self.repeats == RepeatCost::Free
    }

    pub fn has_free_clue(self) -> bool {
        self.has_free_clue
    }
}
