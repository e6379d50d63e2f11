//! Everything that a player chooses before a game.

use std::{ops::Index, path::PathBuf};

use jiff::civil::Date;

use crate::game::{
    Coin, Gestures, Language, Length, Level, Name, NameError, Players, Refusal, Rules, Seat, Secret,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Duel(DuelSetup),
    Solo(SoloSetup),
    Rpslk(RpslkSetup),
}

impl Setup {
    pub fn seats_mut(&mut self) -> Option<&mut Seats> {
        match self {
            Self::Duel(DuelSetup { seats, .. }) | Self::Rpslk(RpslkSetup { seats, .. }) => {
                Some(seats)
            }
            Self::Solo(_) => None,
        }
    }
}

/// The two sides of a match. The computer, when it plays, is player 2.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    players: Players,
    computer: Option<Level>,
}

impl Seats {
    /// `second` is not used when the computer plays.
    pub fn new(first: Name, second: Name, computer: Option<Level>) -> Result<Self, NameError> {
        let second = if computer.is_some() { Name::computer() } else { second };
        Ok(Self { players: Players::new(first, second)?, computer })
    }

    pub fn computer(&self) -> Option<Level> {
        self.computer
    }

    pub fn is_computer(&self, seat: Seat) -> bool {
        seat == Seat::Two && self.computer.is_some()
    }

    /// Refuses the computer's seat, for a move that only a person can make.
    pub(super) fn person(&self, seat: Seat) -> Result<Seat, Refusal> {
        if self.is_computer(seat) { Err(Refusal::OutOfTurn) } else { Ok(seat) }
    }
}

impl Index<Seat> for Seats {
    type Output = Name;

    fn index(&self, seat: Seat) -> &Name {
        &self.players[seat]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DuelSetup {
    pub seats: Seats,
    /// `None` tosses it.
    pub coin: Option<Coin>,
    pub free_repeats: bool,
    pub gentle: bool,
    pub language: Language,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloSetup {
    pub player: Name,
    pub rules: Rules,
    pub source: Source,
    pub difficulty: Option<Level>,
    pub shifty: bool,
    /// The language that the player named. A code, a pack or a list may bring its own.
    pub language: Language,
}

#[cfg(test)]
impl SoloSetup {
    pub fn new(player: Name, source: Source, free_repeats: bool) -> Self {
        let rules = Rules::solo(Rules::SOLO_TRIES, free_repeats);
        Self {
            player,
            rules,
            source,
            difficulty: None,
            shifty: false,
            language: Language::default(),
        }
    }
}

/// Where a solo word comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    AllPacks,
    Pack(String),
    File(PathBuf),
    Word(Secret),
    Challenge(Secret),
    Daily(Date),
    /// Another day's word, as practice.
    PastDaily(Date),
}

impl Source {
    pub fn is_list(&self) -> bool {
        matches!(self, Self::AllPacks | Self::Pack(_) | Self::File(_))
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Word(_) | Self::PastDaily(_))
    }

    pub fn day(&self) -> Option<Date> {
        match self {
            Self::Daily(day) | Self::PastDaily(day) => Some(*day),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RpslkSetup {
    pub seats: Seats,
    pub gestures: Gestures,
    pub length: Length,
}

impl Default for RpslkSetup {
    fn default() -> Self {
        Self { seats: Seats::default(), gestures: Gestures::Five, length: Length::SINGLE }
    }
}
