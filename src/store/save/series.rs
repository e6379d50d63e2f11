//! The stored form of a game night or a run. The match in play has a save of its own.

use serde::{Deserialize, Serialize};

use super::choices::{SavedChoices, SavedSolo};
use super::game::load_ties;
use super::word::SavedEntry;
use crate::game::{Name, NightEvent, Seat, score::Points};
use crate::matches::{Night, NightOptions, PlayedWord, Run, Series};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedSeries {
    Night {
        people: usize,
        #[serde(flatten)]
        choices: SavedChoices,
        games: String,
        ties: Option<String>,
        rounds: Option<usize>,
        /// How many were there from the start, which in the older formats is everyone.
        starters: Option<usize>,
        results: Vec<SavedEvent>,
        ended_early: bool,
    },
    Run {
        solo: SavedSolo,
        goal: String,
        played: Vec<SavedResult>,
        length: usize,
        retried: Option<Vec<SavedEntry>>,
        ended_early: bool,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum SavedEvent {
    /// The winning seat, as 0 or 1. The older formats have only this.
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

impl SavedEvent {
    fn of(event: &NightEvent) -> Self {
        match *event {
            NightEvent::Won(seat) => Self::Won(seat.index()),
            NightEvent::Party(ref points) => Self::Party { points: points.clone() },
            NightEvent::Joined(joined) => Self::Joined { joined },
            NightEvent::Left(left) => Self::Left { left },
        }
    }

    fn load(self) -> Option<NightEvent> {
        Some(match self {
            Self::Won(seat) => NightEvent::Won(*Seat::BOTH.get(seat)?),
            Self::Party { points } => NightEvent::Party(points),
            Self::Joined { joined } => NightEvent::Joined(joined),
            Self::Left { left } => NightEvent::Left(left),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedResult {
    entry: SavedEntry,
    won: bool,
    /// For the difficulty, the tries left, the streak and an early guess.
    points: [u32; 4],
}

impl SavedSeries {
    pub fn of(series: &Series) -> Self {
        match series {
            Series::Night(night) => Self::Night {
                people: night.choices.who.people().count(),
                choices: SavedChoices::of(&night.choices),
                games: night.options.games.to_string(),
                ties: Some(night.options.ties.to_string()),
                rounds: night.options.rounds,
                starters: Some(night.starters()),
                results: night.events().iter().map(SavedEvent::of).collect(),
                ended_early: night.ended_early(),
            },
            Series::Run(run) => Self::Run {
                solo: SavedSolo::of(&run.choices, run.options),
                goal: run.goal().to_string(),
                played: run.played().iter().map(SavedResult::of).collect(),
                length: run.progress().1,
                retried: run.retried().map(|words| words.iter().map(SavedEntry::of).collect()),
                ended_early: run.ended_early(),
            },
        }
    }

    pub fn replay(self, players: Vec<Name>) -> Option<Series> {
        let (Self::Night { ended_early, .. } | Self::Run { ended_early, .. }) = self;
        let mut series = match self {
            // With somebody missing, the results would go to the wrong people.
            Self::Night { people, .. } if people != players.len() => return None,
            Self::Night { choices, games, ties, rounds, starters, results, .. } => {
                let (games, ties) = (games.parse().ok()?, load_ties(ties)?);
                let (choices, options) =
                    (choices.load(players, None)?, NightOptions { games, rounds, ties });
                let starters = starters.unwrap_or(choices.who.players().len());
                let events: Vec<_> =
                    results.into_iter().map(SavedEvent::load).collect::<Option<_>>()?;
                Series::Night(Night::resume(choices, options, starters, &events)?)
            }
            Self::Run { solo, goal, played, length, retried, .. } => {
                let ((choices, options), goal) = (solo.load(players, None)?, goal.parse().ok()?);
                let played = played.into_iter().map(SavedResult::load).collect::<Option<_>>()?;
                let retried = match retried {
                    Some(words) => {
                        Some(words.into_iter().map(SavedEntry::load).collect::<Option<_>>()?)
                    }
                    None => None,
                };
                Series::Run(Run::resume(choices, options, goal, played, length, retried))
            }
        };
        if ended_early {
            series.end_early();
        }
        Some(series)
    }
}

impl SavedResult {
    fn of(word: &PlayedWord) -> Self {
        let Points { difficulty, tries_left, streak, early_guess } = word.points;
        let points = [difficulty, tries_left, streak, early_guess];
        Self { entry: SavedEntry::of(&word.entry), won: word.won, points }
    }

    fn load(self) -> Option<PlayedWord> {
        let [difficulty, tries_left, streak, early_guess] = self.points;
        let points = Points { difficulty, tries_left, streak, early_guess };
        Some(PlayedWord { entry: self.entry.load()?, won: self.won, points })
    }
}
