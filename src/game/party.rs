//! The party: everyone guesses at one word in turn, and points decide.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::guess::{Guess, Refusal, Verdict};
use super::hangman::Hangman;
use super::party_word::PartyWord;
use super::player::Player;
use super::roster::Roster;
use super::rules::{HouseRules, Rules};
use super::word::Secret;

/// Where the words come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    /// Each player sets a word and sits it out.
    Own,
    /// Everyone guesses, and each player in turn goes first.
    Dealt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyLength {
    /// A round is one word for each player.
    Rounds(usize),
    Words(usize),
}

impl PartyLength {
    pub const ROUNDS: RangeInclusive<usize> = 1..=9;

    pub fn usual(players: usize) -> Self {
        Self::Rounds(if players < 4 { 2 } else { 1 })
    }

    /// How many words that makes, if nobody comes or goes.
    pub fn words(self, players: usize) -> usize {
        match self {
            Self::Rounds(rounds) => rounds * players,
            Self::Words(words) => words,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartyRules {
    pub secrets: Secrets,
    pub length: PartyLength,
    pub house: HouseRules,
}

impl PartyRules {
    /// The guessers share them.
    pub const TRIES: u16 = 10;
}

/// What a party is waiting for, and from whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyPhase {
    /// The word that this player sets, or goes first on if it is dealt.
    Setting(usize),
    Guessing(usize),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Guest {
    /// Points that no word accounts for, such as those that brought them level on joining.
    head_start: i64,
    /// The round that their next word belongs to, from 1.
    next_round: usize,
}

/// Players are numbered as in a [`Roster`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    rules: PartyRules,
    roster: Roster,
    guests: Vec<Guest>,
    words: Vec<PartyWord>,
    ended_early: bool,
}

impl Party {
    pub fn new(rules: PartyRules, roster: Roster) -> Self {
        let guests = vec![Guest { head_start: 0, next_round: 1 }; roster.arrived()];
        Self { rules, roster, guests, words: Vec::new(), ended_early: false }
    }

    pub fn phase(&self) -> PartyPhase {
        let next_owner = self.roster.present().min_by_key(|&player| self.guests[player].next_round);
        match (self.latest().and_then(PartyWord::guesser), next_owner) {
            _ if self.ended_early => PartyPhase::Over,
            (Some(guesser), _) => PartyPhase::Guessing(guesser),
            (None, Some(owner)) if self.words.len() < self.length() => PartyPhase::Setting(owner),
            (None, _) => PartyPhase::Over,
        }
    }

    /// How many words the party has, if nobody else comes or goes.
    pub fn length(&self) -> usize {
        match self.rules.length {
            PartyLength::Words(words) => words,
            PartyLength::Rounds(rounds) => {
                let left =
                    |player: usize| (rounds + 1).saturating_sub(self.guests[player].next_round);
                self.words.len() + self.roster.present().map(left).sum::<usize>()
            }
        }
    }

    pub fn set_secret(&mut self, secret: Secret, clue: Option<&str>) -> Result<(), Refusal> {
        let PartyPhase::Setting(owner) = self.phase() else { return Err(Refusal::OutOfTurn) };
        let mut queue: VecDeque<_> = self.roster.present().collect();
        queue.rotate_left(queue.partition_point(|&player| player < owner));
        let setter = if self.rules.secrets == Secrets::Own { queue.pop_front() } else { None };
        let rules = Rules::solo(PartyRules::TRIES).with_free_repeats().under(self.rules.house);
        self.words.push(PartyWord::new(owner, setter, Hangman::new(secret, clue, rules), queue));
        self.guests[owner].next_round += 1;
        Ok(())
    }

    /// A guess by `player`, whose turn it is.
    pub fn guess(&mut self, guess: Guess, player: Player) -> Result<Verdict, Refusal> {
        match (self.phase(), self.words.last_mut()) {
            (PartyPhase::Guessing(_), Some(word)) => word.guess(guess, player),
            _ => Err(Refusal::OutOfTurn),
        }
    }

    /// Drops the word in play, if it has had no guess.
    pub fn take_back(&mut self) -> Result<PartyWord, Refusal> {
        let word = self.words.pop_if(|word| word.turns.is_empty()).ok_or(Refusal::OutOfTurn)?;
        self.guests[word.owner].next_round -= 1;
        Ok(word)
    }

    /// Whether this is a time to join or leave: between words, or before a word's first guess.
    pub fn has_a_break(&self) -> bool {
        match self.phase() {
            PartyPhase::Setting(_) => true,
            PartyPhase::Guessing(_) => self.latest().is_some_and(|word| word.turns.is_empty()),
            PartyPhase::Over => false,
        }
    }

    /// Goes on with these players, at a break. A newcomer starts level with the last player, and
    /// has a word in this round. Whoever leaves keeps their points, to come back to or to win with.
    /// A word with no guess yet stays in play, unless it is now somebody else's turn to set one.
    pub fn reseat(&mut self, roster: Roster) {
        let untouched = self.take_back().ok();
        let present = self.roster.present();
        let fewest = present.clone().map(|player| self.points(player)).min().unwrap_or(0);
        let round = present.map(|player| self.guests[player].next_round).min().unwrap_or(1);
        self.guests
            .resize(roster.arrived(), Guest { head_start: fewest.into(), next_round: round });
        for player in roster.present() {
            self.guests[player].next_round = self.guests[player].next_round.max(round);
        }
        self.roster = roster;
        if let Some(PartyWord { owner, setter, hangman, .. }) = untouched
            && (setter.is_none() || self.phase() == PartyPhase::Setting(owner))
        {
            // It is refused only if the party has no word left.
            self.set_secret(hangman.secret().clone(), hangman.clue()).ok();
        }
    }

    /// Makes these everyone's points, for a party that began under other scoring.
    pub fn carry_over(&mut self, points: &[u32]) {
        for (player, &carried) in (0..self.guests.len()).zip(points) {
            self.guests[player].head_start = i64::from(carried) - self.earned(player);
        }
    }

    /// The points stand as they are, those from an unfinished word too.
    pub fn end_early(&mut self) {
        self.ended_early = true;
    }

    fn earned(&self, player: usize) -> i64 {
        self.words.iter().map(|word| i64::from(word.points(player))).sum()
    }

    pub fn points(&self, player: usize) -> u32 {
        let head_start = self.guests.get(player).map_or(0, |guest| guest.head_start);
        (head_start + self.earned(player)).try_into().unwrap_or(0)
    }

    /// Those of everyone who has arrived, in order.
    pub fn all_points(&self) -> Vec<u32> {
        (0..self.guests.len()).map(|player| self.points(player)).collect()
    }

    /// One that was ended before anyone scored has none.
    pub fn has_a_result(&self) -> bool {
        let is_blank = self.ended_early && self.all_points().iter().all(|&points| points == 0);
        self.phase() == PartyPhase::Over && !is_blank
    }

    /// Those with the most points. Of those, anyone who has left gives way to those who stayed.
    pub fn leaders(&self) -> Vec<usize> {
        self.roster.leaders(|player| self.points(player))
    }

    pub fn words(&self) -> &[PartyWord] {
        &self.words
    }

    /// The word being guessed, or the last one that ended.
    pub fn latest(&self) -> Option<&PartyWord> {
        self.words.last()
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }
}
