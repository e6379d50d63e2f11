//! Making a challenge code from a masked secret.

use ratatui::text::Line;

use crate::session::MenuItem;
use crate::tui::canvas::Canvas;
use crate::tui::keys::{Action, Binding};
use crate::tui::view::{Cue, Request, View};
use crate::tui::widgets::secret_field::SecretField;
use crate::wording;

#[derive(Default)]
pub struct ChallengeScreen {
    field: SecretField,
}

impl View for ChallengeScreen {
    fn bindings(&self) -> Vec<Binding> {
        self.field.bindings()
    }

    fn act(&mut self, action: Action, cue: &mut Cue) {
        if action == Action::Back {
            cue.ask(Request::Menu);
        } else if let Some(secret) = self.field.act(action) {
            cue.ask(Request::Share {
                title: "Your challenge",
                hint: "Send this to a friend. The code also works under Play a challenge.",
                lines: vec![wording::challenge_command(&secret)],
            });
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let area = canvas.panel(canvas.area, MenuItem::MakeChallenge.title());
        let headline = Line::styled("Enter your secret word", canvas.theme.accent);
        self.field.draw(canvas, area, headline, "It becomes a code for a friend to play.");
    }

    fn rules(&self) -> Vec<String> {
        let rules = "A challenge is a word or phrase of yours, turned into a short code. Whoever \
                     gets the code plays it as Solo Hangman, on any computer.";
        vec![rules.to_owned()]
    }
}
