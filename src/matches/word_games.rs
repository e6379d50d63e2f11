//! The duel and the party, each as a [`WordMatch`].

use super::notes::MatchNotes;
use super::view::MatchView;
use super::word_match::WordMatch;
use super::{duel::DuelMatch, party::PartyMatch};
use crate::game::{DuelPhase, Guess, Hangman, Refusal, Seat, Verdict, WordPhase};
use crate::words::Entry;

impl WordMatch for DuelMatch {
    fn view(&self) -> MatchView<'_> {
        MatchView::Duel(self)
    }

    fn notes(&self) -> MatchNotes {
        self.notes
    }

    fn notes_mut(&mut self) -> &mut MatchNotes {
        &mut self.notes
    }

    fn phase(&self) -> WordPhase {
        match self.duel.phase() {
            DuelPhase::Setting(seat) => WordPhase::Setting(seat.index()),
            DuelPhase::Guessing(seat) => WordPhase::Guessing(seat.index()),
            DuelPhase::Won(_) => WordPhase::Over,
        }
    }

    fn words(&self) -> Vec<&Hangman> {
        self.duel.words().map(|(_, word)| word).collect()
    }

    fn owner(&self) -> Option<usize> {
        self.duel.latest().map(|(guesser, _)| guesser.other().index())
    }

    fn take_word(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.duel.set_secret(entry.word, entry.clue.as_deref())
    }

    fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        self.duel.guess(guess)
    }

    fn strike_out(&mut self) -> Result<(), Refusal> {
        self.duel.strike_out_word()
    }

    fn resign(&mut self, player: usize) -> Result<(), Refusal> {
        let seat = *Seat::BOTH.get(player).ok_or(Refusal::OutOfTurn)?;
        self.duel.concede(self.seats.person(seat)?)
    }
}

impl WordMatch for PartyMatch {
    fn view(&self) -> MatchView<'_> {
        MatchView::Party(self)
    }

    fn notes(&self) -> MatchNotes {
        self.notes
    }

    fn notes_mut(&mut self) -> &mut MatchNotes {
        &mut self.notes
    }

    fn phase(&self) -> WordPhase {
        self.party.phase()
    }

    fn words(&self) -> Vec<&Hangman> {
        self.party.words().iter().map(|word| &word.hangman).collect()
    }

    fn owner(&self) -> Option<usize> {
        self.party.latest().map(|word| word.owner)
    }

    fn take_word(&mut self, entry: Entry) -> Result<(), Refusal> {
        self.party.set_secret(entry.word, entry.clue.as_deref())
    }

    fn guess(&mut self, guess: Guess) -> Result<Verdict, Refusal> {
        self.party.guess(guess).map(|play| play.verdict)
    }

    fn strike_out(&mut self) -> Result<(), Refusal> {
        self.party.take_back_secret().or_else(|_| self.party.call_misspelt())
    }
}
