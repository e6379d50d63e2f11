//! What is said of a party: each guess's points, each word's end, and the awards.

use super::Narrator;
use crate::game::{Party, PartyWord, Verdict};
use crate::plain::voice::Event;
use crate::wording::{self, t};

impl Narrator<'_, '_> {
    pub(super) fn party_turn(&mut self, party: &Party) {
        let Some(word @ PartyWord { hangman, turns, .. }) = party.latest() else { return };
        let Some(turn) = turns.last() else { return };
        let name = self.name(turn.guesser);
        if turn.verdict == Verdict::GaveUp && !hangman.is_over() {
            return self.io.say(t!("party-dropped-out", name = name));
        }
        self.tell(Event::Guessed(hangman));
        for player in [turn.guesser].into_iter().chain(word.setter) {
            if let count @ 1.. = word.share(turn, player) {
                self.io.say(t!("plain-scores", name = self.name(player), count = count));
            }
        }
        self.io.say_each(turn.goes_again.then(|| t!("plain-another-go", name = name)));
    }

    pub(super) fn end_party_word(&mut self, party: &Party) {
        let Some(word) = party.latest() else { return };
        let solved = word.finisher().map(|player| t!("party-solved", name = self.name(player)));
        self.io.say(solved.unwrap_or_else(|| t!("party-unsolved")));
        self.io.say(t!("word-was", word = word.hangman.secret().written()));
    }

    pub(super) fn party_points(&mut self, party: &Party) {
        let score = |player| format!("{} {}", self.name(player), party.points(player));
        let scores = Vec::from_iter(party.roster().present().map(score));
        self.io.say(t!("plain-points", scores = scores.join(", ")));
    }

    pub(super) fn end_party(&mut self, party: &Party) {
        self.io.say(format!("\n{}", t!("plain-party-words")));
        for word in party.words() {
            let setter = word.setter.map(|player| t!("plain-set-by", name = self.name(player)));
            let finisher = word.finisher().map(|it| t!("plain-finished-by", name = self.name(it)));
            let finisher = finisher.unwrap_or_else(|| t!("plain-unfinished"));
            let credits = wording::listed(setter.into_iter().chain([finisher]));
            self.io.say(format!("{}: {credits}.", word.hangman.secret().written()));
        }
        self.io.say(t!("plain-awards"));
        for (player, (title, feat)) in party.awards().into_iter().map(wording::award).enumerate() {
            self.io.say(format!("{}: {title}. {feat}.", self.name(player)));
        }
        self.io.say(wording::party_result(self.game, party));
    }
}
