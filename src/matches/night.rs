//! A game night between named players.

use std::num::NonZeroU32;

use super::choices::{Choices, DuelOptions, NightOptions, RpslkOptions};
use super::lineup::{Lineup, LineupError, Player, Reseating, SeatError, Seats};
use super::view::{Kind, Match, MatchView, Outcome};
use super::{duel::DuelMatch, party::PartyMatch, rpslk::RpslkMatch};
use crate::game::{
    Contest, Gestures, Length, Name, NightEvent, NightGames, PartyMove, Placing, RoundRobin, Seat,
};

const BEST_OF_THREE: RpslkOptions =
    RpslkOptions { gestures: Gestures::Five, length: Length::BestOf(NonZeroU32::new(3).unwrap()) };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    /// Its lineup has everyone who has arrived.
    pub choices: Choices,
    pub options: NightOptions,
    /// How many were there from the start.
    starters: usize,
    rounds: RoundRobin,
}

impl Night {
    pub fn new(choices: Choices, options: NightOptions) -> Result<Self, LineupError> {
        let starters = choices.who.players().len();
        Self::resume(choices, options, starters, &[]).ok_or(LineupError::Count)
    }

    /// The night after these events, if it can have had them.
    pub fn resume(
        choices: Choices,
        options: NightOptions,
        starters: usize,
        events: &[NightEvent],
    ) -> Option<Self> {
        let start = RoundRobin::new(starters, choices.who.computer().is_some(), options.games)?;
        let rounds = start.replay(events)?;
        let fits = rounds.roster().arrived() == choices.who.players().len();
        fits.then_some(Self { choices, options, starters, rounds })
    }

    pub fn starters(&self) -> usize {
        self.starters
    }

    pub fn events(&self) -> &[NightEvent] {
        self.rounds.events()
    }

    pub fn present(&self) -> impl Iterator<Item = &Player> {
        self.rounds.roster().present().map(|player| &self.choices.who.players()[player])
    }

    /// What a player's colour goes by.
    pub fn chair(&self, name: &Name) -> Option<usize> {
        self.choices.who.place(name).map(|player| self.rounds.roster().chair(player))
    }

    /// A player's points, where the party is the whole night and so they make the table.
    pub fn points(&self, name: &Name) -> Option<u32> {
        let player = self.choices.who.place(name).filter(|_| self.is_one_party())?;
        Some(self.rounds.party_points(player))
    }

    pub fn is_one_party(&self) -> bool {
        self.options.games == NightGames::Party
    }

    pub fn takes_newcomers(&self) -> bool {
        self.rounds.takes_newcomers()
    }

    /// Between matches. During the party, it is the party that players join and leave.
    pub fn reseat(&mut self, change: &Reseating) -> Result<(), SeatError> {
        let (who, player) = self.choices.who.after(change)?;
        match change {
            Reseating::Join { .. } => self.rounds.join(player),
            Reseating::Leave(_) => self.rounds.leave(player),
        }?;
        self.choices.who = who;
        Ok(())
    }

    fn name(&self, player: usize) -> &Name {
        &self.choices.who.players()[player].name
    }

    /// Who plays next, and at what; `None` during the party, and once the night is over.
    pub fn pairing(&self) -> Option<(Kind, Seats)> {
        let pairing = self.rounds.next()?;
        let pair = pairing.players.map(|player| self.choices.who.players()[player].clone());
        let kind = if pairing.contest == Contest::Duel { Kind::Duel } else { Kind::Rpslk };
        Some((kind, Seats(pair)))
    }

    /// The match to play now, with the night's words and rules; `None` once the night is over.
    pub fn next_match(&self, seed: u64) -> Option<Match> {
        if self.rounds.is_party_due() {
            let rules = self.choices.party_rules(self.options.rounds);
            return PartyMatch::new(self.choices.clone(), rules, seed).map(Match::Party);
        }
        let (kind, Seats(pair)) = self.pairing()?;
        let choices = Choices { who: Lineup::new(pair).ok()?, ..self.choices.clone() };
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
        (self.played() + usize::from(!self.is_over()), self.rounds.length())
    }

    /// Takes what has come of the match that is due. Any other match changes nothing.
    pub fn record(&mut self, game: MatchView) {
        if let (MatchView::Party(party), true) = (game, self.rounds.is_party_due()) {
            return self.follow(party);
        }
        let due = self.pairing().is_some_and(|(kind, _)| Some(kind) == game.kind());
        let won = |&seat: &Seat| due && game.outcome(seat) == Some(Outcome::Won);
        if let Some(winner) = Seat::BOTH.into_iter().find(won) {
            self.rounds.record(winner);
        }
    }

    /// The party is the night's first match, so its comings and goings are all that has happened.
    fn follow(&mut self, game: &PartyMatch) {
        let party = game.party();
        let event = |made: &PartyMove| match *made {
            PartyMove::Join { player, .. } => Some(NightEvent::Joined(player)),
            PartyMove::Leave { player } => Some(NightEvent::Left(player)),
            _ => None,
        };
        let mut events = Vec::from_iter(party.moves().iter().filter_map(event));
        let points =
            Vec::from_iter((0..party.roster().arrived()).map(|player| party.points(player)));
        // A party that was ended before anyone scored has no result.
        if game.is_over() && !(party.ended_early() && points.iter().all(|&own| own == 0)) {
            events.push(NightEvent::Party(points));
        }
        if let Some(night) =
            Self::resume(game.choices.clone(), self.options, self.starters, &events)
        {
            *self = night;
        }
        if party.ended_early() {
            self.end_early();
        }
    }

    /// How many matches have ended.
    pub fn played(&self) -> usize {
        self.rounds.played()
    }

    /// The table stands, and a tie at the top is shared.
    pub fn end_early(&mut self) {
        self.rounds.end_early();
    }

    pub fn ended_early(&self) -> bool {
        self.rounds.ended_early()
    }

    pub fn is_over(&self) -> bool {
        self.rounds.is_over()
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
