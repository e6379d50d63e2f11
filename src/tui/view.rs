//! What a screen is, and how it asks for things that need I/O.

use std::time::Instant;

use super::animation::Effect;
use super::canvas::Canvas;
use super::keys::{Action, Binding};
use crate::game::{Hangman, Name};
use crate::matches::{Kind, Setup};
use crate::session::{Exit, MenuItem};
use crate::session::{Switch, ThemeName};

pub trait View {
    /// The keys that work now. Dispatch, the footer and help all read this.
    fn bindings(&self) -> Vec<Binding>;

    /// Does no I/O: whatever needs it is asked for through `cue`.
    fn act(&mut self, action: Action, cue: &mut Cue);

    fn draw(&self, canvas: &mut Canvas);

    /// The paragraphs at the top of help.
    fn rules(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The time of an action, and what should follow from it.
pub struct Cue {
    pub now: Instant,
    pub effect: Option<Effect>,
    pub request: Option<Request>,
}

impl Cue {
    pub fn at(now: Instant) -> Self {
        Self { now, effect: None, request: None }
    }

    pub fn ask(&mut self, request: Request) {
        self.request = Some(request);
    }
}

/// Work for the driver.
pub enum Request {
    Menu,
    Open(MenuItem),
    Continue,
    Start(Setup),
    Review(Box<Hangman>),
    CloseOverlay,
    /// Show text that is meant to be copied.
    Share {
        title: &'static str,
        hint: &'static str,
        lines: Vec<String>,
    },
    Settings,
    SaveTheme(ThemeName),
    SaveSwitch(Switch, bool),
    LoadCard(Name, Kind),
    Rename(Name, Name),
    Remove(Name),
    Terminal(Errand),
}

/// Work for the event loop, which alone has the terminal.
#[derive(Debug, PartialEq, Eq)]
pub enum Errand {
    Leave(Exit),
    Interrupt,
    Suspend,
    Repaint,
    Copy(String),
}
