//! Plain mode: prompts and exact wording, over any reader and writer.
//!
//! With default options its output is a contract, fixed by tests/transcripts.

mod challenge;
mod commands;
mod duel;
mod form;
mod hangman;
mod line;
mod menu;
mod play;
mod players;
mod prompt;
mod review;
mod rpslk;
pub mod scores;
mod series;
mod setter;
mod solo;
mod spoken;

use std::{io, time::Duration};

pub use line::Lines;
pub use play::Ending;
pub use prompt::Prompter;

use crate::matches::{Match, MatchView};
use crate::session::Session;
use crate::terminal;

/// What plain mode says and does beyond its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub hide_secrets: bool,
    pub show_clue: bool,
    pub review: bool,
    /// Says in words all that the full-screen game shows.
    pub verbose: bool,
    /// The pause before each of the computer's guesses.
    pub pace: Duration,
}

pub struct Plain<'a> {
    pub io: Prompter<'a>,
    pub session: &'a mut Session,
    pub manner: &'a mut Manner,
}

/// Why a match stopped before its end.
enum Break {
    /// Another window moved first; this is the game as it stands.
    Overtaken(Box<Match>),
    Menu,
    EndSeries,
    Io(io::Error),
}

impl From<io::Error> for Break {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Plain<'_> {
    /// Called after each move, before anything is said of it.
    fn save(&mut self, game: MatchView) -> Result<(), Break> {
        let ahead = self.session.save(game);
        self.tell_notices()?;
        ahead.map_or(Ok(()), |ahead| Err(Break::Overtaken(Box::new(ahead))))
    }

    /// Notices go to standard error, which leaves the game's own text as it always is.
    fn tell_notices(&mut self) -> io::Result<()> {
        for notice in self.session.take_notices() {
            self.io.flush()?;
            terminal::complain(notice);
        }
        self.io.hold_signals(self.session.next_retry().is_some());
        Ok(())
    }

    /// Whether to say more than the sample runs do, and without their oddities. A game night or
    /// a run has no sample run.
    fn is_talkative(&self) -> bool {
        self.manner.verbose || self.session.series().is_some()
    }

    fn hides_secrets(&self) -> bool {
        self.manner.hide_secrets || self.is_talkative()
    }
}
