//! The actions and places that only a game has. The rest of the app passes them on unread.

/// It comes to a screen as `Action::Game`, from a binding, a click or a dialog's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {}

/// A screen other than the one where the game stands, for `Place::AroundGame`.
#[derive(Clone, Copy)]
pub enum GamePlace {
    /// Making one. The menu leads here too.
    Challenge,
}

/// An overlay, for `Popup::Game`.
#[derive(Clone)]
pub enum GamePopup {}
