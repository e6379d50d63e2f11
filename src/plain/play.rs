//! Plays a match to its end, and then whatever follows it in a game night or a run.

use std::io;

use super::{Break, Plain, objections, spoken};
use crate::matches::{Game, Lineup, Match, Plan, Series, Title};
use crate::wording::{self, t};

/// What the player wants once play has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Nothing,
    Menu,
}

impl Plain<'_> {
    /// Plays a game from the menu.
    pub(super) fn start(&mut self, plan: &Plan) -> io::Result<()> {
        let has_more = matches!(plan.game, Game::Solo(_)) && plan.choices.words.source.is_list();
        loop {
            let next = match self.session.begin(plan) {
                Ok(game) => self.play(game)?,
                Err(error) => return self.io.object(objections::start_error(error)),
            };
            // The way back through the menu is long when it is read aloud.
            let offers_more = next == Next::Nothing && has_more && self.is_aloud();
            if !offers_more || !self.io.confirm("Play again?")? {
                return Ok(());
            }
        }
    }

    pub fn resume(&mut self, game: Match) -> io::Result<Next> {
        let heading = self.session.series().map_or_else(|| game.view().heading(), Series::heading);
        self.io.say(format_args!("Continuing {}.", wording::heading(&heading)))?;
        self.play(game)
    }

    /// Plays from wherever the match stands.
    pub fn play(&mut self, first: Match) -> io::Result<Next> {
        if self.is_talkative() && !first.view().is_over() {
            self.say_how_to_play(first.view().title())?;
            if !self.is_piped() {
                let choices = self.session.series().map_or(first.view().choices(), Series::choices);
                self.introduce_players(&choices.who.clone())?;
            }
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
                Err(Break::Reseat(change)) => self.reseat(game, &change)?,
                Err(Break::Overtaken(ahead)) => {
                    self.io.say(t!("moved-on"))?;
                    Some(*ahead)
                }
                Err(Break::Menu) => {
                    self.session.leave(game);
                    return Ok(Next::Menu);
                }
                Err(Break::NoWords(error)) => {
                    self.io.object(objections::start_error(error))?;
                    None
                }
                Err(Break::Io(error)) => return Err(error),
            };
        }
        self.io.flush().map(|()| Next::Nothing)
    }

    /// What the full screen shows beside the players' names.
    fn introduce_players(&mut self, who: &Lineup) -> io::Result<()> {
        for player in who.players() {
            match player.computer {
                Some(level) => self.io.say(format_args!("The computer's level is {level}."))?,
                None if player.is_helped => {
                    self.io.say(format_args!("{} has extra help.", player.name))?
                }
                None => {}
            }
        }
        Ok(())
    }

    fn say_how_to_play(&mut self, game: Title) -> io::Result<()> {
        let hiding = match game {
            Title::Solo => "",
            _ => " Secrets and picks do not show as you type them.",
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
            Match::Party(game) => self.party(game)?,
        }
        if self.manner.verbose && game.view().seats().is_some() {
            self.io.say(spoken::tonight(&self.session.scores().tonight()))?;
        }
        Ok(())
    }
}
