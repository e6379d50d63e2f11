//! Where a screen wants to go. It is all plain data, so no screen has to know another.

use super::action::Action;
use super::widgets::Icon;
use crate::game::Secret;
use crate::session::form::Activity;
use crate::session::{Exit, Standing};

#[derive(Clone)]
#[must_use]
pub enum Nav {
    Stay,
    /// In place of the screen, and of all that covers it.
    Go(Place),
    /// On top of the screen, which waits underneath.
    Open(Popup),
    /// Closes the top overlay.
    Close,
    /// Closes the top overlay, and gives an action to what is underneath.
    Answer(Action),
    Exit(Exit),
}

#[derive(Clone)]
pub enum Place {
    Menu,
    /// Its form, unless that would have nothing to ask.
    Form(Activity),
    /// The party's form, filled in from the night that has ended.
    AnotherNight,
    /// The session's game, wherever it stands.
    Game,
    /// How its match ended, before a night goes on to its table.
    Result,
    NightTable,
    /// The finished word behind a summary.
    Word,
    MakeChallenge,
    /// The code of a challenge that has just been made.
    Code(Secret),
    SavedGames,
    Scoreboard,
    Settings,
}

#[derive(Clone)]
pub enum Popup {
    Dialog(Dialog),
    Card(Standing),
    PracticeTable,
    Review,
    Join,
}

/// A question with a few answers, of which the first is selected.
#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub icon: Icon,
    pub text: String,
    pub answers: Vec<(String, Nav)>,
}

impl Dialog {
    /// Opens on the answer that changes nothing, so that a stray Enter is harmless.
    pub fn cautious(title: String, icon: Icon, text: String, decline: String) -> Self {
        Self { title, icon, text, answers: vec![(decline, Nav::Close)] }
    }

    /// Adds an answer, which comes back to the screen that asked as `action`.
    pub fn or(mut self, answer: String, action: Action) -> Self {
        self.answers.push((answer, Nav::Answer(action)));
        self
    }

    pub fn ask(self) -> Nav {
        Nav::Open(Popup::Dialog(self))
    }
}
