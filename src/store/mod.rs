//! The one place that touches stored data: a single SQLite file.

mod card;
mod change;
mod claim;
mod daily;
mod dealt;
mod error;
mod file;
mod finale;
mod games;
mod high_scores;
mod lists;
mod merge;
mod missed;
mod players;
mod preferences;
mod recovery;
mod results;
mod salvage;
mod save;
mod saved;
mod schema;
mod scores;
mod series;
mod snapshot;
mod tonight;
mod veil;

pub use card::{Card, Recent, Record, Rival, Standing, Tally};
pub use change::Change;
pub use claim::{Claim, Conflict, GameId};
pub use daily::DailyRecord;
pub use dealt::Dealt;

pub use error::{DataKind, Result, StoreError};
pub use file::{Store, home};
pub use high_scores::HighScore;
pub use missed::MissedWord;
pub use players::LastPlayers;
pub use recovery::{Recovery, Repair};
pub use saved::SavedGame;
pub use series::SeriesUpdate;
pub use snapshot::{Snapshot, StoredGame};
pub use tonight::TonightScore;
