//! Plain mode: asks a line at a time, sends each move to the session, and narrates what came of it.
//!
//! With default options its output is a contract, fixed by tests/transcripts.

mod commands;
mod form;
mod game_loop;
mod line;
mod menu;
mod narrator;
mod prompt;
mod rpslk;
pub mod scoreboard;
mod secret;
mod typed_list;
mod voice;

use std::time::Duration;

pub use line::Lines;
pub use prompt::{Asked, Prompter, Stop};

use crate::session::{Records, Session};
use crate::{terminal, wording};
use voice::Voice;

/// What plain mode says and does beyond its default.
#[derive(Clone, Copy, Debug)]
pub struct Switches {
    pub verbose: bool,
    pub hide_secrets: bool,
    pub show_clue: bool,
    pub review: bool,
    /// The pause before each of the computer's guesses.
    pub pace: Duration,
}

impl Switches {
    pub fn voice(self) -> Voice {
        if self.verbose { Voice::Verbose } else { Voice::Transcript }
    }
}

pub struct Plain<'a> {
    io: Prompter<'a>,
    session: &'a mut Session,
    switches: &'a mut Switches,
    /// As they were when the game was taken up, or last had a result.
    records: Records,
    draft: secret::Draft,
}

impl<'a> Plain<'a> {
    /// Holds a dialogue, and prints all that it said however it ends.
    pub fn talk<T>(
        io: Prompter<'a>,
        session: &'a mut Session,
        switches: &'a mut Switches,
        dialogue: impl FnOnce(&mut Self) -> Asked<T>,
    ) -> Asked<T> {
        let (records, draft) = Default::default();
        let mut plain = Self { io, session, switches, records, draft };
        let ending = dialogue(&mut plain);
        plain.io.flush()?;
        ending
    }

    /// Notices go to standard error, which leaves a game's own text as it always is.
    fn tell_notices(&mut self) -> Asked {
        for notice in self.session.take_notices() {
            self.io.flush()?;
            terminal::complain(wording::notice(&notice));
        }
        self.io.hold_signals(self.session.next_retry().is_some());
        Ok(())
    }
}
