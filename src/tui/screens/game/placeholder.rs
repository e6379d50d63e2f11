//! Stand-ins, until the screens of a game are ported.

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::job::Wait;
use crate::tui::keys::{self, Binding};
use crate::tui::nav::{Nav, Place};
use crate::tui::ui::Ui;

pub struct Placeholder;

impl Placeholder {
    pub fn bindings(&self, _: &Context) -> Vec<Binding> {
        vec![keys::MENU]
    }

    pub fn update(&mut self, _: Action, _: &mut Context) -> Nav {
        Nav::Go(Place::Menu)
    }

    pub fn draw(&self, _: &mut Frame, _: Rect, _: &Ui) {}

    pub fn rules(&self, _: &Context) -> Vec<String> {
        Vec::new()
    }

    pub fn waits_for(&self, _: &Context) -> Option<Wait> {
        None
    }
}
