//! Making a challenge code from a masked secret.

use ratatui::Frame;
use ratatui::layout::Rect;

use super::secret_pad::SecretPad;
use crate::game::Language;
use crate::tui::command::{Command, Shared};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Icon, Poster, panel};
use crate::wording::{self, t};

#[derive(Default)]
pub struct ChallengeScreen {
    pad: SecretPad,
    /// Its place among the choices.
    language: usize,
}

fn languages() -> Vec<Language> {
    [Language::default()].into_iter().chain(Language::with_keys()).collect()
}

impl View for ChallengeScreen {
    fn bindings(&self) -> Vec<Binding> {
        let language = keys::FIELDS.doing(|| t!("do-language"));
        [self.pad.bindings(), vec![language, keys::F1_HELP, keys::MENU]].concat()
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        match action {
            Action::Back => return Some(Command::Menu),
            Action::Up | Action::Down => {
                self.language = keys::step(self.language, languages().len(), action);
            }
            _ => {}
        }
        let secret = self.pad.update(action, languages()[self.language])?;
        Some(Command::Share(Shared::Challenge(wording::challenge_command(&secret))))
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let inner = panel(frame, area, &t!("make-challenge"), ui);
        let poster = Poster::titled(Icon::Envelope, t!("challenge-banner"), ui);
        let poster = poster.say(t!("challenge-enter"), ui.theme.accent);
        let advice = match self.language {
            0 => t!("challenge-advice"),
            place => t!("challenge-language", language = wording::language(languages()[place])),
        };
        self.pad.draw(frame, inner, poster, advice, ui);
    }

    fn rules(&self) -> Vec<String> {
        vec![t!("challenge-help")]
    }
}
