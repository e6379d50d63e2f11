//! A game's form. It opens on Start, so that one Enter plays with the last choices.

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::session::form::Form;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::job::Wait;
use crate::tui::keys::{self, Binding};
use crate::tui::nav::{Nav, Place};
use crate::tui::ui::Ui;

pub struct FormScreen {
    form: Form,
}

impl FormScreen {
    pub fn new(form: Form, _: &mut Context) -> Self {
        Self { form }
    }

    pub fn start(&mut self, cx: &mut Context) -> Nav {
        if cx.session.begin(&mut self.form).is_ok() { Nav::Go(Place::Game) } else { Nav::Stay }
    }

    pub fn bindings(&self) -> Vec<Binding> {
        vec![keys::DONE]
    }

    pub fn update(&mut self, _: Action, cx: &mut Context) -> Nav {
        self.start(cx)
    }

    pub fn draw(&self, _: &mut Frame, _: Rect, _: &Ui) {}

    pub fn rules(&self) -> Vec<String> {
        super::game::rules::of(self.form.options.activity)
    }

    pub fn waits_for(&self) -> Option<Wait> {
        None
    }
}
