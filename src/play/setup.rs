//! Everything that is settled before the first move.
//!
//! These types are stored as they are, so a new field needs a default.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::game::{
    Coin, Gestures, Goal, HouseRules, Language, Length, Level, NightGames, PartyLength, PartyRules,
    Player, Rules, Secrets, Ties,
};
use crate::lists::{ALL_GROUPS, ListLayout};
use crate::words::WordList;

/// A user's list of up to this many words is one lesson's worth, as a group of a longer one is.
const ONE_LESSON: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Those who are there from the start. In a match for two, the computer is the second.
    pub players: Vec<Player>,
    pub mode: Mode,
    pub words: Words,
    pub house: HouseRules,
    pub list: ListFacts,
    /// For the coin, and the computer's choices.
    pub seed: u64,
}

/// Which game it is, with the options that only that game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// With no `coin`, it is tossed.
    Duel {
        coin: Option<Coin>,
        ties: Ties,
    },
    /// `tries` are before any extra help.
    Solo {
        goal: Goal,
        tries: u16,
        difficulty: Option<Level>,
        shifty: bool,
    },
    Rpslk {
        gestures: Gestures,
        length: Length,
    },
    /// `rounds` are those of the party, if they were chosen.
    Night {
        games: NightGames,
        rounds: Option<usize>,
        ties: Ties,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Words {
    pub source: Source,
    /// The language that the player named. A code, a pack or a list may bring its own.
    pub language: Language,
    /// How to read the source, if it is a file.
    pub layout: ListLayout,
}

/// Where words come from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The players set them for each other.
    #[default]
    Players,
    AllPacks,
    Pack(String),
    /// By its full path, as that is shown.
    File(String),
    /// Those of their own lists that the first player has missed.
    Missed,
    /// One word, typed for practice.
    Typed,
    Challenge,
    Daily(Date),
}

/// What the rules and the screen need to know of a list, which is itself kept apart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ListFacts {
    /// How many different words it has.
    pub length: usize,
    /// Each letter of a user's list once, for the keys on screen. A list of one word has none
    /// here, since they would give it away.
    pub letters: String,
}

impl ListFacts {
    pub fn of(list: &WordList, setup: &Setup) -> Self {
        // Counting would hold up the first frame of a game that has no use for it.
        let length = if setup.is_series() { list.count_unplayed(&[]) } else { list.len() };
        if !setup.words.source.is_users_list() || length < 2 {
            return Self { length, letters: String::new() };
        }
        // One of the letters A to Z brings in all their keys.
        let chars = || list.words().flat_map(str::chars);
        let mut letters: BTreeSet<_> = chars().filter(|c| !c.is_ascii()).collect();
        letters.extend(chars().any(|c| c.is_ascii_alphabetic()).then_some('a'));
        Self { length, letters: letters.into_iter().collect() }
    }
}

impl Source {
    /// Whether there are many words to deal from.
    pub fn is_list(&self) -> bool {
        matches!(self, Self::AllPacks | Self::Pack(_)) || self.is_users_list()
    }

    /// Whether its one word ends on a summary to send to others.
    pub fn is_shared(&self) -> bool {
        matches!(self, Self::Daily(_) | Self::Challenge)
    }

    pub fn is_users_list(&self) -> bool {
        matches!(self, Self::File(_) | Self::Missed)
    }

    pub fn day(&self) -> Option<Date> {
        if let Self::Daily(day) = self { Some(*day) } else { None }
    }
}

impl Setup {
    /// Unless its rounds were chosen, a party plays every word of a lesson once.
    pub fn party_rules(&self) -> PartyRules {
        let Words { source, layout, .. } = &self.words;
        let is_group =
            layout.group.as_ref().is_some_and(|group| !group.eq_ignore_ascii_case(ALL_GROUPS));
        let is_lesson = source.is_users_list() && (is_group || self.list.length <= ONE_LESSON);
        let length = match self.mode {
            Mode::Night { rounds: Some(rounds), .. } => PartyLength::Rounds(rounds),
            _ if is_lesson && self.list.length > 0 => PartyLength::Words(self.list.length),
            _ => PartyLength::usual(self.players.len()),
        };
        let secrets = if source.is_list() { Secrets::Dealt } else { Secrets::Own };
        PartyRules { secrets, length, house: self.house }
    }

    /// About how long it takes, if it is a night.
    pub fn minutes(&self) -> Option<usize> {
        let Mode::Night { games, .. } = self.mode else { return None };
        Some(games.minutes(self.players.len(), self.party_rules()))
    }

    /// The computer's level, if it plays.
    pub fn computer(&self) -> Option<Level> {
        self.players.iter().find_map(|player| player.level())
    }

    /// Whether any Hangman is played.
    pub fn has_words(&self) -> bool {
        !matches!(self.mode, Mode::Rpslk { .. } | Mode::Night { games: NightGames::Rpslk, .. })
    }

    /// Whether it is several matches or words with one result, which can be ended early.
    pub fn is_series(&self) -> bool {
        match self.mode {
            Mode::Night { .. } => true,
            Mode::Solo { goal, .. } => goal != Goal::OneWord,
            Mode::Duel { .. } | Mode::Rpslk { .. } => false,
        }
    }

    /// Whether it is Solo Hangman with nothing changed, as a daily word must be in order to count.
    pub fn has_usual_rules(&self) -> bool {
        matches!(self.mode, Mode::Solo { tries: Rules::SOLO_TRIES, .. })
            && self.house == HouseRules::default()
    }

    pub fn is_shifty(&self) -> bool {
        matches!(self.mode, Mode::Solo { shifty: true, .. })
    }
}
