//! Who plays: seats and names.

use serde::{Deserialize, Serialize};
use std::fmt;

use super::level::Level;
use super::text::{clean, is_joiner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    One,
    Two,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

/// Who has a place in a game. Their name is kept apart, so that it can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    Adult,
    /// Gets extra help.
    Child,
    Computer(Level),
}

impl Player {
    /// Its level, if this is the computer.
    pub fn level(self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(level) } else { None }
    }

    pub fn is_computer(self) -> bool {
        self.level().is_some()
    }
}

/// A player's name: printable, and never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// A name has more than [`Name::MAX_CHARS`] characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NameTooLong;

impl Name {
    pub const MAX_CHARS: usize = 32;

    /// An empty name becomes the seat's own, `Player 1` or `Player 2`.
    pub fn new(text: &str, seat: Seat) -> Result<Self, NameTooLong> {
        let text = clean(text);
        match text.chars().count() {
            0 => Ok(Self::of_seat(seat)),
            1..=Self::MAX_CHARS => Ok(Self(text)),
            _ => Err(NameTooLong),
        }
    }

    pub fn of_seat(seat: Seat) -> Self {
        Self(format!("Player {}", seat.number()))
    }

    pub(crate) fn computer() -> Self {
        Self("Computer".to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether both name one player.
    pub fn is(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// Equal for names that differ only in case or in joiners, which are not always typed.
    /// Going through upper case joins `ß` and `SS`.
    pub fn key(&self) -> String {
        self.0.replace(is_joiner, "").to_lowercase().to_uppercase().to_lowercase()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
