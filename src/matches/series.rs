//! Several matches with one result.

use super::choices::{Choices, Goal};
use super::night::Night;
use super::run::Run;
use super::view::{Heading, MatchView, Title};

/// It sits beside the match in play, which is an ordinary one, and says what comes after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Series {
    Night(Night),
    Run(Run),
}

impl Series {
    /// Takes its match after each move, up to the last.
    pub fn record(&mut self, game: MatchView) {
        match (self, game) {
            (Self::Night(night), _) => night.record(game),
            (Self::Run(run), MatchView::Solo(game)) if game.word().is_over() => {
                run.record(game.word())
            }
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

    pub fn choices(&self) -> &Choices {
        match self {
            Self::Night(night) => &night.choices,
            Self::Run(run) => &run.choices,
        }
    }

    pub fn heading(&self) -> Heading {
        let title = match self {
            Self::Night(_) => Title::Night,
            Self::Run(run) if run.goal() == Goal::HighScore => Title::HighScoreRun,
            Self::Run(_) => Title::WordList,
        };
        Heading { title, people: self.choices().who.people().cloned().collect() }
    }
}
