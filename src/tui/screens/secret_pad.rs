//! Masked entry of a secret, for a duel, a party or a challenge.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;
use tui_input::Input;

use super::posters::prompt;
use crate::game::{Language, Secret};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::widgets::{Poster, TextField, masked};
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
    /// Masked typing hides typos, so an unknown word needs a key other than Enter.
    Unknown {
        typed: Secret,
        close: Option<Secret>,
    },
    /// The close word all but gives the secret away, so it shows only on request.
    DidYouMean {
        typed: Secret,
        close: Secret,
    },
}

impl SecretPad {
    pub fn bindings(&self) -> Vec<Binding> {
        let reveal =
            keys::REVEAL.doing(if self.is_shown { || t!("do-hide") } else { || t!("do-show") });
        match self.remark {
            Some(Remark::Unknown { close: None, .. }) => vec![keys::INSIST, reveal, keys::TEXT],
            Some(Remark::Unknown { .. }) => vec![keys::INSIST, keys::REVEAL, keys::TEXT],
            Some(Remark::DidYouMean { .. }) => {
                vec![keys::enter(|| t!("do-correct")), keys::INSIST, reveal, keys::TEXT]
            }
            _ => vec![keys::DONE, reveal, keys::TEXT],
        }
    }

    /// Returns the secret once it is accepted.
    pub fn update(&mut self, action: Action, language: Language) -> Option<Secret> {
        use Remark::{DidYouMean, Refused, Unknown};
        self.remark = match (action, self.remark.take()) {
            (Action::Insist, Some(Unknown { typed, .. } | DidYouMean { typed, .. })) => {
                return Some(typed);
            }
            (Action::Confirm, Some(DidYouMean { close, .. })) => return Some(close),
            (Action::Confirm, _) => match Secret::in_language(self.input.value(), language) {
                Err(error) => Some(Refused(wording::secret_error(error))),
                Ok(typed) if dictionary::looks_like_a_typo(&typed) => {
                    Some(Unknown { close: dictionary::did_you_mean(&typed), typed })
                }
                Ok(secret) => return Some(secret),
            },
            (Action::Reveal, Some(Unknown { typed, close: Some(close) })) => {
                self.is_shown = true;
                Some(DidYouMean { typed, close })
            }
            (Action::Reveal, Some(DidYouMean { typed, close })) => {
                self.is_shown = false;
                Some(Unknown { typed, close: Some(close) })
            }
            (Action::Reveal, remark) => {
                self.is_shown = !self.is_shown;
                remark
            }
            _ => {
                keys::edit(&mut self.input, action);
                None
            }
        };
        None
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, poster: Poster, advice: String, ui: &Ui) {
        let (input, theme) = (&self.input, &ui.theme);
        let remark = match &self.remark {
            None => Span::raw(advice),
            Some(Remark::Refused(reason)) => Span::styled(reason, theme.bad),
            Some(Remark::Unknown { close: None, .. }) => {
                Span::styled(t!("secret-unknown"), theme.title)
            }
            Some(Remark::Unknown { .. }) => {
                Span::styled(t!("secret-unknown-but-close"), theme.title)
            }
            Some(Remark::DidYouMean { close, .. }) => {
                Span::styled(t!("secret-did-you-mean", word = close.written()), theme.title)
            }
        };
        match self.is_shown {
            true => prompt(frame, area, poster, TextField { input, ui }, remark),
            false => prompt(frame, area, poster, TextField { input: &masked(input), ui }, remark),
        }
    }
}
