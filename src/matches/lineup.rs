//! Who plays.

use std::ops::Index;

use crate::game::{Level, Name, Refusal, Seat, Unseated};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    /// Whether they get extra help.
    pub is_helped: bool,
    /// Its level, if this is the computer.
    pub computer: Option<Level>,
}

impl Player {
    pub fn person(name: Name) -> Self {
        Self { name, is_helped: false, computer: None }
    }

    pub fn computer(level: Level) -> Self {
        Self { name: Name::computer(), is_helped: false, computer: Some(level) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineupError {
    /// Too few or too many for the game.
    Count,
    SameName(Name),
}

/// Somebody comes or goes during a night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reseating {
    /// Somebody who comes back keeps the extra help that they had.
    Join {
        name: Name,
        is_helped: bool,
    },
    Leave(Name),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatError {
    Unseated(Unseated),
    /// The computer can come back, but not arrive late.
    LateComputer,
}

impl From<Unseated> for SeatError {
    fn from(reason: Unseated) -> Self {
        Self::Unseated(reason)
    }
}

/// At least one player, each with a name of their own, in the order that they came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup(Vec<Player>);

impl Lineup {
    pub fn new(players: impl IntoIterator<Item = Player>) -> Result<Self, LineupError> {
        let mut lineup = Self(Vec::new());
        for player in players {
            if lineup.place(&player.name).is_some() {
                return Err(LineupError::SameName(player.name));
            }
            lineup.0.push(player);
        }
        if lineup.0.is_empty() { Err(LineupError::Count) } else { Ok(lineup) }
    }

    pub fn players(&self) -> &[Player] {
        &self.0
    }

    pub fn first(&self) -> &Player {
        &self.0[0]
    }

    pub fn place(&self, name: &Name) -> Option<usize> {
        self.0.iter().position(|player| player.name.key() == name.key())
    }

    /// The lineup with a newcomer added, and the place of whoever comes or goes.
    pub(super) fn after(&self, change: &Reseating) -> Result<(Self, usize), SeatError> {
        let (Reseating::Join { name, .. } | Reseating::Leave(name)) = change;
        let mut players = self.0.clone();
        let place = match (self.place(name), change) {
            (Some(place), _) => place,
            (None, Reseating::Leave(_)) => return Err(Unseated::NotHere.into()),
            (None, _) if name.key() == Name::computer().key() => {
                return Err(SeatError::LateComputer);
            }
            (None, _) => {
                players.push(Player::person(name.clone()));
                self.0.len()
            }
        };
        let player = &mut players[place];
        player.is_helped |=
            matches!(change, Reseating::Join { is_helped: true, .. }) && player.computer.is_none();
        Ok((Self(players), place))
    }

    /// Everyone but the computer.
    pub fn people(&self) -> impl Iterator<Item = &Name> {
        self.0.iter().filter(|player| player.computer.is_none()).map(|player| &player.name)
    }

    pub fn computer(&self) -> Option<Level> {
        self.0.iter().find_map(|player| player.computer)
    }
}

/// A lineup of two. The computer, when it plays, is player 2.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats(pub(super) [Player; 2]);

impl Seats {
    pub fn of(lineup: &Lineup) -> Result<Self, LineupError> {
        lineup.0.clone().try_into().map(Self).map_err(|_| LineupError::Count)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.0[seat.index()]
    }

    pub fn computer(&self) -> Option<Level> {
        self.player(Seat::Two).computer
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        self.player(seat).computer.is_some()
    }

    /// Refuses the computer's seat, for a move that only a person can make.
    pub(super) fn person(&self, seat: Seat) -> Result<Seat, Refusal> {
        if self.is_computer(seat) { Err(Refusal::OutOfTurn) } else { Ok(seat) }
    }
}

impl Index<Seat> for Seats {
    type Output = Name;

    fn index(&self, seat: Seat) -> &Name {
        &self.player(seat).name
    }
}
