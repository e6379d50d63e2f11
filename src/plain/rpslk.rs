//! RPSLK in plain text.

use std::io;

use super::{Break, Plain};
use crate::game::{Gestures, Length, Seat, Throw, Winner, compute_winner};
use crate::matches::{MatchView, RpslkMatch};
use crate::wording;

impl Plain<'_> {
    pub(super) fn rpslk(&mut self, mut game: RpslkMatch) -> Result<(), Break> {
        let is_long = game.rpslk().length() != Length::SINGLE;
        self.print_greeting()?;
        if is_long {
            self.io.say(format_args!("{}.", wording::length(game.rpslk().length())))?;
        }
        if let Some(&throw) = game.rpslk().throws().last() {
            self.print_throw(&game, throw, is_long)?;
        }
        while let Some(player) = game.rpslk().to_pick() {
            let key = self.get_pick(&game, player)?;
            let throw = game.pick(game.rpslk().gestures().pick(key));
            self.save(MatchView::Rpslk(&game))?;
            match throw {
                Ok(Some(throw)) => self.print_throw(&game, throw, is_long)?,
                Ok(None) => {}
                Err(refusal) => self.io.object(refusal)?,
            }
        }
        match game.rpslk().winner().and_then(Winner::seat) {
            _ if !is_long => {}
            Some(winner) => self.io.say(format_args!("{} wins the match!", game.seats[winner]))?,
            None => self.io.say("The match is a tie!")?,
        }
        Ok(game.habit().map_or(Ok(()), |habit| self.io.say(habit))?)
    }

    fn print_greeting(&mut self) -> io::Result<()> {
        self.io.say("Welcome to the RPSLK Game!\nLet's play!!")
    }

    /// The character that player 1 or 2 enters, in upper case.
    fn get_pick(&mut self, game: &RpslkMatch, player: Seat) -> io::Result<char> {
        let choices = match game.rpslk().gestures() {
            Gestures::Five => "(R)ock, (P)aper, (S)cissors, (L)izard, or Spoc(K)",
            Gestures::Traditional => "(R)ock, (P)aper, or (S)cissors",
        };
        let prompt = format!("{}, Pick {choices}: ", game.seats[player]);
        Ok(self.io.scan(&prompt, self.options.hide_secrets)?.to_ascii_uppercase())
    }

    fn print_picks(&mut self, game: &RpslkMatch, throw: Throw) -> io::Result<()> {
        self.io.say("")?;
        Seat::BOTH.into_iter().try_for_each(|seat| {
            self.io.say(format_args!("{} chose {}", game.seats[seat], throw.pick(seat)))
        })
    }

    fn print_throw(&mut self, game: &RpslkMatch, throw: Throw, with_score: bool) -> io::Result<()> {
        self.print_picks(game, throw)?;
        match compute_winner(throw.0, throw.1).seat() {
            Some(winner) => self.io.say(format_args!("{} wins!", game.seats[winner]))?,
            None => self.io.say("Tie!")?,
        }
        let score =
            Seat::BOTH.map(|seat| format!("{} {}", game.seats[seat], game.rpslk().score(seat)));
        if with_score { self.io.say(format_args!("Score: {}", score.join(", "))) } else { Ok(()) }
    }
}
