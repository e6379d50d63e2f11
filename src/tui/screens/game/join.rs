//! A newcomer to a night gives their name.

use super::moves;
use crate::game::{Name, NameTooLong, Seat};
use crate::session::form::Reason;
use crate::tui::screens::prelude::*;

pub struct JoinScreen {
    input: Input,
    known_children: Vec<Name>,
    /// Until the switch is touched, it follows what is known of the name.
    switch: Option<bool>,
    objection: Option<String>,
}

impl JoinScreen {
    pub fn new(cx: &mut Context) -> Self {
        let known_children = cx.session.people().children();
        Self { input: Input::default(), known_children, switch: None, objection: None }
    }

    fn name(&self) -> Result<Name, NameTooLong> {
        Name::new(self.input.value(), Seat::One)
    }

    fn is_child(&self) -> bool {
        let is_known = |name: Name| self.known_children.iter().any(|child| child.is(&name));
        self.switch.unwrap_or_else(|| self.name().is_ok_and(is_known))
    }

    pub fn bindings(&self) -> Vec<Binding> {
        vec![keys::DONE, keys::CHILD, keys::TEXT, keys::F1_HELP, keys::BACK]
    }

    pub fn update(&mut self, action: Action, cx: &mut Context) -> Nav {
        self.objection = None;
        match (action, self.name()) {
            (Action::Back, _) => return Nav::Close,
            (Action::Tick, _) => self.switch = Some(!self.is_child()),
            (Action::Confirm, _) if self.input.value().trim().is_empty() => {}
            (Action::Confirm, Ok(name)) => match cx.session.join(name, self.is_child()) {
                Ok(_) => return moves::TO_GAME,
                Err(error) => self.objection = moves::objection(error),
            },
            (Action::Confirm, _) => self.objection = Some(wording::objection(&Reason::NameTooLong)),
            _ => action.edit(&mut self.input),
        }
        Nav::Stay
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui) {
        let (inner, theme) = (panel(frame, area, &t!("players-title"), ui), &ui.theme);
        let poster = Poster::titled(Icon::Star, t!("join-banner"), ui);
        let poster = poster.say(t!("join-name"), theme.accent).say(t!("join-level"), theme.base);
        let remark = match &self.objection {
            Some(objection) => Span::styled(objection, theme.bad),
            None if self.is_child() => Span::styled(format!("[✓] {}", t!("ask-child")), theme.good),
            None => Span::raw(format!("[ ] {}", t!("ask-child"))),
        };
        prompt(frame, inner, poster, TextField { input: &self.input, ui }, remark);
    }
}
