//! The screens of a game in play.

pub mod action;
pub mod open;
mod placeholder;
pub mod rules;

pub use placeholder::{
    Placeholder as DuelScreen, Placeholder as SoloScreen, Placeholder as RpslkScreen,
    Placeholder as PartyScreen, Placeholder as NightScreen, Placeholder as RunScreen,
    Placeholder as SummaryScreen, Placeholder as ChallengeScreen, Placeholder as ReviewScreen,
    Placeholder as JoinScreen,
};
