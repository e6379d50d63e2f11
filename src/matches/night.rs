//! A game night between named players.

use std::num::NonZeroU32;

use super::setup::{DuelSetup, RpslkSetup, Seats, Setup};
use super::view::{Kind, MatchView, Outcome};
use crate::game::{Contest, Gestures, Length, Level, Name, NightGames, Placing, RoundRobin, Seat};

const BEST_OF_THREE: Length = Length::BestOf(NonZeroU32::new(3).unwrap());

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NightSetup {
    /// The people; the computer is not among them.
    pub players: Vec<Name>,
    pub computer: Option<Level>,
    pub games: NightGames,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NightError {
    #[error(
        "a game night has {} to {} players, counting the computer",
        RoundRobin::PLAYERS.start(),
        RoundRobin::PLAYERS.end()
    )]
    PlayerCount,
    #[error("two players are called {0}, and each needs a name of their own")]
    SameName(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Night {
    setup: NightSetup,
    /// The people, then the computer if it plays.
    names: Vec<Name>,
    rounds: RoundRobin,
}

impl Night {
    pub fn new(setup: NightSetup) -> Result<Self, NightError> {
        let computer = setup.computer.map(|_| Name::computer());
        let names: Vec<_> = setup.players.iter().cloned().chain(computer).collect();
        let rounds = RoundRobin::new(names.len(), setup.computer.is_some(), setup.games);
        let rounds = rounds.ok_or(NightError::PlayerCount)?;
        for (at, name) in names.iter().enumerate() {
            if names[..at].iter().any(|earlier| earlier.key() == name.key()) {
                return Err(NightError::SameName(name.clone()));
            }
        }
        Ok(Self { setup, names, rounds })
    }

    /// The night after these seats have won its first matches, if it can have that many.
    pub fn resume(setup: NightSetup, results: &[Seat]) -> Option<Self> {
        let mut night = Self::new(setup).ok()?;
        results.iter().for_each(|&winner| night.rounds.record(winner));
        (night.results() == results).then_some(night)
    }

    pub fn setup(&self) -> &NightSetup {
        &self.setup
    }

    /// Who plays next, and at what; `None` once the night is over.
    pub fn pairing(&self) -> Option<(Kind, Seats)> {
        let pairing = self.rounds.next()?;
        let [first, second] = pairing.players.map(|player| self.names[player].clone());
        let computer = self.setup.computer.filter(|_| pairing.players[1] == self.names.len() - 1);
        let kind = if pairing.contest == Contest::Duel { Kind::Duel } else { Kind::Rpslk };
        Some((kind, Seats::new(first, second, computer).ok()?))
    }

    /// The match to play now; `None` once the night is over.
    pub fn next_setup(&self) -> Option<Setup> {
        Some(match self.pairing()? {
            (Kind::Duel, seats) => Setup::Duel(DuelSetup { seats, ..DuelSetup::default() }),
            (_, seats) => {
                Setup::Rpslk(RpslkSetup { seats, gestures: Gestures::Five, length: BEST_OF_THREE })
            }
        })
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
            player: &self.names[player],
            won,
            lost,
        };
        self.rounds.table().into_iter().map(named).collect()
    }

    /// Nobody while the night goes on, or if it ended before any match did.
    pub fn winners(&self) -> Vec<&Name> {
        self.rounds.winners().into_iter().map(|player| &self.names[player]).collect()
    }
}
