//! What a screen asks for, since it does no I/O itself.

use std::path::PathBuf;

use super::animation::Effect;
use super::keys::Action;
use super::widgets::Icon;
use crate::game::{Hangman, Name};
use crate::lists::ListLayout;
use crate::matches::{Plan, Reseating};
use crate::session::form::Activity;
use crate::session::{Exit, GameId, Setting, Standing};
use crate::words::daily::Mark;

#[derive(Clone)]
pub enum Command {
    // On top of the screen, which waits underneath.
    Ask(Dialog),
    Review(Box<Hangman>),
    ShowCard(Standing),
    Browse(PathBuf),
    /// Gives the form this file.
    UseFile(PathBuf),
    /// Shows the form's list, as it is read now or in another way.
    Preview(Option<ListLayout>),
    /// Keeps what was chosen in the preview.
    ClosePreview,
    AskWhoJoins,
    CloseOverlay,
    /// Passes a dialog's answer to the screen underneath.
    Act(Action),
    Animate(Effect),

    // In place of the screen.
    Menu,
    Open(Activity),
    /// The form of the daily word, which the menu skips when it can.
    AnotherDay,
    /// The form of a night, filled in from the one that has ended.
    AnotherNight,
    MakeChallenge,
    Share(Shared),
    /// Shares the daily word that has just been played.
    ShareDaily,
    Scoreboard,
    SavedGames,
    Settings,

    // Playing.
    Start(Box<Plan>),
    /// Stores the move that has just been made, and then does whatever follows from it.
    Save(Option<Box<Self>>),
    /// Asks for the match's next word, which comes as a [`Finding`](super::view::Finding).
    Deal,
    /// Closes the preview, and starts the form's game.
    PlayPreviewed,
    Continue,
    Resume(GameId),
    /// Leaves a finished match for the table or the end of its series.
    ShowSeries,
    NextInSeries,
    EndSeries,
    Reseat(Reseating),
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

impl Command {
    pub fn start(plan: Plan) -> Self {
        Self::Start(Box::new(plan))
    }

    pub fn save_then(next: Option<Self>) -> Option<Self> {
        Some(Self::Save(next.map(Box::new)))
    }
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
    Daily(DailySummary),
}

#[derive(Clone)]
pub struct DailySummary {
    /// They stand above and below the marks.
    pub lines: [String; 2],
    pub marks: Vec<Mark>,
    pub is_solved: bool,
}

impl Shared {
    pub fn text(&self, ascii: bool) -> String {
        match self {
            Self::Challenge(text) => text.clone(),
            Self::Daily(DailySummary { lines: [title, result], marks, .. }) => {
                let marks =
                    marks.iter().copied().map(if ascii { Mark::ascii } else { Mark::square });
                format!("{title}\n{}\n{result}", String::from_iter(marks))
            }
        }
    }
}
