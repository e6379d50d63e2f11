//! Hangman Duel: the order of its steps, and what keys do in each.

mod draw;

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;
use tui_input::Input;

use super::give_up::Stakes;
use super::guess_pad::{self, GuessPad};
use super::rules;
use super::secret_pad::SecretPad;
use crate::game::{DuelPhase, Guess, Hangman};
use crate::matches::{DuelMatch, MatchView, Need};
use crate::tui::animation::Effect;
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::{Finding, Job, View};
use crate::tui::widgets::Icon;
use crate::wording::{self, t};

/// How long the computer holds back each guess, so that it can be watched.
const COMPUTER_PACE: Duration = Duration::from_millis(1100);

pub struct DuelScreen {
    pub game: DuelMatch,
    is_in_series: bool,
    stage: Stage,
}

enum Stage {
    CoinToss,
    Secret(SecretPad),
    HandOver,
    Clue {
        input: Input,
        objection: Option<String>,
    },
    Guessing(GuessPad),
    /// `decision` is its next guess, and how many words still fit.
    ComputerGuessing {
        decision: Option<(Guess, usize)>,
        is_hurried: bool,
    },
    WordOver,
    RoundOver,
    MatchOver,
}

impl DuelScreen {
    pub fn new(game: DuelMatch, is_in_series: bool) -> Self {
        Self { game, is_in_series, stage: Stage::CoinToss }
    }

    fn word(&self) -> Option<&Hangman> {
        self.game.duel().latest().map(|(_, word)| word)
    }

    /// Whether a person has set the word, and may still think again.
    fn is_fresh(&self) -> bool {
        self.game.seats.computer().is_none() && self.game.can_take_back()
    }

    /// Moves to whatever the match is waiting for.
    fn go_on(&mut self) -> Option<Command> {
        self.stage = match self.game.advance() {
            Need::Secret(_) => Stage::Secret(SecretPad::default()),
            Need::Deal => return Some(Command::Deal),
            Need::Guess { just_set: true, .. } => {
                return Command::save_then(Some(Command::Act(Action::GoOn)));
            }
            Need::Guess { .. } if self.is_fresh() && !matches!(self.stage, Stage::HandOver) => {
                Stage::HandOver
            }
            Need::Guess { .. } => Stage::Guessing(GuessPad::default()),
            Need::Computer(_) => Stage::ComputerGuessing { decision: None, is_hurried: false },
            Need::Over { .. } => Stage::MatchOver,
        };
        matches!(self.stage, Stage::MatchOver).then_some(Command::Animate(Effect::Win))
    }

    fn after_guess(&mut self) -> Option<Command> {
        if self.word()?.is_over() {
            self.stage = Stage::WordOver;
        }
        Command::save_then(guess_pad::animation(self.word()?))
    }

    fn offer_to_give_up(&self) -> Command {
        let has_word = matches!(self.stage, Stage::Guessing(_));
        let end_series = self.is_in_series.then(|| t!("end-night"));
        Stakes { has_word, seats: Some(&self.game.seats), end_series }.offer()
    }

    fn confirm(&mut self) -> Option<Command> {
        let duel = self.game.duel();
        match self.stage {
            Stage::WordOver
                if duel.round_is_over() && !matches!(duel.phase(), DuelPhase::Won(_)) =>
            {
                self.stage = Stage::RoundOver;
                None
            }
            Stage::MatchOver if self.is_in_series => Some(Command::ShowSeries),
            Stage::MatchOver => Some(Command::start(self.game.rematch())),
            _ => self.go_on(),
        }
    }
}

