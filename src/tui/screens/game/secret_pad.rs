//! Masked entry of a secret, and of a clue if its setter wants one.

use crate::game::{Language, Secret};
use crate::tui::screens::prelude::*;
use crate::words::{Entry, dictionary};

#[derive(Default)]
pub struct SecretPad {
    secret: Input,
    is_shown: bool,
    clue: Input,
    pub is_on_clue: bool,
    remark: Option<Remark>,
}

enum Remark {
    Refused(String),
    /// Masked typing hides typos, so an unknown word needs a key other than Enter.
    Unknown(Secret, Option<Secret>),
    /// The close word all but gives the secret away, so it shows only on request.
    DidYouMean(Secret, Secret),
}

use Remark::{DidYouMean, Refused, Unknown};

impl SecretPad {
    /// `extras` are the screen's own keys for the secret's field.
    pub fn bindings(&self, extras: &[Binding]) -> Vec<Binding> {
        let (show, hide) = (keys::tab(|| t!("do-show")), keys::tab(|| t!("do-hide")));
        let toggle = if self.is_shown { hide } else { show };
        let own = match self.remark {
            _ if self.is_on_clue => {
                return vec![keys::DONE, keys::TEXT, keys::F1_HELP, keys::TO_SECRET];
            }
            Some(Unknown(_, None)) => vec![keys::INSIST, toggle],
            Some(Unknown(..)) => vec![keys::INSIST, show],
            Some(DidYouMean(..)) => vec![keys::enter(|| t!("do-correct")), keys::INSIST, toggle],
            _ => vec![keys::DONE, toggle],
        };
        [&own, extras, &[keys::TEXT, keys::F1_HELP, keys::MENU]].concat()
    }

    /// Returns the secret once its setter has settled on it.
    pub fn update(&mut self, action: Action, language: Language) -> Option<Entry> {
        self.remark = match (action, self.remark.take()) {
            (Action::Insist, Some(Unknown(word, _) | DidYouMean(word, _)))
            | (Action::Confirm, Some(DidYouMean(_, word))) => return Some(self.with_clue(word)),
            (Action::Confirm, _) => {
                self.is_on_clue = false;
                Some(match Secret::in_language(self.secret.value(), language) {
                    Err(error) => Refused(wording::secret_error(error)),
                    Ok(typed) if dictionary::looks_like_a_typo(&typed) => {
                        let close = dictionary::did_you_mean(&typed);
                        Unknown(typed, close)
                    }
                    Ok(word) => return Some(self.with_clue(word)),
                })
            }
            (Action::Switch, Some(Unknown(typed, Some(close)))) => {
                self.is_shown = true;
                Some(DidYouMean(typed, close))
            }
            (Action::Switch, Some(DidYouMean(typed, close))) => {
                self.is_shown = false;
                Some(Unknown(typed, Some(close)))
            }
            (Action::Switch, remark) => {
                self.is_shown = !self.is_shown;
                remark
            }
            _ => {
                self.is_on_clue ^= action == Action::Clue;
                action.edit(if self.is_on_clue { &mut self.clue } else { &mut self.secret });
                None
            }
        };
        None
    }

    fn with_clue(&self, word: Secret) -> Entry {
        let clue = self.clue.value().trim();
        Entry { word, clue: (!clue.is_empty()).then(|| clue.into()) }
    }

    /// The game can refuse only the clue, since the word is already a [`Secret`].
    pub fn refuse_clue(&mut self, reason: Option<String>) {
        (self.is_on_clue, self.remark) = (true, reason.map(Refused));
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, poster: Poster, advice: String, ui: &Ui) {
        let remark = match &self.remark {
            None => Span::raw(advice),
            Some(Refused(reason)) => Span::styled(reason, ui.theme.bad),
            Some(Unknown(_, None)) => Span::styled(t!("secret-unknown"), ui.theme.title),
            Some(Unknown(..)) => Span::styled(t!("secret-unknown-but-close"), ui.theme.title),
            Some(DidYouMean(_, close)) => {
                Span::styled(t!("secret-did-you-mean", word = close.written()), ui.theme.title)
            }
        };
        let input = match (self.is_on_clue, self.is_shown) {
            (true, _) => &self.clue,
            (false, true) => &self.secret,
            (false, false) => &masked(&self.secret),
        };
        prompt(frame, area, poster, TextField { input, ui }, remark);
    }
}
