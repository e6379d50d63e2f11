//! The party: the steps of each word, between which players come and go.

mod draw;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::steps::Step;
use super::{comings, rules};
use crate::matches::{MatchView, PartyMatch, Reseating, SeatError, WordMatch};
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::{Finding, Job, View};
use crate::tui::widgets::Icon;
use crate::wording::t;

pub struct PartyScreen {
    pub game: PartyMatch,
    /// Then its result is the night's, and is shown only once.
    is_whole_night: bool,
    step: Step,
}

impl PartyScreen {
    pub fn new(game: PartyMatch, is_whole_night: bool) -> Self {
        Self { game, is_whole_night, step: Step::Waiting }
    }

    /// Returns what follows from it.
    pub fn reseat(&mut self, change: &Reseating) -> Result<Option<Command>, SeatError> {
        self.game.reseat(change)?;
        // A finished word stays on show, since more than one may be coming or going.
        if matches!(self.step, Step::WordOver) {
            return Ok(Command::save_then(None));
        }
        self.step = Step::Waiting;
        Ok(Command::save_then(Some(Command::Act(Action::Confirm))))
    }

    fn offer_to_give_up(&self) -> Command {
        let (title, text) = (t!("give-up-title"), t!("party-give-up"));
        let mut dialog = Dialog::cautious(title, Icon::EyesShut, text, t!("keep-playing"));
        if let Step::Guessing(_) = self.step {
            dialog = dialog.or(t!("give-up-word"), Command::Act(Action::GiveUpWord));
        }
        Command::Ask(dialog.or(t!("end-night"), Command::Act(Action::EndParty)))
    }
}

impl View for PartyScreen {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = self.step.bindings(&self.game);
        let players = match self.step {
            Step::WordOver => Some(keys::PLAYERS),
            Step::Secret(_) | Step::HandOver | Step::Guessing(_) => Some(keys::PLAYERS.minor()),
            _ => None,
        };
        if let Some(players) = players.filter(|_| self.game.can_reseat()) {
            bindings.insert(1, players);
        }
        bindings
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match (&self.step, action) {
            (_, Action::OfferToGiveUp) => Some(self.offer_to_give_up()),
            (_, Action::OfferToReseat) => {
                let present = self.game.party().roster().present();
                Some(comings::offer(present.map(|player| self.game.player(player))))
            }
            (_, Action::EndParty) => {
                self.game.end_early();
                Command::save_then(Some(Command::ShowSeries))
            }
            (Step::MatchOver, Action::Confirm) => Some(Command::ShowSeries),
            (_, Action::Confirm) if self.is_whole_night && self.game.is_over() => {
                Some(Command::ShowSeries)
            }
            _ => self.step.update(action, &mut self.game),
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        self.draw_step(frame, area, ui);
    }

    fn rules(&self) -> Vec<String> {
        rules::party(&self.game)
    }

    fn game(&self) -> Option<MatchView<'_>> {
        Some(self.game.view())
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