impl View for DuelScreen {
    fn bindings(&self) -> Vec<Binding> {
        let take_back = self.is_fresh().then_some(keys::TAKE_BACK);
        let mut bindings = match (&self.stage, self.word()) {
            (Stage::Guessing(pad), Some(word)) => {
                return pad
                    .bindings(word)
                    .into_iter()
                    .chain(take_back.map(Binding::minor))
                    .collect();
            }
            (Stage::Secret(pad), _) => {
                return [pad.bindings(), vec![keys::GIVE_UP.minor(), keys::F1_HELP, keys::MENU]]
                    .concat();
            }
            (Stage::Clue { .. }, _) => {
                return vec![
                    keys::enter(|| t!("do-done")),
                    keys::TEXT,
                    keys::F1_HELP,
                    keys::esc(|| t!("do-back")),
                ];
            }
            (Stage::ComputerGuessing { .. }, _) => vec![keys::HURRY, keys::GIVE_UP.minor()],
            (Stage::WordOver, _) => vec![keys::enter(|| t!("do-go-on")), keys::REVIEW],
            (Stage::HandOver, _) => {
                vec![
                    keys::enter(|| t!("do-ready")),
                    keys::CLUE.doing(|| t!("do-set-a-clue")),
                    keys::TAKE_BACK,
                ]
            }
            (Stage::MatchOver, _) => {
                vec![keys::enter(if self.is_in_series {
                    || t!("do-go-on")
                } else {
                    || t!("do-rematch")
                })]
            }
            _ => vec![keys::enter(|| t!("do-go-on")), keys::GIVE_UP.minor()],
        };
        bindings.extend([keys::HELP, keys::MENU]);
        bindings
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match (&mut self.stage, action) {
            (Stage::Clue { .. }, Action::Back) => self.stage = Stage::HandOver,
            (_, Action::Back) => return Some(Command::Menu),
            (_, Action::GoOn) => return self.go_on(),
            (_, Action::OfferToGiveUp) => return Some(self.offer_to_give_up()),
            (_, Action::Concede(seat)) => {
                return self
                    .game
                    .concede(seat)
                    .ok()
                    .and_then(|()| Command::save_then(self.go_on()));
            }
            // The guesser has the keyboard by now, and may have hit the key by accident.
            (Stage::Guessing(_), Action::OfferToTakeBack) => {
                let dialog = Dialog::cautious(
                    t!("retype-title"),
                    Icon::Keyboard,
                    t!("retype-question"),
                    t!("retype-decline"),
                );
                return Some(Command::Ask(
                    dialog.or(t!("retype-accept"), Command::Act(Action::TakeBack)),
                ));
            }
            (_, Action::OfferToTakeBack | Action::TakeBack) => {
                return self
                    .game
                    .take_back_secret()
                    .ok()
                    .and_then(|()| Command::save_then(self.go_on()));
            }
            (Stage::Secret(pad), _) => {
                let secret = pad.update(action, self.game.language())?;
                return self
                    .game
                    .set_secret(secret)
                    .ok()
                    .and_then(|()| Command::save_then(self.go_on()));
            }
            (Stage::HandOver, Action::Clue) => {
                let input = self.word()?.clue().unwrap_or_default().into();
                self.stage = Stage::Clue { input, objection: None };
            }
            (Stage::Clue { input, objection }, Action::Confirm) => {
                match self.game.set_clue(input.value()) {
                    Ok(()) => {
                        self.stage = Stage::HandOver;
                        return Command::save_then(None);
                    }
                    Err(error) => *objection = Some(wording::clue_error(error)),
                }
            }
            (Stage::Clue { input, .. }, _) => keys::edit(input, action),
            (Stage::Guessing(pad), _) => {
                let guess = pad.update(action, self.game.duel().latest()?.1)?;
                pad.or_object(self.game.guess(guess))?;
                return self.after_guess();
            }
            (Stage::ComputerGuessing { decision, is_hurried }, Action::TimeUp) => {
                *is_hurried = false;
                self.game.guess(decision.take()?.0).ok()?;
                return self.after_guess();
            }
            (Stage::ComputerGuessing { is_hurried, .. }, _) => *is_hurried = true,
            (Stage::WordOver, Action::Review) => {
                return Some(Command::Review(Box::new(self.word()?.clone())));
            }
            (_, Action::Confirm) => return self.confirm(),
            _ => {}
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        self.draw_stage(frame, area, ui);
    }

    fn rules(&self) -> Vec<String> {
        rules::duel(&self.game)
    }

    fn game(&self) -> Option<MatchView<'_>> {
        Some(MatchView::Duel(&self.game))
    }

    fn job(&self) -> Option<Job> {
        let Stage::ComputerGuessing { decision: None, .. } = self.stage else { return None };
        let turn = self.game.computer_turn()?;
        Some(Box::new(|| {
            let (guess, fitting) = turn.answer();
            Finding::Guess(guess, fitting)
        }))
    }

    fn receive(&mut self, finding: Finding) {
        match (&mut self.stage, finding) {
            (Stage::ComputerGuessing { decision, .. }, Finding::Guess(guess, fitting)) => {
                *decision = Some((guess, fitting));
            }
            // It is refused only if no word is due, and then none is wanted.
            (_, Finding::Word(entry)) => drop(self.game.take_word(entry)),
            _ => {}
        }
    }

    fn pause(&self) -> Option<Duration> {
        let Stage::ComputerGuessing { decision: Some(_), is_hurried } = self.stage else {
            return None;
        };
        Some(if is_hurried { Duration::ZERO } else { COMPUTER_PACE })
    }
}
