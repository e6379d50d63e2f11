//! Plain mode: prompts and exact wording, a line at a time.
//!
//! With default options its output is a contract, fixed by tests/transcripts.

mod challenge;
mod commands;
mod duel;
pub mod english;
mod form;
mod hangman;
mod line;
mod menu;
pub mod objections;
mod party;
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
mod word_match;

use std::{io, time::Duration};

pub use line::Lines;
pub use play::Next;
pub use prompt::Prompter;

use crate::matches::{Match, MatchView, Night, Reseating, Series};
use crate::session::{ListError, Session};
use prompt::Shown;

/// What plain mode says and does beyond its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub hide_secrets: bool,
    pub show_clue: bool,
    pub review: bool,
    /// Says in words what the full-screen game draws.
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
    Reseat(Reseating),
    NoWords(ListError),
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

    fn tell_notices(&mut self) -> io::Result<()> {
        for notice in self.session.storage.take_notices() {
            self.io.flush()?;
            objections::tell(notice);
        }
        self.io.hold_signals(self.session.storage.next_retry().is_some());
        Ok(())
    }

    /// Whether to say more than the sample runs do, and without their oddities. A game night or
    /// a run has no sample run.
    fn is_talkative(&self) -> bool {
        self.manner.verbose || self.session.series().is_some()
    }

    /// Scripts read piped output, so whatever is new is said only at a terminal.
    fn is_piped(&self) -> bool {
        self.session.storage.is_closed_off()
    }

    /// Whether commands that came after release 1.1 are obeyed. It had no party for scripts to play.
    fn has_new_commands(&self) -> bool {
        !self.is_piped() || self.night().is_some_and(|night| night.options.games.has_party())
    }

    fn night(&self) -> Option<&Night> {
        if let Series::Night(night) = self.session.series()? { Some(night) } else { None }
    }

    /// Whether a screen reader is likely to be listening.
    fn is_aloud(&self) -> bool {
        self.manner.verbose && !self.is_piped()
    }

    fn secrets_shown(&self) -> Shown {
        if self.manner.hide_secrets || self.is_talkative() { Shown::Not } else { Shown::AsTyped }
    }
}
