//! Several matches with one result.

use super::night::Night;
use super::run::{Goal, Run};
use super::view::MatchView;
use crate::game::Name;

/// It sits beside the match in play, which is an ordinary one, and says what comes after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Series {
    Night(Night),
    Run(Run),
}

impl Series {
    /// Takes the result of its match, once, when that has ended.
    pub fn record(&mut self, game: MatchView) {
        match (self, game) {
            (Self::Night(night), _) => night.record(game),
            (Self::Run(run), MatchView::Solo(game)) => run.record(game.word()),
            (Self::Run(_), _) => {}
        }
    }

    pub fn end_early(&mut self) {
        match self {
            Self::Night(night) => night.end_early(),
            Self::Run(run) => run.end_early(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Night(night) => night.is_over(),
            Self::Run(run) => run.is_over(),
        }
    }

    /// The people who play, in the order that a save needs them back.
    pub fn people(&self) -> &[Name] {
        match self {
            Self::Night(night) => &night.setup().players,
            Self::Run(run) => std::slice::from_ref(&run.setup().solo.player),
        }
    }

    /// Grows with every result and with the end, so it tells a newer state from an older one.
    #[cfg(test)]
    pub fn moves(&self) -> usize {
        let results = match self {
            Self::Night(night) => night.results().len(),
            Self::Run(run) => run.played().len(),
        };
        results + usize::from(self.is_over())
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::Night(_) => "Game night",
            Self::Run(run) if run.goal() == Goal::HighScore => "High-score run",
            Self::Run(_) => "Word list",
        }
    }

    /// The series in a few words, such as `Game night, Ann, Bo, Cy`.
    pub fn describe(&self) -> String {
        Self::describe_from(self.title(), self.people())
    }

    /// As [`Self::describe`], for a stored series that has not been read.
    pub fn describe_from(title: &str, people: &[Name]) -> String {
        let names = people.iter().map(Name::as_str);
        [title].into_iter().chain(names).collect::<Vec<_>>().join(", ")
    }
}
