//! Joining and leaving a night: the question of who, and a newcomer's name.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;
use tui_input::Input;

use super::give_up::WIDEST_ANSWER;
use super::posters;
use crate::game::{Name, Roster, Seat};
use crate::matches::{Player, Reseating};
use crate::tui::command::{Command, Dialog};
use crate::tui::keys::{self, Action, Binding};
use crate::tui::text::addressed;
use crate::tui::ui::Ui;
use crate::tui::view::View;
use crate::tui::widgets::{Icon, Poster, TextField, panel};
use crate::wording::{self, t};

/// Offers only what would leave enough players, and not too many.
pub fn offer<'a>(present: impl Iterator<Item = &'a Player>) -> Command {
    let present = Vec::from_iter(present);
    let (title, question) = (t!("comings-title"), t!("comings-question"));
    let mut dialog = Dialog::cautious(title, Icon::Moon, question, t!("keep-playing"));
    if Roster::SIZES.contains(&(present.len() + 1)) {
        dialog = dialog.or(t!("comings-join"), Command::AskWhoJoins);
    }
    for player in present.iter().filter(|_| Roster::SIZES.contains(&(present.len() - 1))) {
        let name = &player.name;
        let answer = addressed(&wording::called(name), WIDEST_ANSWER, |name| {
            t!("comings-leave", name = name)
        });
        dialog = dialog.or(answer, Command::Reseat(Reseating::Leave(name.clone())));
    }
    Command::Ask(dialog)
}

pub struct JoinScreen {
    input: Input,
    /// Those who are known to get extra help.
    helped: Vec<Name>,
    /// Whether to give it to somebody who is not among them, or not to one who is.
    is_help_switched: bool,
    objection: Option<String>,
}

impl JoinScreen {
    pub fn new(helped: Vec<Name>) -> Self {
        Self { input: Input::default(), helped, is_help_switched: false, objection: None }
    }

    fn is_helped(&self) -> bool {
        let name = Name::new(self.input.value(), Seat::One).map(|name| name.key());
        self.is_help_switched != self.helped.iter().any(|helped| Ok(helped.key()) == name)
    }
}

impl View for JoinScreen {
    fn bindings(&self) -> Vec<Binding> {
        vec![keys::DONE, keys::SWITCH_HELP, keys::TEXT, keys::F1_HELP, keys::BACK]
    }

    fn update(&mut self, action: Action) -> Option<Command> {
        self.objection = None;
        match action {
            Action::Back => return Some(Command::CloseOverlay),
            Action::SwitchHelp => self.is_help_switched = !self.is_help_switched,
            Action::Confirm if self.input.value().trim().is_empty() => {}
            Action::Confirm => match Name::new(self.input.value(), Seat::One) {
                Ok(name) => {
                    let is_helped = self.is_helped();
                    return Some(Command::Reseat(Reseating::Join { name, is_helped }));
                }
                Err(error) => self.objection = Some(wording::name_error(error)),
            },
            _ => keys::edit(&mut self.input, action),
        }
        None
    }

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (inner, theme) = (panel(frame, area, &t!("comings-title"), ui), &ui.theme);
        let poster = Poster::titled(Icon::Star, t!("comings-welcome"), ui);
        let poster = poster.say(t!("comings-name"), theme.accent);
        let remark = match &self.objection {
            Some(objection) => Span::styled(objection, theme.bad),
            None if self.is_helped() => Span::styled(t!("comings-helped"), theme.good),
            None => Span::raw(t!("comings-level")),
        };
        posters::prompt(frame, inner, poster, TextField { input: &self.input, ui }, remark);
    }
}
