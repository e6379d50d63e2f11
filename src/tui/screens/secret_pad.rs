//! Masked entry of a secret, for a duel or a challenge.

use std::fmt::Display;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;
use tui_input::Input;

use super::sections::prompt;
use crate::game::{Language, Secret};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Poster, SecretField, TextField};
use crate::wording::{self, t};
use crate::words::dictionary;

#[derive(Default)]
pub struct SecretPad {
    input: Input,
    is_shown: bool,
    remark: Option<Remark>,
}

enum Remark {
    Refused(String),
    /// Masked typing hides typos, so an unknown word needs a second Enter.
    Unknown,
}

impl SecretPad {
    pub fn bindings(&self) -> Vec<Binding> {
        let is_doubted = matches!(self.remark, Some(Remark::Unknown));
        vec![
            keys::enter(if is_doubted { || t!("do-use-it") } else { || t!("do-done") }),
            keys::REVEAL.doing(if self.is_shown { || t!("do-hide") } else { || t!("do-show") }),
            keys::TEXT,
        ]
    }

    /// Returns the secret once it is accepted.
    pub fn update(&mut self, action: Action, language: Language) -> Option<Secret> {
        match action {
            Action::Reveal => self.is_shown = !self.is_shown,
            Action::Confirm => {
                match (Secret::in_language(self.input.value(), language), self.remark.take()) {
                    (Err(error), _) => {
                        self.remark = Some(Remark::Refused(wording::secret_error(error)))
                    }
                    (Ok(secret), None) if dictionary::looks_like_a_typo(&secret) => {
                        self.remark = Some(Remark::Unknown);
                    }
                    (Ok(secret), _) => return Some(secret),
                }
            }
            _ => {
                keys::edit(&mut self.input, action);
                self.remark = None;
            }
        }
        None
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        area: Rect,
        poster: Poster,
        advice: impl Display,
        ui: &Ui,
    ) {
        let (input, theme) = (&self.input, &ui.theme);
        let remark = match &self.remark {
            None => Span::raw(advice.to_string()),
            Some(Remark::Refused(reason)) => Span::styled(reason, theme.bad),
            Some(Remark::Unknown) => Span::styled(t!("secret-unknown"), theme.title),
        };
        match self.is_shown {
            true => prompt(frame, area, poster, TextField { input, theme }, remark),
            false => prompt(frame, area, poster, SecretField::new(input, theme), remark),
        }
    }
}
