//! Sentences for the typed values of the layers below. Their text is in assets/locales.

mod catalogue;
pub mod form;
mod lists;
mod moves;
mod names;
mod notices;
mod party;
mod players;
mod refusals;
mod review;
mod series;

#[cfg(test)]
pub use catalogue::SAID;
pub(crate) use catalogue::t;
pub use catalogue::{sentence, speak};
pub use lists::*;
pub use moves::*;
pub use names::*;
pub use notices::*;
pub use party::*;
pub use players::*;
pub use refusals::*;
pub use review::*;
pub use series::*;

#[cfg(test)]
mod tests;
