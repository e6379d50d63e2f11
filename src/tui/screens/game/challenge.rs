//! Making a challenge code from a masked secret.

use super::secret_pad::SecretPad;
use crate::game::Language;
use crate::tui::screens::prelude::*;

#[derive(Default)]
pub struct ChallengeScreen {
    pad: SecretPad,
    /// Its place among the choices.
    language: usize,
}

fn languages() -> Vec<Language> {
    Language::on_offer().collect()
}

impl ChallengeScreen {
    pub fn bindings(&self) -> Vec<Binding> {
        self.pad.bindings(&[keys::FIELDS.doing(|| t!("do-language"))])
    }

    pub fn update(&mut self, action: Action) -> Nav {
        if matches!(action, Action::Up | Action::Down) {
            self.language = action.step(self.language, languages().len());
        }
        match self.pad.update(action, languages()[self.language]) {
            Some(entry) => Nav::Go(Place::Code(entry.word)),
            None if action == Action::Back => Nav::Go(Place::Menu),
            None => Nav::Stay,
        }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let inner = panel(frame, area, &t!("make-challenge"), ui);
        let poster = Poster::titled(Icon::Envelope, t!("challenge-banner"), ui);
        let poster = poster.say(t!("challenge-enter"), ui.theme.accent);
        let advice = match self.language {
            0 => t!("challenge-advice"),
            place => t!("challenge-language", language = wording::language(languages()[place])),
        };
        self.pad.draw(frame, inner, poster, advice, ui);
    }

    pub fn rules(&self) -> Vec<String> {
        vec![t!("challenge-help")]
    }
}
