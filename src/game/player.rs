//! Who plays: seats and names.

use std::{fmt, ops::Index};

use super::text::{clean, is_joiner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// A player's name: printable, and never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    #[error("a name can have at most {} characters", Name::MAX_CHARS)]
    TooLong,
    #[error("the two players need different names")]
    Same,
}

impl Name {
    pub const MAX_CHARS: usize = 32;

    /// An empty name becomes the seat's own, `Player 1` or `Player 2`.
    pub fn new(text: &str, seat: Seat) -> Result<Self, NameError> {
        let text = clean(text);
        match text.chars().count() {
            0 => Ok(Self::of_seat(seat)),
            1..=Self::MAX_CHARS => Ok(Self(text)),
            _ => Err(NameError::TooLong),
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

/// Two different names, indexed by [`Seat`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Players([Name; 2]);

impl Players {
    pub fn new(first: Name, second: Name) -> Result<Self, NameError> {
        if first.key() == second.key() {
            return Err(NameError::Same);
        }
        Ok(Self([first, second]))
    }
}

impl Default for Players {
    fn default() -> Self {
        Self(Seat::BOTH.map(Name::of_seat))
    }
}

impl Index<Seat> for Players {
    type Output = Name;

    fn index(&self, seat: Seat) -> &Name {
        &self.0[seat.index()]
    }
}
