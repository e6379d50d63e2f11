//! Everything that is chosen before a game: what all games share, and what is each one's own.

use std::path::PathBuf;

use jiff::civil::Date;
use strum::{Display, EnumString};

use super::lineup::Lineup;
use crate::game::{
    Coin, Gestures, HouseRules, Language, Length, Level, NightGames, PartyRules, Secret, Secrets,
    Ties,
};
use crate::lists::ListLayout;
use crate::words::Pack;

/// What is about to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub choices: Choices,
    pub game: Game,
}

impl Plan {
    /// About how long it takes, if it is a night.
    pub fn minutes(&self) -> Option<usize> {
        let Game::Night(NightOptions { games, rounds, .. }) = self.game else { return None };
        Some(games.minutes(self.choices.who.players().len(), self.choices.party_rules(rounds)))
    }
}

/// Each of these means the same in every game where it makes sense.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choices {
    pub who: Lineup,
    pub words: Words,
    pub house: HouseRules,
}

impl Choices {
    /// With no `rounds`, it has the usual number for its players.
    pub fn party_rules(&self, rounds: Option<usize>) -> PartyRules {
        PartyRules {
            secrets: if self.words.source.is_list() { Secrets::Dealt } else { Secrets::Own },
            rounds: rounds.unwrap_or(PartyRules::usual_rounds(self.who.players().len())),
            gentle: self.house.gentle,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub source: Source,
    /// The language that the player named. A code, a pack or a list may bring its own.
    pub language: Language,
    /// How to read the source, if it is a file.
    pub layout: ListLayout,
}

/// Where words come from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Source {
    /// The players set them for each other.
    #[default]
    Players,
    AllPacks,
    Pack(String),
    File(PathBuf),
    /// Those of their own lists that the first player has missed.
    Missed,
    Word(Secret),
    Challenge(Secret),
    Daily(Date),
    /// Another day's word, or today's in a second language, as practice.
    PastDaily(Date),
}

impl Source {
    /// Whether there are many words to deal from.
    pub fn is_list(&self) -> bool {
        matches!(self, Self::AllPacks | Self::Pack(_)) || self.is_users_list()
    }

    pub fn is_users_list(&self) -> bool {
        matches!(self, Self::File(_) | Self::Missed)
    }

    pub fn is_practice(&self) -> bool {
        matches!(self, Self::Word(_) | Self::PastDaily(_))
    }

    pub fn day(&self) -> Option<Date> {
        match self {
            Self::Daily(day) | Self::PastDaily(day) => Some(*day),
            _ => None,
        }
    }

    /// The pack that a word from here was dealt from.
    pub(super) fn pack_of(&self, word: &Secret) -> Option<Pack> {
        match self {
            Self::Pack(name) => Pack::named(name),
            Self::AllPacks | Self::Daily(_) | Self::PastDaily(_) => Pack::holding(word),
            _ => None,
        }
    }
}

/// What a word from a pack is about.
#[derive(Clone, Copy, Debug)]
pub struct Category {
    pub pack: Pack,
    /// Where the pack has categories within it.
    pub own: Option<&'static str>,
}

impl Category {
    pub(super) fn of(word: &Secret, pack: Pack) -> Self {
        let own = if pack.is_whole_language() { Pack::holding(word) } else { None };
        Self { pack, own: own.map(Pack::title) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    Duel(DuelOptions),
    Solo(SoloOptions),
    Run(SoloOptions, Goal),
    Rpslk(RpslkOptions),
    Night(NightOptions),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DuelOptions {
    /// `None` tosses it.
    pub coin: Option<Coin>,
    pub ties: Ties,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoloOptions {
    /// Before any extra help.
    pub tries: u16,
    pub difficulty: Option<Level>,
    pub shifty: bool,
}

/// What a run is played for. The names are those of stored data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Goal {
    HighScore,
    WholeList,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RpslkOptions {
    pub gestures: Gestures,
    pub length: Length,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NightOptions {
    pub games: NightGames,
    /// Those of the party, if not the usual number.
    pub rounds: Option<usize>,
    pub ties: Ties,
}
