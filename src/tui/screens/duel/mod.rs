//! Hangman Duel: the order of its steps, and what keys do in each.

mod draw;

use std::time::Instant;

use crate::game::{DuelPhase, Guess, Hangman};
use crate::matches::{ComputerTurn, DuelMatch, Kind, Setup};
use crate::tui::animation::Effect;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{self, Action, Binding};
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::guess_pad::{self, GuessPad};
use crate::tui::widgets::scoreboard::AllTime;
use crate::tui::widgets::secret_field::SecretField;

pub struct DuelScreen {
    pub game: DuelMatch,
    pub all_time: AllTime,
    stage: Stage,
}

enum Stage {
    CoinToss,
    Secret(SecretField),
    HandOver,
    Guessing(GuessPad),
    ComputerGuessing { plan: Option<Plan>, hurried: bool },
    WordOver,
    RoundOver,
    MatchOver,
}

/// The computer's next guess, held back so that it can be watched.
struct Plan {
    guess: Guess,
    fitting: usize,
    due: Instant,
}

impl DuelScreen {
    pub fn new(game: DuelMatch, all_time: AllTime) -> Self {
        let mut screen = Self { game, all_time, stage: Stage::CoinToss };
        if screen.word().is_some() {
            screen.go_on();
        }
        screen
    }

    fn word(&self) -> Option<&Hangman> {
        self.game.duel().latest().map(|(_, word)| word)
    }

    /// Moves to whatever the rules are waiting for.
    fn go_on(&mut self) {
        // Refused unless it is the computer's turn to set a word.
        let _ = self.game.let_computer_set();
        self.stage = match self.game.duel().phase() {
            DuelPhase::Setting(_) => Stage::Secret(SecretField::default()),
            DuelPhase::Guessing(guesser) if self.game.seats.is_computer(guesser) => {
                Stage::ComputerGuessing { plan: None, hurried: false }
            }
            DuelPhase::Guessing(_) => Stage::Guessing(GuessPad::default()),
            DuelPhase::Won(_) => Stage::MatchOver,
        };
    }

    fn after_guess(&mut self, cue: &mut Cue) {
        cue.effect = self.word().and_then(guess_pad::effect);
        if self.word().is_some_and(Hangman::is_over) {
            self.stage = Stage::WordOver;
        }
    }

    /// What the computer has yet to think about.
    pub fn open_question(&self) -> Option<ComputerTurn> {
        matches!(self.stage, Stage::ComputerGuessing { plan: None, .. })
            .then(|| self.game.question())?
    }

    pub fn computer_has_decided(&mut self, guess: Guess, fitting: usize, due: Instant) {
        if let Stage::ComputerGuessing { plan, .. } = &mut self.stage {
            *plan = Some(Plan { guess, fitting, due });
        }
    }

    pub fn computer_is_due(&self) -> Option<Instant> {
        match &self.stage {
            Stage::ComputerGuessing { plan, .. } => plan.as_ref().map(|plan| plan.due),
            _ => None,
        }
    }

    pub fn tick(&mut self, cue: &mut Cue) {
        if let Stage::ComputerGuessing { plan, hurried } = &mut self.stage
            && let Some(plan) = plan.take_if(|plan| *hurried || plan.due <= cue.now)
        {
            *hurried = false;
            if self.game.guess(plan.guess).is_ok() {
                self.after_guess(cue);
            }
        }
    }
}

impl View for DuelScreen {
    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match (&self.stage, self.word()) {
            (Stage::Secret(field), _) => return field.bindings(),
            (Stage::Guessing(pad), Some(word)) => return pad.bindings(word),
            (Stage::ComputerGuessing { .. }, _) => vec![keys::HURRY],
            (Stage::WordOver, _) => vec![keys::enter("go on"), keys::REVIEW],
            (Stage::HandOver, _) => vec![keys::enter("ready")],
            (Stage::MatchOver, _) => vec![keys::enter("rematch")],
            _ => vec![keys::enter("go on")],
        };
        bindings.extend([keys::HELP, keys::MENU]);
        bindings
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        match (&mut self.stage, action) {
            (Stage::Guessing(pad), _) => {
                let Some(_) = pad.act(action, cue, |guess| self.game.guess(guess)) else { return };
                self.after_guess(cue);
            }
            (_, Action::Back) => cue.ask(Request::Menu),
            (Stage::Secret(field), _) => {
                let Some(secret) = field.act(action) else { return };
                match (self.game.set_secret(secret), self.game.seats.computer()) {
                    (Ok(()), None) => self.stage = Stage::HandOver,
                    _ => self.go_on(),
                }
            }
            (Stage::ComputerGuessing { hurried, .. }, _) => *hurried = true,
            (Stage::WordOver, Action::Review) => {
                cue.request = self.word().map(|word| Request::Review(Box::new(word.clone())));
            }
            (Stage::WordOver, Action::Confirm) if self.game.duel().round_is_over() => {
                self.stage = Stage::RoundOver;
            }
            (Stage::MatchOver, Action::Confirm) => {
                cue.ask(Request::Start(Setup::Duel(self.game.rematch())))
            }
            (_, Action::Confirm) => {
                self.go_on();
                cue.effect = matches!(self.stage, Stage::MatchOver).then_some(Effect::Win);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_stage(canvas);
    }

    fn rules(&self) -> Vec<String> {
        super::help::rules_of(Kind::Duel)
    }
}
