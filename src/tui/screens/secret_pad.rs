//! Masked entry of a secret, for a duel or a challenge.

use std::fmt::Display;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::Paragraph;
use tui_input::Input;

use crate::game::{Language, Secret};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::layout::{centred, rows};
use crate::tui::text::wrap;
use crate::tui::ui::Ui;
use crate::tui::widgets::{Poster, SecretField, TextField};
use crate::wording::sentence;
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
            keys::enter(if is_doubted { "use it" } else { "done" }),
            keys::REVEAL.doing(if self.is_shown { "hide" } else { "show" }),
            keys::TEXT,
        ]
    }

    /// Returns the secret once it is accepted.
    pub fn update(&mut self, action: Action, language: Language) -> Option<Secret> {
        match action {
            Action::Reveal => self.is_shown = !self.is_shown,
            Action::Confirm => {
                match (Secret::in_language(self.input.value(), language), self.remark.take()) {
                    (Err(error), _) => self.remark = Some(Remark::Refused(sentence(error, '.'))),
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
        let theme = &ui.theme;
        let (field, below) = field_under(poster, frame, area);
        if self.is_shown {
            frame.render_widget(TextField { input: &self.input, theme }, field);
        } else {
            frame.render_widget(SecretField::new(&self.input, theme), field);
        }
        let remark = match &self.remark {
            None => Span::raw(advice.to_string()),
            Some(Remark::Refused(reason)) => Span::styled(reason, theme.bad),
            Some(Remark::Unknown) => {
                Span::styled("That is not in the dictionary.\nTypo, or use it anyway?", theme.title)
            }
        };
        frame.render_widget(
            Paragraph::new(wrap(&remark.content, below.width, remark.style)).centered(),
            below,
        );
    }
}

/// Draws a poster, and returns the places under it for a text field and for a remark.
pub fn field_under(poster: Poster, frame: &mut Frame, area: Rect) -> (Rect, Rect) {
    let below = poster.render_above(5, area, frame.buffer_mut());
    (centred(rows(below, 0, 3), (area.width / 2).max(38), 3), rows(below, 3, 2))
}
