//! The pictures that are one frame of a drawing.

use strum::IntoStaticStr;

use crate::game::Gesture;
use crate::play::Kind;

/// A variant's text is the name of its frame in assets/drawings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Icon {
    Book,
    Calendar,
    Disk,
    Envelope,
    EyesShut,
    Keyboard,
    Moon,
    Sliders,
    Star,
    Trophy,
    // The games.
    Duel,
    Solo,
    Rpslk,
    // The hands.
    Rock,
    Paper,
    Scissors,
    Lizard,
    Spock,
    // The coin.
    Heads,
    Tails,
    Turning,
    Edge,
}

impl From<Gesture> for Icon {
    fn from(gesture: Gesture) -> Self {
        match gesture {
            Gesture::Rock => Self::Rock,
            Gesture::Paper => Self::Paper,
            Gesture::Scissors => Self::Scissors,
            Gesture::Lizard => Self::Lizard,
            Gesture::Spock => Self::Spock,
        }
    }
}

impl From<Kind> for Icon {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Duel => Self::Duel,
            Kind::Solo => Self::Solo,
            Kind::Rpslk => Self::Rpslk,
            Kind::Party | Kind::Night => Self::Moon,
            Kind::Run => Self::Star,
        }
    }
}
