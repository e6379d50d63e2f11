//! Which screen shows a game. With `None`, the app shows the menu, or opens no overlay.

use super::action::{GamePlace, GamePopup};
use super::placeholder::Placeholder;
use crate::session::Game;
use crate::tui::context::Context;
use crate::tui::screens::{Overlay, Screen};
use crate::tui::theme::Theme;

/// For `Place::Game`: after a game is begun or resumed, or another window has overtaken it.
pub fn screen(_: &mut Context) -> Option<Screen> {
    Some(Screen::Solo(Placeholder))
}

pub fn around(_: GamePlace, _: &mut Context) -> Option<Screen> {
    None
}

pub fn overlay(_: GamePopup, _: &mut Context) -> Option<Overlay> {
    None
}

/// Before each frame, gives the game's players and seats their colours.
pub fn colour_players(_: &mut Theme, _: &Game) {}
