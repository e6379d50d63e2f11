//! A game night between named players.

use std::num::NonZeroU32;

use super::choices::{Choices, DuelOptions, Game, NightOptions, Plan, RpslkOptions};
use super::lineup::{Lineup, LineupError, Seats};
use super::view::{Kind, Match, MatchView, Outcome};
use super::{duel::DuelMatch, rpslk::RpslkMatch};
use crate::game::{Contest, Gestures, Length, Name, Placing, RoundRobin, Seat};

const BEST_OF_THREE: RpslkOptions =
    RpslkOptions { gestures: Gestures::Five, length: Length::BestOf(NonZeroU32::new(3).unwrap()) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    pub choices: Choices,
    pub options: NightOptions,
    rounds: RoundRobin,
}

impl Night {
    pub fn new(choices: Choices, options: NightOptions) -> Result<Self, LineupError> {
        let who = &choices.who;
        let rounds = RoundRobin::new(who.players().len(), who.computer().is_some(), options.games);
        Ok(Self { choices, options, rounds: rounds.ok_or(LineupError::Count)? })
    }

    /// The night after these seats have won its first matches, if it can have that many.
    pub fn resume(choices: Choices, options: NightOptions, results: &[Seat]) -> Option<Self> {
        let mut night = Self::new(choices, options).ok()?;
        results.iter().for_each(|&winner| night.rounds.record(winner));
        (night.results() == results).then_some(night)
    }

    pub fn again(&self) -> Plan {
        Plan { choices: self.choices.clone(), game: Game::Night(self.options) }
    }

    fn name(&self, player: usize) -> &Name {
        &self.choices.who.players()[player].name
    }

    fn next_pair(&self) -> Option<(Kind, Lineup)> {
        let pairing = self.rounds.next()?;
        let pair = pairing.players.map(|player| self.choices.who.players()[player].clone());
        let kind = if pairing.contest == Contest::Duel { Kind::Duel } else { Kind::Rpslk };
        Some((kind, Lineup::new(pair).ok()?))
    }

    /// Who plays next, and at what; `None` once the night is over.
    pub fn pairing(&self) -> Option<(Kind, Seats)> {
        let (kind, pair) = self.next_pair()?;
        Some((kind, Seats::of(&pair).ok()?))
    }

    /// The match to play now, with the night's words and rules; `None` once the night is over.
    pub fn next_match(&self, seed: u64) -> Option<Match> {
        let (kind, who) = self.next_pair()?;
        let choices = Choices { who, ..self.choices.clone() };
        let duel = DuelOptions { coin: None, ties: self.options.ties };
        match kind {
            Kind::Duel => DuelMatch::new(choices, duel, seed).map(Match::Duel).ok(),
            _ => RpslkMatch::new(choices, BEST_OF_THREE, seed).map(Match::Rpslk).ok(),
        }
    }

    /// Whether the match to play now settles a tie at the top.
    pub fn is_decider(&self) -> bool {
        self.rounds.next().is_some_and(|pairing| pairing.contest == Contest::Decider)
    }

    /// The N and M of "match N of M", for the match to play now or else the last one played.
    /// M grows when deciders turn out to be needed.
    pub fn progress(&self) -> (usize, usize) {
        (self.results().len() + usize::from(!self.is_over()), self.rounds.length())
    }

    /// Takes the result of the match that was due. Any other match changes nothing.
    pub fn record(&mut self, game: MatchView) {
        let due = self.pairing().is_some_and(|(kind, _)| kind == game.kind());
        let won = |&seat: &Seat| due && game.outcome(seat) == Some(Outcome::Won);
        if let Some(winner) = Seat::BOTH.into_iter().find(won) {
            self.rounds.record(winner);
        }
    }

    /// The winning seat of each match so far.
    pub fn results(&self) -> &[Seat] {
        self.rounds.results()
    }

    /// The table stands, and a tie at the top is shared.
    pub fn end_early(&mut self) {
        self.rounds.end_early();
    }

    pub fn ended_early(&self) -> bool {
        self.rounds.ended_early()
    }

    pub fn is_over(&self) -> bool {
        self.rounds.next().is_none()
    }

    /// From the first place down.
    pub fn table(&self) -> Vec<Placing<&Name>> {
        let named = |Placing { place, player, won, lost }: Placing<usize>| Placing {
            place,
            player: self.name(player),
            won,
            lost,
        };
        self.rounds.table().into_iter().map(named).collect()
    }

    /// Nobody while the night goes on, or if it ended before any match did.
    pub fn winners(&self) -> Vec<&Name> {
        self.rounds.winners().into_iter().map(|player| self.name(player)).collect()
    }
}
