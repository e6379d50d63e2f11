//! A party between named players, who may come and go.

use super::choices::Choices;
use super::lineup::{Reseating, SeatError};
use super::notes::MatchNotes;
use crate::game::{Party, PartyRules, PartyWord, Secrets, WordPhase};

#[derive(Debug)]
pub struct PartyMatch {
    /// Its lineup has everyone who has arrived.
    pub choices: Choices,
    pub notes: MatchNotes,
    pub(super) party: Party,
}

impl PartyMatch {
    /// `None` if the rules do not allow its players or its rounds.
    pub fn new(choices: Choices, rules: PartyRules, seed: u64) -> Option<Self> {
        let helped = Vec::from_iter(choices.who.players().iter().map(|player| player.is_helped));
        let notes = MatchNotes::new(seed, choices.words.language);
        Self::resume(choices, notes, Party::new(rules, &helped)?)
    }

    /// `None` unless the lineup is the party's.
    pub fn resume(choices: Choices, notes: MatchNotes, party: Party) -> Option<Self> {
        let fits = choices.who.players().len() == party.roster().arrived();
        fits.then_some(Self { choices, notes, party })
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    pub fn is_over(&self) -> bool {
        self.party.phase() == WordPhase::Over && !self.notes.awaits_ruling
    }

    /// Whether this is a time to join or leave: between words, or before a word's first guess.
    pub fn can_reseat(&self) -> bool {
        let is_between = matches!(self.party.phase(), WordPhase::Setting(_));
        is_between && !self.notes.awaits_ruling || self.party.has_untouched_word()
    }

    /// A word with no guess yet stays in play, unless it is now somebody else's turn to set one.
    pub fn reseat(&mut self, change: &Reseating) -> Result<(), SeatError> {
        let (who, player) = self.choices.who.after(change)?;
        let mut party = self.party.clone();
        let untouched = party.latest().filter(|_| party.has_untouched_word()).cloned();
        if untouched.is_some() {
            party.take_back_secret().ok();
        }
        match change {
            Reseating::Join { .. } => party.join(player, who.players()[player].is_helped),
            Reseating::Leave(_) => party.leave(player),
        }?;
        (self.party, self.choices.who, self.notes.awaits_ruling) = (party, who, false);
        let is_dealt = self.party.rules().secrets == Secrets::Dealt;
        if let Some(PartyWord { owner, hangman, .. }) = untouched
            && (is_dealt || self.party.phase() == WordPhase::Setting(owner))
        {
            // It is refused only if the party has no word left.
            self.party.set_secret(hangman.secret().clone(), hangman.clue()).ok();
        }
        Ok(())
    }

    /// The points stand as they are, and the night ends with them.
    pub fn end_early(&mut self) {
        self.notes.awaits_ruling = false;
        self.party.end_early().ok();
    }

    /// Who has the next word, or the next guess.
    pub fn to_move(&self) -> Option<usize> {
        match self.party.phase() {
            WordPhase::Setting(player) | WordPhase::Guessing(player) => Some(player),
            WordPhase::Over => None,
        }
    }
}
