//! The stored form of a solo player's choices, for one word or a run of them.

use serde::{Deserialize, Serialize};

use super::word::SavedLettering;
use crate::game::{Lettering, Name, Rules, Secret};
use crate::matches::{SoloSetup, Source};

#[derive(Serialize, Deserialize)]
pub struct SavedSolo {
    source: SavedSource,
    difficulty: Option<String>,
    shifty: bool,
    tries: u16,
    free_repeats: bool,
    #[serde(default)]
    gentle: bool,
    #[serde(default)]
    language: SavedLettering,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedSource {
    AllPacks,
    Pack(String),
    File(String),
    Challenge,
    Daily(String),
}

impl SavedSolo {
    pub fn of(setup: &SoloSetup) -> Self {
        Self {
            source: match &setup.source {
                Source::AllPacks => SavedSource::AllPacks,
                Source::Pack(name) => SavedSource::Pack(name.clone()),
                Source::File(path) => SavedSource::File(path.to_string_lossy().into_owned()),
                Source::Word(_) | Source::Challenge(_) => SavedSource::Challenge,
                Source::Daily(day) | Source::PastDaily(day) => SavedSource::Daily(day.to_string()),
            },
            difficulty: setup.difficulty.map(|level| level.to_string()),
            shifty: setup.shifty,
            tries: setup.rules.tries(),
            free_repeats: setup.rules.free_repeats(),
            gentle: setup.rules.is_gentle(),
            language: SavedLettering::of(Lettering::Of(setup.language)),
        }
    }

    /// `secret` is the word in play, which a challenge needs.
    pub fn load(self, player: Name, secret: Option<&Secret>) -> Option<SoloSetup> {
        Some(SoloSetup {
            player,
            rules: Rules::solo(self.tries, self.free_repeats).gentle_if(self.gentle),
            source: match self.source {
                SavedSource::AllPacks => Source::AllPacks,
                SavedSource::Pack(name) => Source::Pack(name),
                SavedSource::File(path) => Source::File(path.into()),
                SavedSource::Challenge => Source::Challenge(secret?.clone()),
                SavedSource::Daily(day) => Source::Daily(day.parse().ok()?),
            },
            difficulty: self.difficulty.map(|name| name.parse()).transpose().ok()?,
            shifty: self.shifty,
            language: self.language.load()?.language(),
        })
    }
}
