//! The one place that knows SQL. It stores facts in a single SQLite file, laid out in `schema.sql`,
//! and every figure is a query over them.

mod card;
mod change;
mod daily;
mod data_file;
mod error;
mod file;
mod game;
mod games;
mod import;
mod missed;
mod players;
mod recovery;
mod results;
mod salvage;
mod saved;
mod schema;
mod scores;
mod tonight;
mod veil;
mod wait_budget;

pub use card::{Card, HighScore, Recent, Record, Rival, Standing, Tally};
pub use change::{Change, Dealt};
pub use daily::{DailyRecord, DailyResult};
pub use data_file::DataFile;
pub use error::{DataKind, Result, StoreError};
pub use file::{Store, home};
pub use game::{Game, GameId};
pub use missed::MissedWord;
pub use players::LastPlayers;
pub use recovery::Repair;
pub use saved::SavedGame;
pub use tonight::TonightScore;

#[cfg(test)]
mod tests;
