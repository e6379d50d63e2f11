//! The saves of formats 1 to 3, as far as they are still needed. A field that a format lacks has a
//! default, which is what a save of that format meant.

use std::num::NonZeroU32;

use jiff::Timestamp;
use serde::Deserialize;

use crate::game::{Goal, Language, Letter, Level, Name, Player, Secret, Ties};
use crate::lists::ListLayout;
use crate::play::{Source, Words};
use crate::words::Entry;

/// One row of the old table of games.
pub struct Save {
    /// The match in play, or the one that has just ended.
    pub current: OldMatch,
    /// The night or run that it is part of.
    pub series: Option<OldSeries>,
    /// Whether that match is already among the results, and in its series.
    pub is_counted: bool,
    pub people: Vec<Name>,
    pub touched: Timestamp,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldMatch {
    Duel {
        #[serde(flatten)]
        choices: Choices,
        heads: bool,
        ties: Option<Ties>,
        #[serde(default)]
        lettering: Lettering,
        words: Vec<OldWord>,
        #[serde(default)]
        awaits_ruling: bool,
    },
    Party {
        choices: Choices,
        /// Whether each of the first players had extra help at the start.
        starters: Vec<bool>,
        rounds: usize,
        moves: Vec<PartyMove>,
    },
    Solo {
        #[serde(flatten)]
        choices: Choices,
        /// The keys on screen.
        alphabet: String,
        word: OldWord,
        /// The other words that a shifty word can still become.
        decoys: Vec<OldEntry>,
    },
    Rpslk {
        #[serde(flatten)]
        choices: Choices,
        traditional: bool,
        best_of: bool,
        count: NonZeroU32,
        /// Each seat's keys in order.
        picks: [String; 2],
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldSeries {
    Night {
        #[serde(flatten)]
        choices: Choices,
        games: String,
        ties: Option<Ties>,
        rounds: Option<usize>,
        /// How many were there from the start, if not everyone.
        starters: Option<usize>,
        results: Vec<NightEvent>,
    },
    Run {
        solo: Choices,
        goal: Goal,
        played: Vec<RunWord>,
        length: usize,
        retried: Option<Vec<OldEntry>>,
    },
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Choices {
    computer: Option<Level>,
    /// Its place among the players, if not the last.
    computer_place: Option<usize>,
    /// The places of the players with extra help.
    helped: Vec<usize>,
    source: Source,
    layout: ListLayout,
    language: Lettering,
    pub gentle: bool,
    pub free_repeats: bool,
    pub difficulty: Option<Level>,
    pub shifty: bool,
    pub tries: u16,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum NightEvent {
    /// The winning seat, as 0 or 1.
    Won(usize),
    Party {
        points: Vec<u32>,
    },
    Joined {
        joined: usize,
    },
    Left {
        left: usize,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartyMove {
    Set(OldEntry),
    TakeBack,
    Guess(OldGuess),
    Misspelt,
    Join { player: usize, is_helped: bool },
    Leave { player: usize },
}

#[derive(Deserialize)]
pub struct RunWord {
    pub entry: OldEntry,
    pub won: bool,
    pub points: [u32; 4],
}

#[derive(Deserialize)]
pub struct OldWord {
    #[serde(flatten)]
    pub entry: OldEntry,
    pub guesses: Vec<OldGuess>,
}

/// It was stored as a list of these fields, or by their names within a word.
#[derive(Deserialize)]
pub struct OldEntry {
    secret: String,
    clue: Option<Box<str>>,
    #[serde(default)]
    pub lettering: Lettering,
    /// A bit for each character that came as a capital.
    #[serde(default)]
    capitals: u64,
}

#[derive(PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OldGuess {
    Letter(Letter),
    Word(String),
    Clue,
    GiveUp,
}

/// The rules of letters: nothing for those of release 1.0, a language's code for those of 1.1, and
/// that code after `3:` for today's.
#[derive(Default, Deserialize)]
pub struct Lettering(pub Option<String>);

impl Lettering {
    pub fn is_todays(&self) -> bool {
        self.0.as_ref().is_some_and(|text| text.starts_with("3:"))
    }

    fn language(&self) -> Language {
        self.0.as_deref().unwrap_or_default().trim_start_matches("3:").parse().unwrap_or_default()
    }
}

impl OldEntry {
    pub fn load(&self) -> Option<Entry> {
        let read = |text: &str| Secret::in_language(text, self.lettering.language()).ok();
        let lower = read(&self.secret)?;
        let cased = |(place, (small, capital))| match self.capitals >> place & 1 {
            0 => small,
            _ => capital,
        };
        let upper = lower.upper();
        let written: String =
            lower.text().chars().zip(upper.chars()).enumerate().map(cased).collect();
        Some(Entry { word: read(&written)?, clue: self.clue.clone() })
    }
}

impl Save {
    /// A run's own, since it set each word's rules. Release 1.1 kept a night's with its match.
    pub fn choices(&self) -> &Choices {
        use OldMatch::{Duel, Party, Rpslk, Solo};
        match (&self.series, &self.current) {
            (Some(OldSeries::Run { solo: choices, .. }), _)
            | (_, Duel { choices, .. } | Party { choices, .. })
            | (_, Solo { choices, .. } | Rpslk { choices, .. }) => choices,
        }
    }

    pub fn words(&self) -> Words {
        let Choices { source, layout, language, .. } = self.choices();
        let language = match &self.current {
            OldMatch::Duel { lettering, .. } => lettering.language(),
            _ => language.language(),
        };
        Words { source: source.clone(), language, layout: layout.clone() }
    }

    /// Everyone who has arrived, with the computer in its place.
    pub fn lineup(&self) -> (Vec<Name>, Vec<Player>) {
        let choices = match &self.series {
            Some(OldSeries::Night { choices, .. }) => choices,
            _ => self.choices(),
        };
        let mut lineup =
            Vec::from_iter(self.people.iter().map(|name| (name.clone(), Player::Adult)));
        if let Some(level) = choices.computer {
            let place = choices.computer_place.unwrap_or(usize::MAX).min(lineup.len());
            lineup.insert(place, (Name::computer(), Player::Computer(level)));
        }
        let helped = |(place, (name, player))| match choices.helped.contains(&place) {
            true => (name, Player::Child),
            false => (name, player),
        };
        lineup.into_iter().enumerate().map(helped).unzip()
    }

    /// The words that the save itself holds to deal from: a retry's, or a shifty word's decoys.
    pub fn own_list(&self) -> Option<Vec<Entry>> {
        let entries = match (&self.series, &self.current) {
            (Some(OldSeries::Run { retried, .. }), _) => retried.as_ref()?,
            (None, OldMatch::Solo { decoys, .. }) if !decoys.is_empty() => decoys,
            _ => return None,
        };
        Some(entries.iter().filter_map(OldEntry::load).collect())
    }
}
