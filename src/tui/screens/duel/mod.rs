//! Hangman Duel: the coin, the steps of each word, and the score between rounds.

mod draw;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::give_up::Stakes;
use super::rules;
use super::steps::Step;
use crate::matches::{DuelMatch, MatchView};
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::{Finding, Job, View};
use crate::wording::t;

pub struct DuelScreen {
    pub game: DuelMatch,
    is_in_series: bool,
    /// While it is waiting, the screen shows the coin or, after a round, the score.
    step: Step,
}

impl DuelScreen {
    pub fn new(game: DuelMatch, is_in_series: bool) -> Self {
        Self { game, is_in_series, step: Step::Waiting }
    }

    fn is_round_tied(&self) -> bool {
        let is_settled = self.game.duel().round_is_over() && !self.game.notes.awaits_ruling;
        is_settled && self.game.winner().is_none()
    }
}

impl View for DuelScreen {
    fn bindings(&self) -> Vec<Binding> {
        match self.step {
            Step::MatchOver if !self.is_in_series => {
                vec![keys::enter(|| t!("do-rematch")), keys::HELP, keys::MENU]
            }
            _ => self.step.bindings(&self.game),
        }
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match (&self.step, action) {
            (_, Action::OfferToGiveUp) => {
                let has_word = matches!(self.step, Step::Guessing(_));
                let end_series = self.is_in_series.then(|| t!("end-night"));
                Some(Stakes { has_word, seats: Some(&self.game.seats), end_series }.offer())
            }
            (Step::WordOver, Action::Confirm) if self.is_round_tied() => {
                self.step = Step::Waiting;
                None
            }
            (Step::MatchOver, Action::Confirm) if self.is_in_series => Some(Command::ShowSeries),
            (Step::MatchOver, Action::Confirm) => Some(Command::start(self.game.rematch())),
            _ => self.step.update(action, &mut self.game),
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        self.draw_step(frame, area, ui);
    }

    fn rules(&self) -> Vec<String> {
        rules::duel(&self.game)
    }

    fn game(&self) -> Option<MatchView<'_>> {
        Some(MatchView::Duel(&self.game))
    }

    fn job(&self) -> Option<Job> {
        self.step.job(&self.game)
    }

    fn receive(&mut self, finding: Finding) {
        self.step.receive(finding, &mut self.game);
    }

    fn pause(&self) -> Option<Duration> {
        self.step.pause()
    }
}
