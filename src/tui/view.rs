//! What a screen is.

use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Rect;

use super::command::Command;
use super::keys::{Action, Binding};
use super::ui::Ui;
use crate::bot::hangman::Review;
use crate::game::Guess;
use crate::lists::ReadError;
use crate::matches::MatchView;
use crate::session::ListFile;
use crate::words::Entry;

pub trait View {
    /// The keys that work now. Dispatch, the footer and help all read this.
    fn bindings(&self) -> Vec<Binding>;

    /// Does no I/O: whatever needs it is asked for with a command.
    fn update(&mut self, action: Action) -> Option<Command>;

    fn draw(&self, frame: &mut Frame, area: Rect, ui: &Ui);

    /// The paragraphs at the top of help.
    fn rules(&self) -> Vec<String> {
        Vec::new()
    }

    /// The match being played, for [`Command::Save`] to store.
    fn game(&self) -> Option<MatchView<'_>> {
        None
    }

    /// Slow work that the screen is waiting for. It is done on another thread.
    fn job(&self) -> Option<Job> {
        None
    }

    fn receive(&mut self, _finding: Finding) {}

    /// How long until the screen wants [`Action::TimeUp`].
    fn pause(&self) -> Option<Duration> {
        None
    }
}

pub type Job = Box<dyn FnOnce() -> Finding + Send>;

/// What a [`Job`] or a deal comes back with.
pub enum Finding {
    /// The computer's guess, and how many words still fit.
    Guess(Guess, usize),
    Review(Review),
    Word(Entry),
    /// It is for the driver, and not for the screen.
    List(Box<Result<ListFile, ReadError>>),
}
