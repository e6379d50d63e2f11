//! The one place that touches stored data: a single SQLite file.

mod card;
mod change;
mod claim;
mod daily;
mod dealt;
mod error;
mod file;
mod games;
mod high_scores;
mod merge;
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
pub use daily::DailyRecord;
pub use dealt::Dealt;
use error::Result;
pub use error::{Contents, StoreError};
pub use file::{Store, home};

pub use claim::{Claim, Conflict, GameId};
pub use high_scores::HighScore;
pub use players::LastPlayers;
pub use preferences::Preferences;
pub use recovery::{Recovery, Repair};
pub use saved::SavedGame;
pub use series::SeriesEnd;
pub use snapshot::{Snapshot, StoredGame};
pub use tonight::TonightScore;
