//! Plays a match to its end, and then whatever follows it in a game night or a run.

use std::io;

use super::{Break, Plain, spoken};
use crate::matches::{Kind, Match};
use crate::session::form::Plan;
use crate::wording::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// The player asked for the menu.
    Menu,
}

impl Plain<'_> {
    pub(super) fn start(&mut self, plan: &Plan) -> io::Result<()> {
        match self.session.begin(plan) {
            Ok(game) => self.play(game).map(drop),
            Err(error) => self.io.object(error),
        }
    }

    pub fn resume(&mut self, game: Match) -> io::Result<Ending> {
        let series = self.session.series().map(|series| series.describe());
        self.io.say(format_args!(
            "Continuing {}.",
            series.unwrap_or_else(|| game.view().describe())
        ))?;
        self.play(game)
    }

    /// Plays from wherever the match stands.
    pub fn play(&mut self, first: Match) -> io::Result<Ending> {
        if self.is_talkative() && !first.view().is_over() {
            self.say_how_to_play(first.view().kind())?;
        }
        let mut next = Some(first);
        while let Some(mut game) = next {
            self.tell_notices()?;
            next = match self.play_match(&mut game) {
                Ok(()) => self.go_on_in_series()?,
                Err(Break::EndSeries) => {
                    self.session.end_series();
                    self.go_on_in_series()?
                }
                Err(Break::Overtaken(ahead)) => {
                    self.io.say(t!("moved-on"))?;
                    Some(*ahead)
                }
                Err(Break::Menu) => {
                    self.session.leave(game);
                    return Ok(Ending::Menu);
                }
                Err(Break::Io(error)) => return Err(error),
            };
        }
        self.io.flush().map(|()| Ending::Finished)
    }

    fn say_how_to_play(&mut self, kind: Kind) -> io::Result<()> {
        let hiding = match kind {
            Kind::Solo => "",
            Kind::Duel | Kind::Rpslk => " Secrets and picks do not show as you type them.",
        };
        self.io.say(format_args!("Type /help for the commands.{hiding}"))
    }

    fn play_match(&mut self, game: &mut Match) -> Result<(), Break> {
        // A series that is resumed between its matches comes with the one that has ended.
        if self.session.series().is_some() && game.view().is_over() {
            return Ok(());
        }
        self.introduce_in_series()?;
        match game {
            Match::Duel(game) => self.duel(game)?,
            Match::Solo(game) => self.solo(game)?,
            Match::Rpslk(game) => self.rpslk(game)?,
        }
        if self.manner.verbose && game.view().kind() != Kind::Solo {
            self.io.say(spoken::tonight(&self.session.tonight()))?;
        }
        Ok(())
    }
}
