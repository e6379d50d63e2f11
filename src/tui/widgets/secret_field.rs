//! Masked entry of a secret, for a duel or a challenge.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::text::paragraph;
use super::{art, field};
use crate::game::Secret;
use crate::tui::canvas::{Canvas, is_roomy};
use crate::tui::keys::{self, Action, Binding};
use crate::wording::sentence;
use crate::words::dictionary;

#[derive(Default)]
pub struct SecretField {
    text: String,
    is_shown: bool,
    remark: Option<Remark>,
}

enum Remark {
    Refused(String),
    /// Masked typing hides typos, so an unknown word needs a second Enter.
    Unknown,
}

impl SecretField {
    pub fn bindings(&self) -> Vec<Binding> {
        let is_doubted = matches!(self.remark, Some(Remark::Unknown));
        vec![
            keys::enter(if is_doubted { "use it" } else { "done" }),
            keys::REVEAL.doing(if self.is_shown { "hide" } else { "show" }),
            keys::TEXT,
            keys::F1_HELP,
            keys::MENU,
        ]
    }

    /// Returns the secret once it is accepted.
    pub fn act(&mut self, action: Action) -> Option<Secret> {
        match action {
            Action::Reveal => self.is_shown = !self.is_shown,
            Action::Confirm => match (Secret::new(&self.text), self.remark.take()) {
                (Err(error), _) => self.remark = Some(Remark::Refused(sentence(error, '.'))),
                (Ok(secret), None) if dictionary::looks_like_a_typo(&secret) => {
                    self.remark = Some(Remark::Unknown);
                }
                (Ok(secret), _) => return Some(secret),
            },
            _ => {
                field::edit(&mut self.text, action);
                self.remark = None;
            }
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, headline: Line<'static>, advice: &str) {
        let theme = canvas.theme;
        let text = if self.is_shown { self.text.clone() } else { field::dots(&self.text) };
        let mut entry = vec![Span::styled("[ ", theme.border)];
        entry.extend(field::spans(&text, (area.width - 6).min(40), true, &theme));
        entry.push(Span::styled(" ]", theme.border));
        let (remark, style) = match &self.remark {
            None => (advice, theme.muted),
            Some(Remark::Refused(reason)) => (reason.as_str(), theme.bad),
            Some(Remark::Unknown) => {
                ("That is not in the dictionary.\nTypo, or use it anyway?", theme.accent)
            }
        };
        let mut remark: Vec<_> =
            remark.lines().flat_map(|line| paragraph(line, area.width - 2, style)).collect();
        remark.resize(2, Line::default());
        let picture =
            if is_roomy(area) { art::EYES_SHUT.lines(0, theme.border) } else { Vec::new() };
        canvas.spread(area, vec![picture, vec![headline], vec![Line::from(entry)], remark]);
    }
}
