//! RPSLK in plain text.

use std::io;

use super::prompt::Scanned;
use super::{Break, Plain};
use crate::game::{Gesture, Gestures, Length, Pick, Seat, Throw, Winner, compute_winner};
use crate::matches::{MatchView, RpslkMatch};
use crate::{terminal, wording};

const COMMANDS: [&str; 4] = ["/help", "/giveup", "/menu", "/end"];

impl Plain<'_> {
    pub(super) fn rpslk(&mut self, game: &mut RpslkMatch) -> Result<(), Break> {
        let is_long = game.rpslk().length() != Length::SINGLE;
        self.print_greeting()?;
        if is_long {
            self.io.say(format_args!("{}.", wording::length(game.rpslk().length())))?;
        }
        if let Some(&throw) = game.rpslk().throws().last() {
            self.print_throw(game, throw, is_long)?;
        }
        while let Some(player) = game.rpslk().to_pick() {
            let throw = match self.get_pick(game, player)? {
                Some(key) => game.pick(game.rpslk().gestures().pick(key)),
                None => game.concede(player).map(|()| None),
            };
            self.save(MatchView::Rpslk(game))?;
            match throw {
                Ok(Some(throw)) => self.print_throw(game, throw, is_long)?,
                Ok(None) => {}
                Err(refusal) => self.io.object(refusal)?,
            }
        }
        let conceded = game.rpslk().conceded();
        conceded
            .map_or(Ok(()), |seat| self.io.say(format_args!("{} gives up.", game.seats[seat])))?;
        match game.rpslk().winner().and_then(Winner::seat) {
            _ if !is_long && conceded.is_none() => {}
            Some(winner) => self.io.say(format_args!("{} wins the match!", game.seats[winner]))?,
            None => self.io.say("The match is a tie!")?,
        }
        Ok(game.habit().map_or(Ok(()), |habit| self.io.say(habit))?)
    }

    fn print_greeting(&mut self) -> io::Result<()> {
        let end = if self.manner.verbose { "" } else { "!" };
        self.io.say(format_args!("Welcome to the RPSLK Game!\nLet's play!{end}"))
    }

    /// The character that player 1 or 2 enters, in upper case, or `None` if they give up.
    fn get_pick(&mut self, game: &RpslkMatch, player: Seat) -> Result<Option<char>, Break> {
        let (gestures, verbose) = (game.rpslk().gestures(), self.manner.verbose);
        let choices = match (gestures, verbose) {
            (Gestures::Five, false) => "Pick (R)ock, (P)aper, (S)cissors, (L)izard, or Spoc(K)",
            (Gestures::Traditional, false) => "Pick (R)ock, (P)aper, or (S)cissors",
            (Gestures::Five, true) => {
                "pick R for Rock, P for Paper, S for Scissors, L for Lizard or K for Spock"
            }
            (Gestures::Traditional, true) => "pick R for Rock, P for Paper or S for Scissors",
        };
        let prompt = format!("{}, {choices}: ", game.seats[player]);
        let named = |line: &str| {
            Gesture::ALL.into_iter().find(|gesture| gesture.name().eq_ignore_ascii_case(line))
        };
        let is_slip = |line: &str| {
            verbose && line.chars().any(|key| key != ' ' && gestures.pick(key) == Pick::Unknown)
        };
        // Scripts rely on piped input being read a character at a time.
        let reads_words = terminal::input_is_terminal() || self.is_talkative();
        let is_whole = |line: &str| {
            reads_words
                && (named(line).is_some()
                    || COMMANDS.contains(&&*line.to_lowercase())
                    || is_slip(line))
        };
        loop {
            let line = match self.io.scan(&prompt, self.manner.hides_secrets(), is_whole)? {
                Scanned::Character(key) => return Ok(Some(key.to_ascii_uppercase())),
                Scanned::Line(line) => line.to_lowercase(),
            };
            self.leave_if(&line)?;
            match (line.as_str(), named(&line).filter(|gesture| gestures.all().contains(gesture))) {
                (_, Some(gesture)) => return Ok(Some(gesture.key())),
                ("/giveup", _) => return Ok(None),
                ("/help", _) => {
                    self.io.say(wording::who_beats_what(gestures))?;
                    self.io.say(
                        "Enter a gesture's letter or its name, or:\n/giveup     give up the match",
                    )?;
                    self.say_ways_out()?;
                }
                _ => self.io.object("that is not one of the picks")?,
            }
        }
    }

    fn print_picks(&mut self, game: &RpslkMatch, throw: Throw) -> io::Result<()> {
        self.io.say("")?;
        Seat::BOTH.into_iter().try_for_each(|seat| {
            self.io.say(format_args!("{} chose {}", game.seats[seat], throw.pick(seat)))
        })
    }

    fn print_throw(&mut self, game: &RpslkMatch, throw: Throw, with_score: bool) -> io::Result<()> {
        self.print_picks(game, throw)?;
        wording::rule(throw)
            .filter(|_| self.manner.verbose)
            .map_or(Ok(()), |rule| self.io.say(rule))?;
        let wins = if with_score && self.manner.verbose { "takes this throw." } else { "wins!" };
        match compute_winner(throw.0, throw.1).seat() {
            Some(winner) => self.io.say(format_args!("{} {wins}", game.seats[winner]))?,
            None => self.io.say("Tie!")?,
        }
        let score =
            Seat::BOTH.map(|seat| format!("{} {}", game.seats[seat], game.rpslk().score(seat)));
        if with_score { self.io.say(format_args!("Score: {}", score.join(", "))) } else { Ok(()) }
    }
}
