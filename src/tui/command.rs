//! What a screen asks for, since it does no I/O itself.

use std::path::PathBuf;

use super::animation::Effect;
use super::keys::Action;
use super::widgets::Icon;
use crate::game::{Hangman, Name};
use crate::lists::Layout;
use crate::session::form::{Activity, Plan};
use crate::session::{Exit, GameId, Setting};

#[derive(Clone)]
pub enum Command {
    // On top of the screen, which waits underneath.
    Ask(Dialog),
    Review(Box<Hangman>),
    ShowCard(Name),
    Browse(PathBuf),
    Preview(PathBuf, Option<Layout>),
    CloseOverlay,
    /// Passes a dialog's answer to the screen underneath.
    Act(Action),
    Animate(Effect),

    // In place of the screen.
    Menu,
    Open(Activity),
    MakeChallenge,
    Share(Shared),
    /// Shares the daily word that has just been played.
    ShareDaily,
    Scoreboard,
    SavedGames,
    Settings,

    // Playing.
    Start(Plan),
    /// Starts the form's game with this list, read in this way.
    PlayList(PathBuf, Layout),
    Continue,
    Resume(GameId),
    /// Leaves a finished match for the table or the end of its series.
    ShowSeries,
    NextInSeries,
    EndSeries,
    RetryMissed,

    // Stored data.
    SaveSetting(Setting, &'static str),
    Discard(GameId),
    Rename(Name, Name),
    Merge(Name, Name),
    Remove(Name),

    // For the event loop, which alone has the terminal.
    Leave(Exit),
    Interrupt,
    Suspend,
    Repaint,
    Copy(String),
}

/// A question with a few answers, of which the first is selected.
#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub icon: Icon,
    pub text: String,
    pub answers: Vec<(String, Command)>,
}

impl Dialog {
    /// Opens on the answer that changes nothing, so that a stray Enter is harmless.
    pub fn cautious(title: String, icon: Icon, text: String, decline: String) -> Self {
        Self { title, icon, text, answers: vec![(decline, Command::CloseOverlay)] }
    }

    pub fn or(mut self, answer: String, command: Command) -> Self {
        self.answers.push((answer, command));
        self
    }
}

/// Text that is meant to be sent to a friend.
#[derive(Clone)]
pub enum Shared {
    Challenge(String),
    /// The summary as it is shown, and with coloured squares.
    Daily {
        plain: String,
        squares: String,
    },
}

impl Shared {
    pub fn text(&self, ascii: bool) -> &str {
        match self {
            Self::Daily { squares, .. } if !ascii => squares,
            Self::Challenge(text) | Self::Daily { plain: text, .. } => text,
        }
    }
}
