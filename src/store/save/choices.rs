//! The stored form of what was chosen before a game.

use serde::{Deserialize, Serialize};

use super::word::SavedLettering;
use crate::game::{HouseRules, Lettering, Name, Secret};
use crate::lists::ListLayout;
use crate::matches::{Choices, Lineup, Player, SoloOptions, Source, Words};

/// It is flattened into each game's save, where the older formats had those of its fields that the
/// game could use.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedChoices {
    /// Its level.
    computer: Option<String>,
    /// Its place among the players, which in the older formats is the last.
    computer_place: Option<usize>,
    /// The places of the players with extra help.
    helped: Vec<usize>,
    source: SavedSource,
    layout: ListLayout,
    language: SavedLettering,
    gentle: bool,
    free_repeats: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedSource {
    #[default]
    Players,
    AllPacks,
    Pack(String),
    File(String),
    Missed,
    Challenge,
    Daily(String),
}

impl SavedChoices {
    pub fn of(Choices { who, words, house }: &Choices) -> Self {
        let players = who.players();
        Self {
            computer: who.computer().map(|level| level.to_string()),
            computer_place: players.iter().position(|player| player.computer.is_some()),
            helped: (0..players.len()).filter(|&place| players[place].is_helped).collect(),
            source: match &words.source {
                Source::Players => SavedSource::Players,
                Source::AllPacks => SavedSource::AllPacks,
                Source::Pack(name) => SavedSource::Pack(name.clone()),
                Source::File(path) => SavedSource::File(path.to_string_lossy().into_owned()),
                Source::Missed => SavedSource::Missed,
                Source::Word(_) | Source::Challenge(_) => SavedSource::Challenge,
                Source::Daily(day) | Source::PastDaily(day) => SavedSource::Daily(day.to_string()),
            },
            layout: words.layout.clone(),
            language: SavedLettering::of(Lettering::Of(words.language)),
            gentle: house.gentle,
            free_repeats: house.free_repeats,
        }
    }

    /// `secret` is the word in play, which a challenge needs.
    pub fn load(self, people: Vec<Name>, secret: Option<&Secret>) -> Option<Choices> {
        let mut players: Vec<_> = people.into_iter().map(Player::person).collect();
        if let Some(level) = self.computer {
            let place = self.computer_place.unwrap_or(usize::MAX).min(players.len());
            players.insert(place, Player::computer(level.parse().ok()?));
        }
        for place in self.helped {
            players.get_mut(place)?.is_helped = true;
        }
        let source = match self.source {
            SavedSource::Players => Source::Players,
            SavedSource::AllPacks => Source::AllPacks,
            SavedSource::Pack(name) => Source::Pack(name),
            SavedSource::File(path) => Source::File(path.into()),
            SavedSource::Missed => Source::Missed,
            SavedSource::Challenge => Source::Challenge(secret?.clone()),
            SavedSource::Daily(day) => Source::Daily(day.parse().ok()?),
        };
        Some(Choices {
            who: Lineup::new(players).ok()?,
            words: Words {
                source,
                language: self.language.load()?.language(),
                layout: self.layout,
            },
            house: HouseRules { gentle: self.gentle, free_repeats: self.free_repeats },
        })
    }
}

/// A solo player's choices and options, for one word or a run of them.
#[derive(Serialize, Deserialize)]
pub struct SavedSolo {
    #[serde(flatten)]
    choices: SavedChoices,
    difficulty: Option<String>,
    shifty: bool,
    tries: u16,
}

impl SavedSolo {
    pub fn of(choices: &Choices, SoloOptions { tries, difficulty, shifty }: SoloOptions) -> Self {
        let difficulty = difficulty.map(|level| level.to_string());
        Self { choices: SavedChoices::of(choices), difficulty, shifty, tries }
    }

    pub fn load(
        self,
        people: Vec<Name>,
        secret: Option<&Secret>,
    ) -> Option<(Choices, SoloOptions)> {
        let difficulty = self.difficulty.map(|name| name.parse()).transpose().ok()?;
        let options = SoloOptions { tries: self.tries, difficulty, shifty: self.shifty };
        Some((self.choices.load(people, secret)?, options))
    }
}
