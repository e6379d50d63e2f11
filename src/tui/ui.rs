//! What every screen and widget is given for drawing one frame.

use std::cell::{Cell, RefCell};

use ratatui::layout::{Position, Rect};

use super::action::Action;
use super::animation::Effect;
use super::layout::Scale;
use super::symbols::Symbols;
use super::theme::Theme;
use crate::session::{Records, Session, Settings};

pub struct Ui<'a> {
    pub theme: Theme,
    pub scale: Scale,
    /// Whether the window is large enough for the word to be in block letters.
    pub is_roomy: bool,
    pub symbols: Symbols,
    pub settings: Settings,
    pub session: &'a Session,
    pub records: &'a Records,
    /// The animation that is playing, and its frame.
    pub animation: Option<(Effect, u32)>,
    pub clicks: &'a Clicks,
    /// Where typing goes. An input method shows its unfinished text there.
    pub cursor: &'a Cell<Option<Position>>,
}

impl Ui<'_> {
    pub fn frame_of(&self, effect: Effect) -> Option<u32> {
        self.animation.filter(|&(playing, _)| playing == effect).map(|(_, frame)| frame)
    }
}

/// The places that can be clicked, noted while they are drawn, since only drawing knows them.
#[derive(Default)]
pub struct Clicks(RefCell<Vec<(Rect, Action)>>);

impl Clicks {
    pub fn add(&self, area: Rect, action: Action) {
        self.0.borrow_mut().push((area, action));
    }

    /// What was drawn last is on top.
    pub fn at(&self, position: Position) -> Option<Action> {
        self.0.borrow().iter().rfind(|(area, _)| area.contains(position)).map(|&(_, action)| action)
    }
}
