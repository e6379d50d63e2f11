//! The party: everyone guesses at one word in turn, and points decide.

use std::collections::VecDeque;

use super::guess::{Guess, Refusal};
use super::hangman::{Hangman, Status};
use super::night_games::{PartyRules, Secrets};
use super::party_word::{PartyWord, Play};
use super::roster::{Roster, Unseated};
use super::rules::{HouseRules, Rules};
use super::word::Secret;

/// A party is its rules, its first players and these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PartyMove {
    Set { secret: Secret, clue: Option<String> },
    TakeBack,
    Guess(Guess),
    CallMisspelt,
    Join { player: usize, is_helped: bool },
    Leave { player: usize },
    EndEarly,
}

/// What a game of set or dealt words is waiting for, and from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordPhase {
    /// The word that this player sets, or goes first on if it is dealt.
    Setting(usize),
    Guessing(usize),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Guest {
    is_helped: bool,
    /// The points that brought them level on joining.
    head_start: u32,
    /// The round that their next word belongs to.
    next_round: usize,
}

/// Players are numbered as in a [`Roster`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    rules: PartyRules,
    starters: Vec<bool>,
    roster: Roster,
    guests: Vec<Guest>,
    words: Vec<PartyWord>,
    moves: Vec<PartyMove>,
}

impl Party {
    /// `helped` says for each player whether they get extra help. `None` unless their number is
    /// within [`Roster::SIZES`], and the rounds within [`PartyRules::ROUNDS`].
    pub fn new(rules: PartyRules, helped: &[bool]) -> Option<Self> {
        let roster = Roster::new(helped.len())?;
        let guest = |&is_helped| Guest { is_helped, head_start: 0, next_round: 1 };
        let guests = helped.iter().map(guest).collect();
        let starters = helped.to_vec();
        let party = Self { rules, starters, roster, guests, words: Vec::new(), moves: Vec::new() };
        PartyRules::ROUNDS.contains(&rules.rounds).then_some(party)
    }

    /// The party after these moves; `None` if the rules refuse one.
    pub fn replay(mut self, moves: impl IntoIterator<Item = PartyMove>) -> Option<Self> {
        for made in moves {
            match made {
                PartyMove::Set { secret, clue } => self.set_secret(secret, clue.as_deref()).ok(),
                PartyMove::TakeBack => self.take_back_secret().ok(),
                PartyMove::Guess(guess) => self.guess(guess).ok().map(drop),
                PartyMove::CallMisspelt => self.call_misspelt().ok(),
                PartyMove::Join { player, is_helped } => self.join(player, is_helped).ok(),
                PartyMove::Leave { player } => self.leave(player).ok(),
                PartyMove::EndEarly => self.end_early().ok(),
            }?;
        }
        Some(self)
    }

    pub fn phase(&self) -> WordPhase {
        if self.ended_early() {
            return WordPhase::Over;
        }
        match (self.latest().and_then(PartyWord::guesser), self.next_owner()) {
            (Some(guesser), _) => WordPhase::Guessing(guesser),
            (None, Some(owner)) => WordPhase::Setting(owner),
            (None, None) => WordPhase::Over,
        }
    }

    fn next_owner(&self) -> Option<usize> {
        let waiting = self.roster.present().filter(|&player| self.words_left(player) > 0);
        waiting.min_by_key(|&player| self.guests[player].next_round)
    }

    fn words_left(&self, player: usize) -> usize {
        self.rules.rounds + 1 - self.guests[player].next_round
    }

    pub fn set_secret(&mut self, secret: Secret, clue: Option<&str>) -> Result<(), Refusal> {
        let WordPhase::Setting(owner) = self.phase() else {
            return Err(Refusal::OutOfTurn);
        };
        let mut queue: VecDeque<_> = self.roster.present().collect();
        queue.rotate_left(queue.partition_point(|&player| player < owner));
        if self.rules.secrets == Secrets::Own {
            queue.pop_front();
        }
        let house = HouseRules { gentle: self.rules.gentle, free_repeats: true };
        let hangman =
            Hangman::new(secret.clone(), clue, Rules::solo_under(PartyRules::TRIES, house));
        self.words.push(PartyWord::new(owner, self.guests[owner].next_round, hangman, queue));
        self.guests[owner].next_round += 1;
        self.moves.push(PartyMove::Set { secret, clue: clue.map(str::to_owned) });
        Ok(())
    }

