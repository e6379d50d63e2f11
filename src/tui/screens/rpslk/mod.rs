//! RPSLK: the order of its steps, and what keys do in each.

mod draw;

use crate::game::{Gestures, Pick, Seat};
use crate::matches::{RpslkMatch, Setup};
use crate::tui::animation::Effect;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::scoreboard::AllTime;

pub struct RpslkScreen {
    pub game: RpslkMatch,
    pub all_time: AllTime,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    Picking { cursor: usize },
    HandOver,
    Reveal,
}

const FRESH_PICK: Stage = Stage::Picking { cursor: 0 };

impl RpslkScreen {
    pub fn new(game: RpslkMatch, all_time: AllTime) -> Self {
        let stage = if game.rpslk().to_pick().is_some() { FRESH_PICK } else { Stage::Reveal };
        Self { game, all_time, stage }
    }

    fn pick(&mut self, pick: Pick, cue: &mut Cue) {
        // On a screen of cards, a stray key is a slip and not a pick.
        if pick == Pick::Unknown {
            return;
        }
        match self.game.pick(pick) {
            Ok(Some(_)) => (self.stage, cue.effect) = (Stage::Reveal, Some(Effect::CountIn)),
            Ok(None) => self.stage = Stage::HandOver,
            Err(_) => {}
        }
    }
}

impl View for RpslkScreen {
    fn bindings(&self) -> Vec<Binding> {
        let rpslk = self.game.rpslk();
        let mut bindings = match self.stage {
            Stage::Picking { .. } => {
                let letters =
                    if rpslk.gestures() == Gestures::Five { "R P S L K" } else { "R P S" };
                vec![keys::letters(letters, "pick"), keys::left_right("move"), keys::enter("pick")]
            }
            Stage::HandOver => vec![keys::enter("ready")],
            Stage::Reveal if rpslk.to_pick() == Some(Seat::One) => vec![keys::enter("next throw")],
            Stage::Reveal => vec![keys::enter("rematch")],
        };
        bindings.extend([keys::HELP.doing("who beats what"), keys::MENU]);
        bindings
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        let gestures = self.game.rpslk().gestures();
        let card = |place: usize| {
            gestures.all().get(place).map_or(Pick::Unknown, |&card| Pick::Gesture(card))
        };
        match (self.stage, action) {
            (_, Action::Back) => cue.ask(Request::Menu),
            (Stage::Picking { .. }, Action::Type(key)) => self.pick(gestures.pick(key), cue),
            (Stage::Picking { cursor: place }, Action::Confirm)
            | (Stage::Picking { .. }, Action::Choose(place)) => {
                self.pick(card(place), cue);
            }
            (Stage::Picking { cursor }, _) => {
                self.stage =
                    Stage::Picking { cursor: keys::step(cursor, gestures.all().len(), action) };
            }
            (_, Action::Confirm) if self.game.rpslk().to_pick().is_some() => {
                self.stage = FRESH_PICK
            }
            (_, Action::Confirm) => cue.ask(Request::Start(Setup::Rpslk(self.game.rematch()))),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_stage(canvas);
    }

    fn rules(&self) -> Vec<String> {
        super::help::who_beats_what(self.game.rpslk().gestures())
    }
}
