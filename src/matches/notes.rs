//! What a duel or a party keeps beside its moves.

use crate::game::{Language, Lettering};

#[derive(Clone, Copy, Debug)]
pub struct MatchNotes {
    pub seed: u64,
    /// The rules for the words that people set. A saved match keeps those that it began with.
    pub lettering: Lettering,
    /// Until the ruling, the latest word decides nothing and the match is not over.
    pub awaits_ruling: bool,
}

impl MatchNotes {
    pub(super) fn new(seed: u64, language: Language) -> Self {
        Self { seed, lettering: Lettering::Of(language), awaits_ruling: false }
    }
}
