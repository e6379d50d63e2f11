//! RPSLK in plain text.

use std::io;

use super::commands::{Aside, GIVE_UP_MATCH};
use super::prompt::Scanned;
use super::{Break, Plain};
use crate::game::{Gesture, Gestures, Length, Pick, Seat, Throw, Winner};
use crate::matches::{MatchView, RpslkMatch};
use crate::{terminal, wording};

const COMMANDS: [&str; 3] = ["/help", "/giveup", "/menu"];

impl Plain<'_> {
    pub(super) fn rpslk(&mut self, game: &mut RpslkMatch) -> Result<(), Break> {
        let is_long = game.rpslk().length() != Length::SINGLE;
        let end = if self.is_talkative() { "" } else { "!" };
        self.io.say(format_args!("Welcome to the RPSLK Game!\nLet's play!{end}"))?;
        if is_long {
            self.io.say(format_args!("{}.", wording::length(game.rpslk().length())))?;
        }
        if let Some(&throw) = game.rpslk().throws().last() {
            self.say_throw(game, throw)?;
        }
        while let Some(player) = game.rpslk().to_pick() {
            let throw = match self.ask_pick(game, player)? {
                Some(key) => game.pick(game.rpslk().gestures().pick(key)),
                None => game.concede(player).map(|()| None),
            };
            self.save(MatchView::Rpslk(game))?;
            match throw {
                Ok(Some(throw)) => self.say_throw(game, throw)?,
                Ok(None) => {}
                Err(refusal) => self.io.object(refusal)?,
            }
        }
        let conceded = game.rpslk().conceded();
        self.io.say_each(conceded.map(|seat| format!("{} gives up.", game.seats[seat])))?;
        match game.rpslk().winner().and_then(Winner::seat) {
            _ if !is_long && conceded.is_none() => {}
            Some(winner) => self.io.say(format_args!("{} wins the match!", game.seats[winner]))?,
            None => self.io.say("The match is a tie!")?,
        }
        Ok(self.io.say_each(game.habit().map(wording::habit))?)
    }

    /// The character that player 1 or 2 enters, in upper case, or `None` if they give up.
    fn ask_pick(&mut self, game: &RpslkMatch, player: Seat) -> Result<Option<char>, Break> {
        let gestures = game.rpslk().gestures();
        let choices = match (gestures, self.manner.verbose) {
            (Gestures::Five, false) => "Pick (R)ock, (P)aper, (S)cissors, (L)izard, or Spoc(K)",
            (Gestures::Traditional, false) => "Pick (R)ock, (P)aper, or (S)cissors",
            (Gestures::Five, true) => {
                "pick R for Rock, P for Paper, S for Scissors, L for Lizard or K for Spock"
            }
            (Gestures::Traditional, true) => "pick R for Rock, P for Paper or S for Scissors",
        };
        let prompt = format!("{}, {choices}: ", game.seats[player]);
        let (is_typed, is_talkative) = (terminal::input_is_terminal(), self.is_talkative());
        // What is typed unseen must not pick for the rival, or lose the throw for a stray key.
        let is_slip = |line: &str| {
            let is_stray = |key: char| !key.is_whitespace() && gestures.pick(key) == Pick::Unknown;
            line.chars().any(is_stray) || is_typed && line.chars().count() > 1
        };
        // Scripts rely on piped input being read a character at a time.
        let is_whole = |line: &str| {
            is_talkative && is_slip(line)
                || is_typed && (named(line).is_some() || COMMANDS.contains(&&*line.to_lowercase()))
        };
        loop {
            let line = match self.io.scan(&prompt, self.secrets_shown(), is_whole)? {
                Scanned::Character(key) => return Ok(Some(key.to_ascii_uppercase())),
                Scanned::Line(line) => line,
            };
            let advice =
                wording::who_beats_what(gestures) + "\nEnter a gesture's letter or its name";
            let gesture = named(&line).filter(|gesture| gestures.all().contains(gesture));
            match (self.obey_aside(&line, &advice, vec![GIVE_UP_MATCH])?, gesture) {
                (Aside::Answer, Some(gesture)) => return Ok(Some(gesture.key())),
                (Aside::Answer, None) => self.io.object("that is not one of the picks")?,
                (Aside::GiveUp, _) => return Ok(None),
                (Aside::AskAgain, _) => {}
            }
        }
    }

    fn say_throw(&mut self, game: &RpslkMatch, throw: Throw) -> io::Result<()> {
        let with_score = game.rpslk().length() != Length::SINGLE;
        let pick = |seat| format!("{} chose {}", game.seats[seat], throw.pick(seat));
        self.io.say("")?;
        self.io.say_each(Seat::BOTH.map(pick))?;
        self.io.say_each(wording::rule(throw).filter(|_| self.is_talkative()))?;
        let wins = if with_score && self.is_talkative() { "takes this throw." } else { "wins!" };
        match throw.winner().seat() {
            Some(winner) => self.io.say(format_args!("{} {wins}", game.seats[winner]))?,
            None => self.io.say("Tie!")?,
        }
        // Spoken, "Player 1 0" is hard to follow.
        let has = if self.manner.verbose { " has" } else { "" };
        let score = Seat::BOTH
            .map(|seat| format!("{}{has} {}", game.seats[seat], game.rpslk().score(seat)));
        if with_score { self.io.say(format_args!("Score: {}", score.join(", "))) } else { Ok(()) }
    }
}

fn named(line: &str) -> Option<Gesture> {
    Gesture::ALL.into_iter().find(|gesture| gesture.name().eq_ignore_ascii_case(line))
}