    /// A guess by the player whose turn it is.
    pub fn guess(&mut self, guess: Guess) -> Result<Play, Refusal> {
        let (WordPhase::Guessing(guesser), Some(word)) = (self.phase(), self.words.last_mut())
        else {
            return Err(Refusal::OutOfTurn);
        };
        let play = word.guess(guess.clone(), self.rules.secrets, self.guests[guesser].is_helped)?;
        self.moves.push(PartyMove::Guess(guess));
        Ok(play)
    }

    /// Who set the latest word, unless it was dealt.
    pub fn setter(&self) -> Option<usize> {
        self.latest().filter(|_| self.rules.secrets == Secrets::Own).map(|word| word.owner)
    }

    /// Whether nothing has been guessed at the word in play.
    pub fn has_untouched_word(&self) -> bool {
        matches!(self.moves.last(), Some(PartyMove::Set { .. }))
    }

    pub fn take_back_secret(&mut self) -> Result<(), Refusal> {
        if !self.has_untouched_word() {
            return Err(Refusal::OutOfTurn);
        }
        self.strike_out_word(PartyMove::TakeBack);
        Ok(())
    }

    /// Who set the word that the last move has lost.
    pub fn may_call_misspelt(&self) -> Option<usize> {
        let is_lost = self.latest()?.hangman.status() == Status::Lost;
        self.setter().filter(|_| is_lost && matches!(self.moves.last(), Some(PartyMove::Guess(_))))
    }

    /// The word counts for nothing, and its setter sets another.
    pub fn call_misspelt(&mut self) -> Result<(), Refusal> {
        self.may_call_misspelt().ok_or(Refusal::OutOfTurn)?;
        self.strike_out_word(PartyMove::CallMisspelt);
        Ok(())
    }

    fn strike_out_word(&mut self, reason: PartyMove) {
        if let Some(word) = self.words.pop() {
            self.guests[word.owner].next_round = word.round;
            self.moves.push(reason);
        }
    }

    /// Between words. A newcomer starts level with the last player, and somebody who comes back
    /// with the points that they had. They have a word in this round unless they have had it.
    pub fn join(&mut self, player: usize, is_helped: bool) -> Result<(), Unseated> {
        let WordPhase::Setting(owner) = self.phase() else {
            return Err(Unseated::NotNow);
        };
        let fewest = self.roster.present().map(|other| self.points(other)).min().unwrap_or(0);
        self.roster.join(player)?;
        let round = self.guests[owner].next_round;
        let newcomer = Guest { is_helped, head_start: fewest, next_round: round };
        self.guests.resize(self.roster.arrived(), newcomer);
        let guest = &mut self.guests[player];
        (guest.is_helped, guest.next_round) = (is_helped, guest.next_round.max(round));
        self.moves.push(PartyMove::Join { player, is_helped });
        Ok(())
    }

    /// Between words. Their points stand.
    pub fn leave(&mut self, player: usize) -> Result<(), Unseated> {
        let WordPhase::Setting(_) = self.phase() else {
            return Err(Unseated::NotNow);
        };
        self.roster.leave(player)?;
        self.moves.push(PartyMove::Leave { player });
        Ok(())
    }

    /// The points stand as they are, those from an unfinished word too.
    pub fn end_early(&mut self) -> Result<(), Refusal> {
        if self.phase() == WordPhase::Over {
            return Err(Refusal::OutOfTurn);
        }
        self.moves.push(PartyMove::EndEarly);
        Ok(())
    }

    pub fn ended_early(&self) -> bool {
        self.moves.last() == Some(&PartyMove::EndEarly)
    }

    pub fn points(&self, player: usize) -> u32 {
        let head_start = self.guests.get(player).map_or(0, |guest| guest.head_start);
        head_start + self.words.iter().map(|word| word.points(player)).sum::<u32>()
    }

    /// Those with the most points. Of those, anyone who has left gives way to those who stayed.
    pub fn leaders(&self) -> Vec<usize> {
        self.roster.leaders(|player| self.points(player))
    }

    /// How many words the party has, if nobody else comes or goes.
    pub fn length(&self) -> usize {
        let to_come = self.roster.present().map(|player| self.words_left(player));
        self.words.len() + to_come.sum::<usize>()
    }

    /// Every word that counts.
    pub fn words(&self) -> &[PartyWord] {
        &self.words
    }

    /// The word being guessed, or the last one that ended.
    pub fn latest(&self) -> Option<&PartyWord> {
        self.words.last()
    }

    /// What [`Self::new`] was given.
    pub fn starters(&self) -> &[bool] {
        &self.starters
    }

    pub fn moves(&self) -> &[PartyMove] {
        &self.moves
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn rules(&self) -> PartyRules {
        self.rules
    }
}
