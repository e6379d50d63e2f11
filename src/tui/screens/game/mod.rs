//! The screens of a game in play.
//!
//! Each reads the session's game, shows what it needs next, and sends it moves. None judges a move,
//! saves one, or knows what follows it. `route` picks the screen for a game as it stands.

mod challenge;
pub mod colours;
mod duel;
mod join;
mod moves;
mod night;
mod party;
mod review;
mod rpslk;
pub mod rules;
mod run;
mod secret_pad;
mod solo;
mod summary;
mod versus;
mod word;

pub use challenge::ChallengeScreen;
pub use duel::DuelScreen;
pub use join::JoinScreen;
pub use night::NightScreen;
pub use party::PartyScreen;
pub use review::ReviewScreen;
pub use rpslk::RpslkScreen;
pub use run::RunScreen;
pub use solo::SoloScreen;
pub use summary::SummaryScreen;
