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
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// No card is selected until an arrow is pressed, so that a stray Enter picks nothing.
    Picking {
        selected: Option<usize>,
    },
    HandOver,
    Reveal,
}

const FRESH_PICK: Stage = Stage::Picking { selected: None };

impl RpslkScreen {
    pub fn new(game: RpslkMatch, is_in_series: bool) -> Self {
        let stage = if game.rpslk().to_pick().is_some() { FRESH_PICK } else { Stage::Reveal };
        Self { game, is_in_series, stage }
    }

    fn is_over(&self) -> bool {
        self.game.rpslk().winner().is_some()
    }

    fn pick(&mut self, pick: Pick) -> Option<Command> {
        // On a screen of cards, a stray key is a slip and not a pick.
        pick.gesture()?;
        let throw = self.game.pick(pick).ok()?;
        self.stage = if throw.is_some() { Stage::Reveal } else { Stage::HandOver };
        Command::save_then(throw.map(|_| Command::Animate(Effect::CountIn)))
    }
}

impl View for RpslkScreen {
    fn bindings(&self) -> Vec<Binding> {
        let letters =
            if self.game.rpslk().gestures() == Gestures::Five { "R P S L K" } else { "R P S" };
        let pick = keys::letters(letters, || t!("do-pick"));
        let arrows = keys::left_right(|| t!("do-move"));
        let mut bindings = match self.stage {
            Stage::Picking { selected: None } => vec![pick, arrows],
            Stage::Picking { .. } => vec![pick, arrows, keys::enter(pick.does)],
            Stage::HandOver => vec![keys::enter(|| t!("do-ready"))],
            Stage::Reveal if self.is_over() && self.is_in_series => vec![keys::GO_ON],
            Stage::Reveal if self.is_over() => vec![keys::enter(|| t!("do-rematch"))],
            Stage::Reveal if self.game.seats.computer().is_some() => {
                vec![pick.doing(|| t!("do-throw-again")), keys::enter(|| t!("do-cards"))]
            }
            Stage::Reveal => vec![keys::enter(|| t!("do-next-throw"))],
        };
        bindings.extend((!self.is_over()).then_some(keys::GIVE_UP));
        bindings.extend([keys::HELP.doing(|| t!("do-rules")), keys::MENU]);
        bindings
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        let gestures = self.game.rpslk().gestures();
        let cards = gestures.all();
        match (self.stage, action) {
            (_, Action::Back) => return Some(Command::Menu),
            (_, Action::OfferToGiveUp) => {
                let (seats, series) =
                    (Some(&self.game.seats), self.is_in_series.then_some(Ends::Night));
                return Some(Stakes { has_word: false, seats, series }.offer());
            }
            (_, Action::Concede(seat)) => {
                self.stage = self.game.concede(seat).map(|()| Stage::Reveal).ok()?;
                return Command::save_then(None);
            }
            (_, Action::Type(key)) => return self.pick(gestures.pick(key)),
            (Stage::Picking { selected: Some(place) }, Action::Confirm)
            | (Stage::Picking { .. }, Action::Choose(place)) => {
                return self.pick(Pick::Gesture(*cards.get(place)?));
            }
            (Stage::Picking { selected }, Action::Left | Action::Right) => {
                let first = if action == Action::Left { cards.len() - 1 } else { 0 };
                let place = selected.map_or(first, |place| keys::step(place, cards.len(), action));
                self.stage = Stage::Picking { selected: Some(place) };
            }
            (_, Action::Confirm) if !self.is_over() => self.stage = FRESH_PICK,
            (_, Action::Confirm) if self.is_in_series => return Some(Command::ShowSeries),
            (_, Action::Confirm) => return Some(Command::start(self.game.rematch())),
            _ => {}
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        self.draw_stage(frame, area, ui);
    }

    fn rules(&self) -> Vec<String> {
        rules::who_beats_what(self.game.rpslk().gestures())
    }

    fn game(&self) -> Option<MatchView<'_>> {
        Some(MatchView::Rpslk(&self.game))
    }
}
