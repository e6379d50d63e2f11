//! RPSLK: the order of its steps, and what keys do in each.

mod draw;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::give_up::{Ends, Stakes};
use super::rules;
use crate::game::{Gestures, Pick};
use crate::matches::{MatchView, RpslkMatch};
use crate::tui::animation::Effect;
use crate::tui::command::Command;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::wording::t;

pub struct RpslkScreen {
    pub game: RpslkMatch,
    is_in_series: bool,
    step: ThrowStep,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ThrowStep {
    /// No card is selected until an arrow is pressed, so that a stray Enter picks nothing.
    Picking {
        selected: Option<usize>,
    },
    HandOver,
    Reveal,
}

const FRESH_PICK: ThrowStep = ThrowStep::Picking { selected: None };

impl RpslkScreen {
    pub fn new(game: RpslkMatch, is_in_series: bool) -> Self {
        let step = if game.rpslk().to_pick().is_some() { FRESH_PICK } else { ThrowStep::Reveal };
        Self { game, is_in_series, step }
    }

    fn is_over(&self) -> bool {
        self.game.rpslk().winner().is_some()
    }

    fn pick(&mut self, pick: Pick) -> Option<Command> {
        // On a screen of cards, a stray key is a slip and not a pick.
        pick.gesture()?;
        let throw = self.game.pick(pick).ok()?;
        self.step = if throw.is_some() { ThrowStep::Reveal } else { ThrowStep::HandOver };
        Command::save_then(throw.map(|_| Command::Animate(Effect::CountIn)))
    }
}

impl View for RpslkScreen {
    fn bindings(&self) -> Vec<Binding> {
        let letters =
            if self.game.rpslk().gestures() == Gestures::Five { "R P S L K" } else { "R P S" };
        let pick = keys::letters(letters, || t!("do-pick"));
        let arrows = keys::left_right(|| t!("do-move"));
        let mut bindings = match self.step {
            ThrowStep::Picking { selected: None } => vec![pick, arrows],
            ThrowStep::Picking { .. } => vec![pick, arrows, keys::enter(pick.does)],
            ThrowStep::HandOver => vec![keys::enter(|| t!("do-ready"))],
            ThrowStep::Reveal if self.is_over() && self.is_in_series => vec![keys::GO_ON],
            ThrowStep::Reveal if self.is_over() => vec![keys::enter(|| t!("do-rematch"))],
            ThrowStep::Reveal if self.game.seats.computer().is_some() => {
                vec![pick.doing(|| t!("do-throw-again")), keys::enter(|| t!("do-cards"))]
            }
            ThrowStep::Reveal => vec![keys::enter(|| t!("do-next-throw"))],
        };
        bindings.extend((!self.is_over()).then_some(keys::GIVE_UP));
        bindings.extend([keys::HELP.doing(|| t!("do-rules")), keys::MENU]);
        bindings
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        let gestures = self.game.rpslk().gestures();
        let cards = gestures.all();
        match (self.step, action) {
            (_, Action::Back) => return Some(Command::Menu),
            (_, Action::OfferToGiveUp) => {
                let (seats, series) =
                    (Some(&self.game.seats), self.is_in_series.then_some(Ends::Night));
                return Some(Stakes { has_word: false, seats, series }.offer());
            }
            (_, Action::Concede(seat)) => {
                self.step = self.game.concede(seat).map(|()| ThrowStep::Reveal).ok()?;
                return Command::save_then(None);
            }
            (_, Action::Type(key)) => return self.pick(gestures.pick(key)),
            (ThrowStep::Picking { selected: Some(place) }, Action::Confirm)
            | (ThrowStep::Picking { .. }, Action::Choose(place)) => {
                return self.pick(Pick::Gesture(*cards.get(place)?));
            }
            (ThrowStep::Picking { selected }, Action::Left | Action::Right) => {
                let first = if action == Action::Left { cards.len() - 1 } else { 0 };
                let place = selected.map_or(first, |place| keys::step(place, cards.len(), action));
                self.step = ThrowStep::Picking { selected: Some(place) };
            }
            (_, Action::Confirm) if !self.is_over() => self.step = FRESH_PICK,
            (_, Action::Confirm) if self.is_in_series => return Some(Command::ShowSeries),
            (_, Action::Confirm) => return Some(Command::start(self.game.rematch())),
            _ => {}
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        self.draw_step(frame, area, ui);
    }

    fn rules(&self) -> Vec<String> {
        rules::who_beats_what(self.game.rpslk().gestures())
    }

    fn game(&self) -> Option<MatchView<'_>> {
        Some(MatchView::Rpslk(&self.game))
    }
}
