//! Notices when the computer is being read, and hides behind even play, which nobody can beat.

use crate::bot::rpslk::round::Round;

/// The fall from the best score so far that counts as being read.
const ALARMING_SLIDE: u32 = 10;
const SHORTEST_SPELL: u32 = 10;
/// Longer spells for a larger deficit hold a perfect reader's lead to the order of the square
/// root of the match's length, as luck would.
const SPELL_PER_LOSS: u32 = 8;
/// A larger lead is not counted, or a player who starts to read the computer could win it all back.
const LARGEST_CREDIT: i32 = 20;

/// Keeps score of the planned throws only, since the others are pure luck.
#[derive(Clone, Debug, Default)]
pub struct Caution {
    /// Losses minus wins.
    deficit: i32,
    /// Losses minus wins since the best score after the last spell.
    slide: u32,
    /// The throws of even play still to come.
    spell: u32,
}

impl Caution {
    pub fn is_hiding(&self) -> bool {
        self.spell > 0
    }

    pub fn observe(&mut self, round: Round) {
        if self.is_hiding() {
            self.spell -= 1;
            return;
        }
        let loss = i32::from(round.human_won()) - i32::from(round.human_lost());
        self.deficit = self.deficit.saturating_add(loss).max(-LARGEST_CREDIT);
        self.slide = self.slide.saturating_add_signed(loss);
        if self.slide >= ALARMING_SLIDE {
            let behind = u32::try_from(self.deficit).unwrap_or(0);
            self.spell = behind.saturating_mul(SPELL_PER_LOSS).max(SHORTEST_SPELL);
            self.slide = 0;
        }
    }
}
