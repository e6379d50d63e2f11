//! Plain mode: prompts and exact wording, over any reader and writer.
//!
//! With default options its output is a contract, fixed by tests/transcripts.

mod challenge;
mod duel;
mod form;
mod hangman;
mod line;
mod menu;
mod prompt;
mod rpslk;
pub mod scores;
mod solo;

use std::{io, time::Duration};

pub use line::Lines;
pub use prompt::Prompter;

use crate::matches::{Match, MatchView};
use crate::session::Session;
use crate::{terminal, wording};

/// What plain mode does beyond its default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub hide_secrets: bool,
    pub show_clue: bool,
    pub review: bool,
    /// The pause before each of the computer's guesses.
    pub pace: Duration,
}

pub struct Plain<'a> {
    pub io: Prompter<'a>,
    pub session: &'a mut Session,
    pub options: Options,
}

/// Why a game stopped before its end.
enum Break {
    /// Another window moved first; this is the game as it stands.
    Overtaken(Box<Match>),
    Io(io::Error),
}

impl From<io::Error> for Break {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl Plain<'_> {
    /// Plays a match to its end, from wherever it stands.
    pub fn play(&mut self, mut game: Match) -> io::Result<()> {
        loop {
            self.tell_notices()?;
            let played = match game {
                Match::Duel(game) => self.duel(game),
                Match::Solo(game) => self.solo(game),
                Match::Rpslk(game) => self.rpslk(game),
            };
            match played {
                Ok(()) => return self.io.flush(),
                Err(Break::Io(error)) => return Err(error),
                Err(Break::Overtaken(ahead)) => game = *ahead,
            }
            self.io.say(wording::MOVED_ON)?;
        }
    }

    pub fn resume(&mut self, game: Match) -> io::Result<()> {
        self.io.say(format_args!("Continuing {}.", game.view().describe()))?;
        self.play(game)
    }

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
        Ok(())
    }
}
